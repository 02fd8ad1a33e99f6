// Nim is one folder, games/nim, and a line in the server's list of games. All else that is seen here comes with that.
import { Contract } from "../support/contract.ts";
import { expect, ok, openLobby, type Player, startMatch, test, TEST_GAME_SITE } from "../support/index.ts";
import { accounts, guests, recorded, refused, roomOf } from "./helpers.ts";

test.use({ serverOptions: TEST_GAME_SITE });

const take = (player: Player, matchId: string, count: unknown) => player.post(`/api/matches/${matchId}/moves`, { take: count });

test("it has a lobby with its own settings, a link preview, and a place beside the other games", async ({ server }) => {
  const [host, guest, third] = [await server.guest("Ada"), await server.guest(), await server.guest()];
  const { code } = await openLobby([host, guest], { game: "territory" });
  const path = `/api/lobbies/${code}`;
  const lobby = await ok(host.patch(path, { game: "nim", sticks: 9 }));
  expect(lobby).toMatchObject({ game: "nim", sticks: 9, seconds_per_turn: 30, max_players: 2 });
  expect(lobby).not.toHaveProperty("turn_limit_s");
  for (const sticks of [3, "9"]) await refused(host.patch(path, { sticks }), 422, "invalid_input", "sticks");
  await refused(third.post(`${path}/join`), 409, "lobby_full");
  expect((await server.client().get(`/lobby/${code}`)).text).toContain("<title>Ada invites you: Nim · Gridhall</title>");
});

test("a ranked match is watched, survives eviction, changes ratings and leaves a replay, all as documented", async ({ server }) => {
  const contract = new Contract(await ok(server.client().get("/api/openapi.json")));
  const call = (...request: Parameters<Contract["call"]>) => ok(contract.call(...request));
  const [ada, bo, watcher] = await accounts(server, 3);
  const { matchId: id } = await startMatch([ada, bo], { game: "nim", mode: "ranked", sticks: 5, seconds_per_turn: 600 });
  const watching = await watcher.connect(`/ws/match/${id}`);
  expect(await watching.next("board_state")).toMatchObject({ game: "nim", your_seat: null, sticks_left: 5, to_move: 1 });

  await refused(take(bo, id, 1), 409, "not_your_turn");
  await refused(take(watcher, id, 1), 403, "not_seated");
  for (const count of [0, 4, "1", undefined]) await refused(take(ada, id, count), 422, "invalid_input", "take");
  expect(await call(ada, "playMove", { id }, { take: 3 })).toMatchObject({ game: "nim", sticks_left: 2, to_move: 2 });
  expect(await watching.next("pile")).toMatchObject({ sticks_left: 2 });
  await server.evict("RoomObject", roomOf(id));
  await refused(take(bo, id, 3), 409, "illegal_move");
  await call(bo, "playMove", { id }, { take: 2 });
  expect(await watching.next("match_end")).toMatchObject({ reason: "completed", winner_id: bo.id });
  await call(watcher, "pollMatch", { id, after: 0 });

  await recorded(server, id);
  const { username } = bo;
  expect(await call(watcher, "getProfile", { username, game: "nim" })).toMatchObject({ elo_rating: 1216, wins: 1 });
  expect(await call(watcher, "getLeaderboard", { game: "nim" })).toContainEqual(expect.objectContaining({ username, elo_rating: 1216 }));
  expect(await call(watcher, "listMatches", { username })).toMatchObject([{ game: "nim", result: "win", score: 2 }]);
  const moves = [{ seat: 1, take: 3 }, { seat: 2, take: 2 }];
  expect(await call(server.client(), "getReplay", { id })).toMatchObject({ game: "nim", sticks: 5, moves });
});

test("a built-in bot answers by itself", async ({ server }) => {
  const player = await server.guest();
  const { code } = await openLobby([player], { game: "nim", sticks: 4, seconds_per_turn: 600 });
  await ok(player.post(`/api/lobbies/${code}/bots`, { level: "hard" }));
  const socket = await player.connect(`/ws/lobby/${code}`);
  await socket.next("lobby");
  await ok(player.post(`/api/lobbies/${code}/start`));
  socket.send({ type: "move", take: 1 });
  expect(await socket.next("match_end")).toMatchObject({ reason: "completed", winner_id: "bot-hard-1" });
});

test("its turn clock ends a match in which nobody moves", async ({ server }) => {
  const [slow, other] = await guests(server, 2);
  const { matchId } = await startMatch([slow, other], { game: "nim", seconds_per_turn: 1 });
  await recorded(server, matchId);
  expect((await ok(other.get(`/api/matches/${matchId}`))).result).toMatchObject({ reason: "time_up", winner_id: other.id });
});

test("quick match arranges it without a host, is told the result, and leaves a lobby for a rematch", async ({ server }) => {
  const players = await guests(server, 2);
  await ok(players[0].post("/api/queue", { game: "nim" }));
  const { code, match_id: matchId } = await ok(players[1].post("/api/queue", { game: "nim" }));
  const path = `/api/lobbies/${code}`;
  for (const player of players) {
    expect((await ok(player.get("/api/me"))).rooms).toMatchObject([{ code, game: "nim", status: "active", host_id: null }]);
    await refused(player.post(`${path}/start`), 403, "not_host");
  }

  await ok(players[0].post(`/api/matches/${matchId}/resign`));
  // The room notes the delivery only once the queue has taken the result.
  const deliveries = () => server.objectSql("RoomObject", roomOf(matchId), `SELECT 1 FROM log WHERE record LIKE '%"delivered":"%'`);
  await expect.poll(deliveries).toHaveLength(1);
  for (const player of players) expect(await ok(player.get("/api/queue"))).toEqual({ status: "none" });

  const lobby = await ok(players[0].get(path));
  expect(lobby.host_id).toBe(lobby.players[0].user_id);
  await ok(players.find((player) => player.id === lobby.host_id)!.post(`${path}/start`));
});
