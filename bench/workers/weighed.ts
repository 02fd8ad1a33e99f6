// The real Worker, which also tells the size of its Wasm memory. Locally, all objects share this isolate.
import * as rust from "../../worker/build/index.js";
import Gridhall from "../../worker/entry.ts";
import { OBJECT_IDS_PATH, WASM_BYTES_PATH } from "./usage.ts";

export * from "../../worker/entry.ts";

export default class extends Gridhall {
  override async fetch(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    if (pathname === OBJECT_IDS_PATH) {
      const { ROOMS } = this.env as { ROOMS: DurableObjectNamespace };
      return Response.json((await request.json<string[]>()).map((name) => ROOMS.idFromName(name).toString()));
    }
    if (pathname !== WASM_BYTES_PATH) return super.fetch(request);
    // Once there is an instance, this only hands over its exports.
    const { memory } = rust.initSync() as { memory: WebAssembly.Memory };
    return Response.json(memory.buffer.byteLength);
  }
}
