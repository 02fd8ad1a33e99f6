import { expect, ok, openLobby, playSudoku, test } from "../support/index.ts";
import { guests, race, recorded, refused, roomOf, storedRows } from "./helpers.ts";

const ONE_SECOND = 1 / 3600;

test("the scheduled handler removes expired rooms, keeps live ones, and leaves their matches", async ({ startServer }) => {
  const server = await startServer();
  const players = await guests(server, 2);
  const [finished, running] = [await race(players), await race(players)];
  await playSudoku(players[0], finished.matchId);
  await recorded(server, finished.matchId);
  await ok(players[0].post("/api/game", { roomId: "corner" }));
  await server.runScheduled();
  expect(await server.sql("SELECT id FROM rooms")).toHaveLength(3);

  // The rooms' own alarms are minutes away, so only the sweep can be what removes them.
  await server.restart({ vars: { ROOM_TTL_HOURS: ONE_SECOND } });
  await expect.poll(async () => (await server.runScheduled(), server.sql("SELECT code FROM rooms"))).toEqual([{ code: running.code }]);
  for (const room of [roomOf(finished.matchId), { name: "table:corner" }]) expect(await storedRows(server, room)).toBe(0);
  expect(await server.sql("SELECT 1 FROM room_members")).toHaveLength(2);
  await refused(players[0].get(`/api/lobbies/${finished.code}`), 404, "not_found");
  await ok(players[0].post(`${running.path}/moves`, running.moves[0]));

  const replay = await ok(server.client().get(`${finished.path}/replay`));
  expect(replay).toMatchObject({ game: "sudoku", givens: finished.view.givens.join(""), moves: finished.moves });
  expect((await server.client().get(`/replay/${finished.matchId}`)).text).toContain('<meta property="og:title" content="Sudoku race replay: ');
});

test("an idle room removes itself, but not while a player is connected", async ({ startServer }) => {
  const server = await startServer({ vars: { ROOM_TTL_HOURS: 3 * ONE_SECOND } });
  const [host, watcher] = await guests(server, 2);
  const attended = await openLobby([host]);
  await (await host.connect(`/ws/lobby/${attended.code}`)).next("lobby");
  const abandoned = await openLobby([host]);
  const socket = await watcher.connect(`/ws/lobby/${abandoned.code}`);

  expect((await socket.next("error")).code).toBe("not_found");
  await expect.poll(() => storedRows(server, { name: abandoned.id })).toBe(0);
  expect((await ok(host.get("/api/me"))).rooms).toMatchObject([{ code: attended.code }]);
});

test("a person's object removes all it stores once their rooms are gone and their old tokens have expired", async ({ startServer }) => {
  const server = await startServer({ vars: { ROOM_TTL_HOURS: ONE_SECOND, ACCESS_TOKEN_EXPIRE_MINUTES: 0.1 } });
  const player = await server.guest();
  await openLobby([player]);
  await ok(player.post("/api/auth/logout"));
  const tables = () => server.objectSql("PersonObject", { name: player.id }, "SELECT name FROM sqlite_master WHERE name IN ('account', 'rooms')");
  expect(await tables()).toHaveLength(2);

  await expect.poll(tables).toEqual([]);
  await server.runScheduled();
  expect(await server.sql("SELECT user_id FROM ended_sessions UNION SELECT user_id FROM account_changes")).toEqual([]);
});

test("dead sessions and abandoned guests are swept in bounded batches", async ({ startServer }) => {
  const server = await startServer();
  const [recent, returning, account] = [await server.guest(), await server.guest(), await server.register()];
  await server.sql("UPDATE users SET seen_at = 0 WHERE id IN (?, ?)", returning.id, account.id);
  await server.sql("UPDATE sessions SET expires_at = 1 WHERE user_id = ?", account.id);
  const numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 250)";
  await server.sql(`${numbers} INSERT INTO users (id, username, display_name, kind, created_at, seen_at) SELECT i, 'guest-' || i, 'A name', 'guest', 0, 0 FROM n`);
  await server.sql(`${numbers} INSERT INTO rooms (id, active_at) SELECT i, 0 FROM n WHERE i <= 50`);
  const left = async () =>
    (await server.sql("SELECT (SELECT count(*) FROM users WHERE display_name = 'A name') AS guests, (SELECT count(*) FROM rooms) AS rooms"))[0];

  await server.runScheduled();
  expect(await left()).toEqual({ guests: 50, rooms: 10 });
  await server.runScheduled();
  expect(await left()).toEqual({ guests: 0, rooms: 0 });
  expect(await server.sql("SELECT 1 FROM sessions")).toHaveLength(2);
  for (const user of [recent, returning, account]) await ok(user.get("/api/me"));
});
