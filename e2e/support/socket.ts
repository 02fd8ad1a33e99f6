import { EventEmitter, once } from "node:events";
import WebSocket from "ws";

const PATIENCE_MS = 30_000;

export type Message = any;
/** A message's `type`, or a test of the whole message. */
export type Wanted = string | ((message: Message) => boolean);

/** A WebSocket that remembers what it receives, so that a test cannot miss a message by asking late. */
export class Socket {
  /** Every message so far: parsed if it is JSON, else its text. */
  readonly messages: Message[] = [];
  readonly closed: Promise<{ code: number; reason: string }>;
  readonly raw: WebSocket;
  readonly #taken = new Set<number>();
  readonly #changes = new EventEmitter().setMaxListeners(0);

  private constructor(raw: WebSocket) {
    this.raw = raw;
    raw.on("message", (data) => {
      this.messages.push(parseIfJson(String(data)));
      this.#changes.emit("change");
    });
    // A close follows every error, and tests look at that.
    raw.on("error", () => undefined);
    this.closed = new Promise((resolve) =>
      raw.on("close", (code, reason) => {
        resolve({ code, reason: String(reason) });
        this.#changes.emit("change");
      }),
    );
  }

  /** Rejects with "Unexpected server response: STATUS" if the upgrade is refused. */
  static async open(url: string, headers: Record<string, string>): Promise<Socket> {
    const socket = new Socket(new WebSocket(url, { headers }));
    await once(socket.raw, "open");
    return socket;
  }

  /** Sends text and bytes as they are, and anything else as JSON. */
  send(message: unknown): void {
    this.raw.send(typeof message === "string" || message instanceof Uint8Array ? message : JSON.stringify(message));
  }

  /** Waits for the earliest wanted message that no earlier call has returned. */
  async next(wanted: Wanted = () => true, timeout = PATIENCE_MS): Promise<Message> {
    const matches = typeof wanted === "string" ? (message: Message) => message?.type === wanted : wanted;
    const signal = AbortSignal.timeout(timeout);
    for (;;) {
      const index = this.messages.findIndex((message, at) => !this.#taken.has(at) && matches(message));
      if (index >= 0) {
        this.#taken.add(index);
        return this.messages[index];
      }
      if (signal.aborted || this.raw.readyState === WebSocket.CLOSED) {
        const why = signal.aborted ? "Timed out" : `Closed with ${(await this.closed).code}`;
        throw new Error(`${why} while waiting for ${wanted}. Last received: ${JSON.stringify(this.messages.slice(-5))}`);
      }
      await once(this.#changes, "change", { signal }).catch(() => undefined);
    }
  }

  async close(): Promise<void> {
    this.raw.close(1000);
    await this.closed;
  }

  /** Drops the connection with no closing handshake, as a lost network does. */
  cut(): void {
    this.raw.terminate();
  }
}

export function parseIfJson(text: string): any {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
