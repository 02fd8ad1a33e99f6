import { expect, ok, openLobby, playSudoku, rightMoves, test, wrongMove } from "../support/index.ts";
import { accounts, guests, race, recorded, roomOf, storedRows } from "./helpers.ts";

test("kill -9 in the middle of twenty matches loses and repeats nothing", async ({ startServer }) => {
  const server = await startServer();
  const tables = await Promise.all(
    Array.from({ length: 20 }, async () => {
      const [mover, watcher] = await guests(server, 2);
      const match = await race([mover, watcher], { mistake_limit: 10 });
      const [sending, watching] = [await mover.connect(match.socket), await watcher.connect(match.socket)];
      await Promise.all([sending, watching].map((socket) => socket.next("board_state")));
      // A wrong digit is the move that would show if it counted twice.
      const script = match.moves.flatMap((move, index) => (index % 8 === 0 ? [wrongMove(move), move] : [move]));
      return { ...match, mover, watcher, sending, watching, script: script.map((move, id) => ({ type: "move", ...move, move_id: id })) };
    }),
  );
  const acknowledged = (table) => table.sending.messages.filter((message) => message.type === "move_result");
  for (const { sending, script } of tables) {
    const unsent = script.slice(0, -1);
    const sendNext = () => unsent.length > 0 && sending.send(unsent.shift());
    sending.raw.on("message", () => sending.messages.at(-1).type === "move_result" && sendNext());
    sendNext();
  }
  await Promise.all(tables.map(({ sending }) => sending.next((message) => message.move_id === 3)));
  await server.kill();
  await Promise.all(tables.flatMap(({ sending, watching }) => [sending.closed, watching.closed]));
  expect(tables.some((table) => acknowledged(table).length < table.script.length - 1)).toBe(true);
  await server.restart();

  await Promise.all(
    tables.map(async (table) => {
      const { mover, watcher, watching, script, path, socket } = table;
      const { events } = await ok(mover.get(`${path}/events?after=0`));
      expect(events).toEqual(expect.arrayContaining(acknowledged(table)));

      const resumed = await watcher.connect(socket, { after: watching.messages.at(-1).seq });
      const resending = await mover.connect(socket);
      for (const move of script) resending.send(move);
      await resumed.next("match_end");
      const seen = [...watching.messages, ...resumed.messages].filter((message) => message.type === "progress");
      expect(seen.map((progress) => progress.cells_correct + progress.mistakes)).toEqual(script.map((_, index) => index + 1));
      await recorded(server, table.matchId);
    }),
  );
});

test("after kill -9 a clock still ends its match, unasked", async ({ startServer }) => {
  const server = await startServer({ vars: { MIN_TIME_LIMIT_MINUTES: 0.01 } });
  const { matchId } = await race(await guests(server, 2), { time_limit_min: 0.1 });
  await server.restart();
  await recorded(server, matchId);
  expect(await server.sql("SELECT reason FROM matches")).toEqual([{ reason: "time_up" }]);
});

test("hibernation between any two steps of a match changes nothing", async ({ server }) => {
  const [host, other] = await accounts(server, 2);
  const { code, id } = await openLobby([host], { mode: "ranked", difficulty: "easy" });
  const hibernate = () => server.evict("RoomObject", { name: id });
  const socket = await host.connect(`/ws/lobby/${code}`);
  await socket.next("lobby");
  await hibernate();
  await ok(other.post(`/api/lobbies/${code}/join`));
  await hibernate();
  const { match_id: matchId } = await ok(host.post(`/api/lobbies/${code}/start`));
  for (const [index, move] of rightMoves((await socket.next("board_state")).givens).entries()) {
    await hibernate();
    socket.send({ type: "move", ...move });
    expect(await socket.next("progress")).toMatchObject({ cells_correct: index + 1, mistakes: 0 });
  }
  expect((await socket.next("match_end")).elo_deltas).toEqual({ [host.id]: 16, [other.id]: -16 });
  await recorded(server, matchId);
});

test("a move writes one row, and needs neither D1 nor KV", async ({ startServer }) => {
  const server = await startServer();
  const players = await guests(server, 2);
  const { matchId, path, moves, socket: socketPath } = await race(players);
  const socket = await players[0].connect(socketPath);
  await socket.next("board_state");
  await server.sql("ALTER TABLE users RENAME TO away");
  await server.sql("ALTER TABLE rooms RENAME TO gone");
  const rows = await storedRows(server, roomOf(matchId));
  for (const move of moves.slice(0, 5)) {
    socket.send({ type: "move", ...move });
    await socket.next("move_result");
    await ok(players[1].post(`${path}/moves`, move));
  }
  expect(await storedRows(server, roomOf(matchId))).toBe(rows + 10);
});

test("with D1 failing as a match ends, players get the result at once, and it is recorded once later", async ({ startServer }) => {
  const server = await startServer();
  const players = await accounts(server, 2);
  const { matchId, path, socket: socketPath } = await race(players, { mode: "ranked" });
  const socket = await players[1].connect(socketPath);
  // It fails on the batch's last row, after the ratings have been changed.
  await server.sql("CREATE TRIGGER outage BEFORE INSERT ON match_players WHEN new.seat = 2 BEGIN SELECT RAISE(ABORT, 'outage'); END");
  await playSudoku(players[0], matchId);
  expect((await socket.next("match_end")).elo_deltas[players[0].id]).toBe(16);
  await expect.poll(() => server.logs.filter((line) => line.includes("deliver result")).length).toBeGreaterThanOrEqual(2);
  expect(await server.sql("SELECT * FROM ratings")).toEqual([]);
  expect((await ok(server.client().get(`${path}/replay`))).result.winner_id).toBe(players[0].id);

  await server.restart();
  await server.sql("DROP TRIGGER outage");
  await recorded(server, matchId);
  const standings = () => server.sql("SELECT rating, wins + losses AS played FROM ratings ORDER BY rating");
  const once = [{ rating: 1184, played: 1 }, { rating: 1216, played: 1 }];
  expect(await standings()).toEqual(once);

  // As if the room had died between D1's answer and noting it.
  const noted = () => server.objectSql("RoomObject", roomOf(matchId), `SELECT 1 FROM log WHERE record LIKE '%"delivered":"%'`);
  await expect.poll(noted).toHaveLength(1);
  await server.objectSql("RoomObject", roomOf(matchId), `DELETE FROM log WHERE record LIKE '%"delivered":"%'`);
  await server.evict("RoomObject", roomOf(matchId));
  await ok(players[0].get(path));
  await expect.poll(noted).toHaveLength(1);
  expect(await standings()).toEqual(once);
});
