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
  /** Only a room has sockets. A binary frame has no text. */
  receive(socket: WebSocket, text?: string): void;
  partWith(socket: WebSocket): void;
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

function guarded(Rust: new (state: DurableObjectState, env: unknown) => RustObject): typeof DurableObject<unknown> {
  return class extends DurableObject<unknown> {
    readonly #rust: RustObject = new Rust(this.ctx, this.env);

    override fetch(request: Request): Promise<Response> {
      return withDeadline(this.#rust.fetch(request));
    }
    override async alarm(): Promise<void> {
      await withDeadline(this.#rust.alarm());
    }
    override webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): void {
      // One character too many is enough for Rust to refuse the frame.
      this.#rust.receive(socket, typeof frame === "string" ? frame.slice(0, MAX_FRAME_LENGTH + 1) : undefined);
    }
    override webSocketClose(socket: WebSocket): void {
      this.#rust.partWith(socket);
    }
    override webSocketError(socket: WebSocket): void {
      this.#rust.partWith(socket);
    }
  };
}

export class RoomObject extends guarded(rust.RoomObject) {}
export class HasherObject extends guarded(rust.HasherObject) {}
export class PuzzleObject extends guarded(rust.PuzzleObject) {}
export class CounterObject extends guarded(rust.CounterObject) {}
export class QueueObject extends guarded(rust.QueueObject) {}
