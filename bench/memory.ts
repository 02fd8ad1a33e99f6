// The Wasm memory that the Worker needs under its two heaviest loads. Production allows an isolate 128 MB, for JavaScript too.
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { ok } from "../e2e/support/client.ts";
import { Server } from "../e2e/support/server.ts";
import { inProject } from "../scripts/lib/project.ts";
import { MOVES_EACH, Racer } from "./lib/cascades.ts";
import { atMost, type Figure, show } from "./lib/figure.ts";
import { openTable, playOut, times } from "./lib/races.ts";
import { OBJECT_IDS_PATH, WASM_BYTES_PATH } from "./workers/usage.ts";

const LIMIT_MB = 64;
const ROOMS = 5000;
const RACES = 5;
const POLLS = 16;
const BURST_EACH = 10;

export async function* memory(): AsyncGenerator<Figure> {
  yield await wokenRooms();
  yield await heaviestRaces();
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

async function heaviestRaces(): Promise<Figure> {
  await using server = await startWeighed();
  const racers = (await times(RACES, () => Racer.startRace(server))).flat();
  // The polls come before the last moves, since a room folds its log away once its match is over.
  await Promise.all(racers.map((racer) => racer.play(MOVES_EACH - 1)));
  await hibernateRooms(server);
  const replies = (await Promise.all(racers.slice(0, POLLS).map((racer) => racer.pollFromStart()))).flat();
  const burst = await Promise.all(racers.flatMap((racer) => Array.from({ length: BURST_EACH }, () => ok(racer.poll(0)))));
  await Promise.all(racers.map((racer) => racer.play(1).then(() => racer.seeReplay())));

  const what = `MB of Wasm memory after ${RACES} of the heaviest match-3 races at once, with ${POLLS} polls from the start`;
  const polled = `${show(replies.length)} replies of at most ${show(Math.max(...replies) / 1024)} KB, then ${burst.length} at once`;
  return atMost(what, await megabytes(server), LIMIT_MB, `${show(racers.length * MOVES_EACH)} moves; ${polled}`);
}

/** Each room must then load its whole log again. */
async function hibernateRooms(server: Server): Promise<void> {
  for (const id of await server.objectIds("RoomObject")) {
    // Only an object that is awake can be evicted.
    await server.objectSql("RoomObject", { id }, "SELECT 1");
    await server.evict("RoomObject", { id });
  }
}
