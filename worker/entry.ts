// Guards the Rust objects against two things that they cannot handle themselves: a frame is copied into Wasm
// memory before Rust sees its size, and a panic in any object leaves the others' pending calls hanging.
import { DurableObject } from "cloudflare:workers";
import * as rust from "./build/index.js";

export { default } from "./build/index.js";

const MAX_FRAME_LENGTH = 4096;
/** Longer than the longest poll. */
const DEADLINE_MS = 40_000;

interface RustObject {
  fetch(request: Request): Promise<Response>;
  alarm(): Promise<unknown>;
  webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): Promise<void>;
  webSocketClose(socket: WebSocket, code: number, reason: string, wasClean: boolean): Promise<void>;
  webSocketError(socket: WebSocket, error: unknown): Promise<void>;
}

async function withDeadline<T>(work: Promise<T>): Promise<T> {
  const { promise: overdue, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => reject(new Error("the object did not answer in time")), DEADLINE_MS);
  try {
    return await Promise.race([work, overdue]);
  } finally {
    clearTimeout(timer);
  }
}

/** Rust is given one character too many, which is enough for it to refuse the frame, and no binary data. */
function clipped(frame: string | ArrayBuffer): string | ArrayBuffer {
  return typeof frame === "string" ? frame.slice(0, MAX_FRAME_LENGTH + 1) : new ArrayBuffer(0);
}

function guarded(Rust: new (state: DurableObjectState, env: unknown) => RustObject): typeof DurableObject<unknown> {
  return class extends DurableObject<unknown> {
    readonly #rust: RustObject = new Rust(this.ctx, this.env);

    override fetch(request: Request): Promise<Response> {
      return withDeadline(this.#rust.fetch(request));
    }
    override async alarm(): Promise<void> {
      await withDeadline(this.#rust.alarm());
    }
    override webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): Promise<void> {
      return this.#rust.webSocketMessage(socket, clipped(frame));
    }
    override webSocketClose(socket: WebSocket, code: number, reason: string, wasClean: boolean): Promise<void> {
      return this.#rust.webSocketClose(socket, code, reason, wasClean);
    }
    override webSocketError(socket: WebSocket, error: unknown): Promise<void> {
      return this.#rust.webSocketError(socket, error);
    }
  };
}

export class RoomObject extends guarded(rust.RoomObject) {}
export class HasherObject extends guarded(rust.HasherObject) {}
export class PuzzleObject extends guarded(rust.PuzzleObject) {}
export class CounterObject extends guarded(rust.CounterObject) {}
export class QueueObject extends guarded(rust.QueueObject) {}
