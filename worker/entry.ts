// Joins the runtime to the Rust code, and guards that against what it cannot handle itself. A panic leaves its Wasm
// instance unusable and the pending calls of every object hanging. A frame is copied into Wasm memory before Rust
// sees its size.
import { DurableObject, WorkerEntrypoint } from "cloudflare:workers";
import * as rust from "./build/index.js";
import wasm from "./build/index_bg.wasm";

const MAX_FRAME_LENGTH = 4096;
/** Longer than the longest poll. */
const DEADLINE_MS = 40_000;

interface RustObject {
  fetch(request: Request): Promise<Response>;
  alarm(): Promise<unknown>;
  /** Only rooms, tournaments and people have sockets. A binary frame has no text. */
  receive(socket: WebSocket, text?: string): void;
  partWith(socket: WebSocket): void;
}

/** The `worker` crate keeps this up to date: it counts the instances, and its panic hook sets the flag. */
interface InstanceState {
  instanceId: number;
  criticalError: boolean;
}

rust.initSync({ module: wasm });
const instance: InstanceState = rust.__worker_init_state();

// A trap, such as running out of memory, passes by the panic hook.
function noteTrap(error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) instance.criticalError = true;
}
(self as EventTarget).addEventListener("error", (event) => noteTrap((event as ErrorEvent).error));

/** Calls into Rust, in a new instance if the last one has failed. */
async function inSoundInstance<T>(call: () => T | Promise<T>): Promise<T> {
  if (instance.criticalError) {
    rust.__wbg_reset_state();
    instance.criticalError = false;
  }
  try {
    return await call();
  } catch (error) {
    noteTrap(error);
    throw error;
  }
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
    #object: RustObject | undefined;
    #instanceId: number | undefined;

    override fetch(request: Request): Promise<Response> {
      return withDeadline(this.#call((object) => object.fetch(request)));
    }
    override async alarm(): Promise<void> {
      await withDeadline(this.#call((object) => object.alarm()));
    }
    override webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): Promise<void> {
      // One character too many is enough for Rust to refuse the frame.
      const text = typeof frame === "string" ? frame.slice(0, MAX_FRAME_LENGTH + 1) : undefined;
      return this.#call((object) => object.receive(socket, text));
    }
    override webSocketClose(socket: WebSocket): Promise<void> {
      return this.#call((object) => object.partWith(socket));
    }
    override webSocketError(socket: WebSocket): Promise<void> {
      return this.#call((object) => object.partWith(socket));
    }

    /** A Rust object lives in its instance's memory, so each new instance makes it again, from storage. */
    #call<T>(use: (object: RustObject) => T | Promise<T>): Promise<T> {
      return inSoundInstance(() => {
        if (!this.#object || this.#instanceId !== instance.instanceId) {
          this.#object = new Rust(this.ctx, this.env);
          this.#instanceId = instance.instanceId;
        }
        return use(this.#object);
      });
    }
  };
}

export default class extends WorkerEntrypoint<unknown> {
  override fetch(request: Request): Promise<Response> {
    const response = inSoundInstance(() => rust.fetch(request, this.env, this.ctx));
    // The runtime would stop the work halfway if the caller hung up, and it would never be billed to them.
    this.ctx.waitUntil(response.catch(() => undefined));
    return response;
  }
  override scheduled(controller: ScheduledController): Promise<void> {
    return inSoundInstance(() => rust.scheduled(controller, this.env, this.ctx));
  }
}

export class RoomObject extends guarded(rust.RoomObject) {}
export class HasherObject extends guarded(rust.HasherObject) {}
export class PuzzleObject extends guarded(rust.PuzzleObject) {}
export class CounterObject extends guarded(rust.CounterObject) {}
export class QueueObject extends guarded(rust.QueueObject) {}
export class PersonObject extends guarded(rust.PersonObject) {}
export class KeyObject extends guarded(rust.KeyObject) {}
export class LedgerObject extends guarded(rust.LedgerObject) {}
export class TournamentObject extends guarded(rust.TournamentObject) {}
