// The most Wasm memory that the Worker ever needs. Production allows an isolate 128 MB, for JavaScript too.
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { ok } from "../e2e/support/client.ts";
import { Server } from "../e2e/support/server.ts";
import { inProject } from "../scripts/lib/project.ts";
import { atMost, type Figure, show } from "./lib/figure.ts";
import { openTable, playOut } from "./lib/races.ts";
import { OBJECT_IDS_PATH, WASM_BYTES_PATH } from "./workers/usage.ts";

const LIMIT_MB = 64;
const ROOMS = 5000;

export async function* memory(): AsyncGenerator<Figure> {
  yield await wokenRooms();
}

function startWeighed(): Promise<Server> {
  return Server.start({ entry: inProject("bench/workers/weighed.ts") });
}

/** Hashing a password comes last, when its 19 MB are hardest to find. */
async function megabytes(server: Server): Promise<number> {
  await server.register();
  return (await ok(server.client().get(WASM_BYTES_PATH))) / 2 ** 20;
}

async function wokenRooms(): Promise<Figure> {
  await using server = await startWeighed();
  await playOut(await (await openTable(server, 2))());
  const codes = await copyOnlyRoom(server, ROOMS);
  for (const code of codes) assert.equal((await ok(server.client().get(`/api/invites/${code}`))).status, "active");
  const what = `MB of Wasm memory after waking ${show(ROOMS)} rooms in turn`;
  return atMost(what, await megabytes(server), LIMIT_MB, "each near the end of a Sudoku race for two");
}

/** Playing in each room would take far longer than waking them all. Returns the copies' codes. */
async function copyOnlyRoom(server: Server, count: number): Promise<string[]> {
  const codes = Array.from({ length: count }, (_, index) => `COPY${index}`);
  await server.sql("INSERT INTO rooms (id, code, active_at) SELECT value, value, ? FROM json_each(?)", Date.now(), JSON.stringify(codes));
  const objectIds: string[] = await ok(server.client().post(OBJECT_IDS_PATH, codes));
  const [original] = await server.objectIds("RoomObject");
  await server.kill();

  const [file] = globSync(`${server.data}/**/${original}.sqlite`);
  assert(file);
  const database = new DatabaseSync(file);
  database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  database.close();
  for (const id of objectIds) await copyFile(file, path.join(path.dirname(file), `${id}.sqlite`));
  await server.restart();
  return codes;
}
