import { spawn } from "node:child_process";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { removeEmptyObjects, removeEmptyObjectsUnder } from "../../scripts/local/empty-objects.ts";
import { CAN_SEE_OPEN_FILES } from "../../scripts/local/process-files.ts";
import { expect, ok, openLobby, playSudoku, type Server, startMatch } from "../support/index.ts";
import { test } from "./fixtures.ts";

const storageOf = (server: Server) => path.join(server.data, "v3");
const counts = async (server: Server) => ({
  rooms: (await server.objectIds("RoomObject")).length,
  people: (await server.objectIds("PersonObject")).length,
});

async function untilEmpty(server: Server, className: "RoomObject" | "PersonObject", name: string) {
  const tables = "SELECT name FROM sqlite_master WHERE name IN ('log', 'rooms')";
  await expect.poll(() => server.objectSql(className, { name }, tables)).toEqual([]);
}

/** A match in play, and a room and its host that have both expired. */
async function liveAndExpired(server: Server) {
  const [mover, other, host] = [await server.guest(), await server.guest(), await server.guest()];
  const { matchId } = await startMatch([mover, other]);
  await playSudoku(mover, matchId, 2);
  await server.restart({ vars: { ROOM_TTL_HOURS: 1 / 3600 } });
  const lobby = await openLobby([host]);
  await untilEmpty(server, "RoomObject", lobby.id);
  await untilEmpty(server, "PersonObject", host.id);
  expect(await counts(server)).toEqual({ rooms: 2, people: 3 });
  const progress = async () => (await ok(other.get(`/api/matches/${matchId}`))).participants_state[0].cells_correct;
  return { host, lobby, matchId, progress };
}

test("a start removes the files of expired rooms and people, and keeps what a crash left unfolded", async ({ startServer }) => {
  const server = await startServer();
  const { progress } = await liveAndExpired(server);
  await server.restart({ vars: {} });
  expect(await counts(server)).toEqual({ rooms: 1, people: 2 });
  expect(await progress()).toBe(2);
});

test("a running server's empty files go once workerd has closed them, and their objects can come back", async ({ startServer }) => {
  test.skip(!CAN_SEE_OPEN_FILES, "Files are removed under a running workerd only on Linux");
  const server = await startServer();
  const { host, lobby, matchId, progress } = await liveAndExpired(server);
  // Asking wakes an object, which workerd then holds for ten seconds.
  await untilEmpty(server, "RoomObject", lobby.id);
  await server.evict("PersonObject", { name: host.id });
  await removeEmptyObjectsUnder(server.workerd, storageOf(server));
  expect(await counts(server)).toEqual({ rooms: 2, people: 2 });

  await server.evict("RoomObject", { name: lobby.id });
  const stranger = spawn("cat");
  await removeEmptyObjectsUnder(stranger, storageOf(server)).finally(() => stranger.kill());
  expect(await counts(server), "another process's files say nothing of workerd's").toEqual({ rooms: 2, people: 2 });

  await removeEmptyObjectsUnder(server.workerd, storageOf(server));
  expect(await counts(server)).toEqual({ rooms: 1, people: 2 });
  expect(await progress()).toBe(2);

  await ok(host.get(`/api/matches/${matchId}`));
  await server.restart({ vars: {} });
  expect(await server.objectSql("PersonObject", { name: host.id }, "SELECT id FROM rooms")).toHaveLength(1);
});

test("a file with a table or an alarm stays, and so does one that cannot be read", async ({ folder }) => {
  const rooms = path.join(folder, "do/gridhall-RoomObject");
  await mkdir(rooms, { recursive: true });
  const [empty, table, alarm, damaged] = [..."0123"].map((digit) => `${digit.repeat(64)}.sqlite`);
  const metadata = "CREATE TABLE _cf_METADATA (key INTEGER PRIMARY KEY, value BLOB); INSERT INTO _cf_METADATA VALUES";
  for (const [name, statements] of [[empty, `${metadata} (1, NULL)`], [table, "CREATE TABLE log (record)"], [alarm, `${metadata} (1, 7)`]]) {
    const database = new DatabaseSync(path.join(rooms, name!));
    database.exec(statements!);
    database.close();
  }
  await writeFile(path.join(rooms, damaged!), "not a database");
  await removeEmptyObjects(folder);
  expect((await readdir(rooms)).sort()).toEqual([table, alarm, damaged]);
});
