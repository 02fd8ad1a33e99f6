import { existsSync, readFileSync } from "node:fs";
import { expect, freshName, ok, startMatch, test } from "../support/index.ts";
import { accounts, guests, recorded, refused } from "./helpers.ts";

test("a ranked game by polling alone moves Territory's own leaderboard, and the rematch swaps sides", async ({ startServer }) => {
  const server = await startServer();
  const players = await accounts(server, 2);
  const { matchId, code } = await startMatch(players, { game: "territory", mode: "ranked", turn_limit_s: 600 });
  const path = `/api/matches/${matchId}`;
  const play = async (player, pick) => {
    const { your_seat: seat } = await ok(player.get(path));
    for (let seq = 0; ; ) {
      const page = await ok(player.get(`${path}/events?after=${seq}&wait=25`));
      const latest = page.events.at(-1);
      seq = page.seq;
      if (latest?.type === "match_end") return latest;
      if (latest?.current_player === seat) await ok(player.post(`${path}/moves`, { cell: pick(latest.legal_moves) }));
    }
  };
  const [end] = await Promise.all([play(players[0], (cells) => cells[0]), play(players[1], (cells) => cells.at(-1))]);
  const { scores, move_number: turns } = await ok(players[0].get(path));
  expect([end.reason, turns, end.places.map((place) => place.score)]).toEqual(["completed", 50, scores.toSorted((a, b) => b - a)]);

  await recorded(server, matchId);
  const board = await ok(players[0].get("/api/leaderboard?game=territory"));
  expect(board.map((row) => row.elo_rating)).toEqual(end.winner_id ? [1216, 1184] : [1200, 1200]);
  expect(await ok(players[0].get("/api/leaderboard"))).toEqual([]);
  await ok(players[1].post(`/api/lobbies/${code}/ready`));
  const { match_id: rematch } = await ok(players[0].post(`/api/lobbies/${code}/start`));
  expect(await ok(players[1].get(`/api/matches/${rematch}`))).toMatchObject({ your_seat: 1, current_player: 1 });
});

test("moves sent at once for one turn give one move", async ({ server }) => {
  const players = await guests(server, 2);
  const path = `/api/matches/${(await startMatch(players, { game: "territory" })).matchId}`;
  const replies = await Promise.all([1, 2, 3].map((cell) => players[0].post(`${path}/moves`, { cell })));
  expect(replies.map((reply) => reply.body.code).sort()).toEqual(["not_your_turn", "not_your_turn", undefined]);
  expect((await ok(players[1].get(path))).move_number).toBe(1);
});

test("a bot answers a move, and the turn clock then ends the game", async ({ server }) => {
  const host = await server.guest();
  const { code } = await ok(host.post("/api/lobbies", { game: "territory", turn_limit_s: 5 }));
  const socket = await host.connect(`/ws/lobby/${code}`);
  await ok(host.post(`/api/lobbies/${code}/bots`, { level: "hard" }));
  await ok(host.post(`/api/lobbies/${code}/start`));
  socket.send({ type: "move", cell: 40 });
  await socket.next((message) => message.type === "position" && message.move_number === 2);
  expect(await socket.next("match_end")).toMatchObject({ reason: "time_up", winner_id: "bot-hard-1" });
});

const STUCK = "../shared/data/territory/stuck.jsonl";

test("a stuck player passes, and the game ends", async ({ server }) => {
  test.skip(!existsSync(STUCK), "the reference data is not here");
  const players = await guests(server, 2);
  const path = `/api/matches/${(await startMatch(players, { game: "territory" })).matchId}`;
  let position;
  for (const [turn, cell] of JSON.parse(readFileSync(STUCK, "utf8")).moves.entries()) {
    position = await ok(players[turn % 2].post(`${path}/moves`, { cell }));
  }
  expect(position).toMatchObject({ current_player: 1, move_number: 48, last_move: { passes: 1 } });
  while (position.legal_moves.length > 0) {
    position = await ok(players[position.current_player - 1].post(`${path}/moves`, { cell: position.legal_moves[0] }));
  }
  expect(await ok(players[0].get(path))).toMatchObject({ move_number: 50, result: { winner_id: players[0].id } });
});

test.describe("open tables", () => {
  const empty = () => Array.from({ length: 9 }, () => Array(9).fill(0));
  /** What a client sends after placing a piece that makes no line. */
  function placing(table, row: number, col: number) {
    const { board, territory } = structuredClone(table);
    board[row][col] = table.current_player;
    return { board, territory, currentPlayer: 3 - table.current_player, winner: null, lastMovePos: { row, col } };
  }

  test("are created once, never reset by POST, and take only honest moves", async ({ server }) => {
    const [client, roomId] = [server.client(), freshName()];
    const put = (state) => client.put("/api/game", { roomId, state });
    const missing = await refused(client.get(`/api/game?roomId=${roomId}`), 404, "not_found");
    expect(missing.body.error).toBe(missing.body.detail);
    await refused(client.post("/api/game", { roomId: "no spaces" }), 422, "invalid_input", "roomId");
    const fresh = await ok(client.post("/api/game", { roomId }));
    expect(fresh).toMatchObject({ room_id: roomId, board: empty(), current_player: 1, winner: null, last_move_pos: null });

    const table = await ok(put({ ...placing(fresh, 4, 4), winner: 1, currentPlayer: 1 }));
    expect(table).toMatchObject({ winner: null, current_player: 2, last_move_pos: { row: 4, col: 4, move_number: 1 } });
    const [extraPiece, inventedLand] = [placing(table, 0, 0), placing(table, 0, 0)];
    extraPiece.board[8][8] = inventedLand.territory[8][8] = 2;
    for (const forged of [extraPiece, inventedLand, placing(fresh, 0, 0)]) await refused(put(forged), 409, "state_mismatch");
    await refused(put(placing(table, 4, 4)), 409, "illegal_move");
    await refused(put({ ...placing(table, 0, 0), board: [[1]] }), 422, "invalid_input");
    await refused(client.delete("/api/game", { roomId }), 409, "game_not_over");

    for (const same of [put(placing(fresh, 4, 4)), client.post("/api/game", { roomId }), client.get(`/api/game?roomId=${roomId}`)]) {
      expect(await ok(same)).toEqual(table);
    }
  });

  test("play to the end, and are then reset by DELETE", async ({ server }) => {
    const [client, roomId] = [server.client(), freshName()];
    let table = await ok(client.post("/api/game", { roomId }));
    // Pairs in alternating colours never make a line of three.
    const cellsOf = (side: number) => [...Array(81).keys()].filter((cell) => (Math.floor(cell / 9) + ((cell % 9) >> 1)) % 2 === side);
    for (let turn = 0; turn < 50; turn++) {
      const cell = cellsOf(turn % 2)[turn >> 1];
      table = await ok(client.put("/api/game", { roomId, state: placing(table, Math.floor(cell / 9), cell % 9) }));
    }
    expect(table.winner).toBe(0);
    expect(await ok(client.delete("/api/game", { roomId }))).toMatchObject({ board: empty(), winner: null, current_player: 1 });
  });
});
