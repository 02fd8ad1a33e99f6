import { expect, ok, playSudoku, playUntilRated, solve, startMatch, test, wrongMove } from "../support/index.ts";
import { accounts, guests, race, recorded, refused, roomOf, storedRows } from "./helpers.ts";

/** Every array of 81 numbers, at any depth. */
function gridsIn(value): number[][] {
  if (Array.isArray(value) && value.length === 81) return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(gridsIn) : [];
}

test("one player on a socket and one polling finish a match together", async ({ server }) => {
  const [fast, slow] = await guests(server, 2);
  const { path, moves, socket: socketPath } = await race([fast, slow]);
  const socket = await fast.connect(socketPath);
  let { seq } = await socket.next("board_state");

  const answer = await ok(slow.post(`${path}/moves`, { type: "move", ...moves[0], move_id: "one" }));
  expect(answer).toMatchObject({ type: "move_result", ...moves[0], correct: true, move_id: "one" });
  expect(await socket.next("progress")).toMatchObject({ user_id: slow.id, username: slow.username, cells_correct: 1, mistakes: 0 });

  for (const move of moves) socket.send({ type: "move", ...move });
  const polled = [];
  while (polled.at(-1)?.type !== "match_end") {
    const page = await ok(slow.get(`${path}/events?after=${seq}&wait=25`));
    polled.push(...page.events);
    seq = page.seq;
  }
  expect(polled.at(-1)).toEqual(await socket.next("match_end"));
  expect(polled.at(-1)).toMatchObject({ winner_id: fast.id, reason: "completed", elo_deltas: {} });
  expect((await socket.closed).code).toBe(1000);
  await refused(slow.post(`${path}/moves`, moves[1]), 409, "match_finished");
  expect(await ok(slow.get(path))).toMatchObject({ status: "finished", result: { winner_id: fast.id } });
});

test("under concurrent moves every viewer sees one order", async ({ server }) => {
  const [watcher, ...players] = await guests(server, 5);
  const { path, moves, socket } = await race(players);
  const sockets = await Promise.all([...players, watcher].map((player) => player.connect(socket)));
  await Promise.all(sockets.map((each) => each.next("board_state")));
  await Promise.all(
    moves.slice(0, 20).flatMap((move) => [
      ...sockets.slice(0, 2).map((each) => each.send({ type: "move", ...move })),
      ...players.slice(2).map((player) => ok(player.post(`${path}/moves`, move))),
    ]),
  );
  const progress = (events) => events.filter((event) => event.type === "progress");
  for (const each of sockets) await expect.poll(() => progress(each.messages).length).toBe(80);
  const order = progress((await ok(watcher.get(`${path}/events?after=0`))).events);
  for (const each of sockets) expect(progress(each.messages)).toEqual(order);
  expect(order.map((event) => event.seq)).toEqual([...new Set<number>(order.map((event) => event.seq))].sort((a, b) => a - b));
});

test("during a race nobody is sent the solution, another's digits or an email", async ({ server }) => {
  const [leader, rival, watcher] = await accounts(server, 3);
  const { code, path, view, moves, socket } = await race([leader, rival], { mode: "ranked" });
  const viewers = [rival, watcher];
  const sockets = await Promise.all(viewers.flatMap((viewer) => [socket, `/ws/lobby/${code}`].map((to) => viewer.connect(to, { after: 0 }))));
  await playSudoku(leader, view.match_id, moves.length - 1);
  for (const each of sockets) await each.next((message) => message.cells_correct === moves.length - 1);

  const lobby = `/api/lobbies/${code}`;
  const paths = [path, `${path}/events?after=0`, `${path}/replay`, lobby, `${lobby}/events?after=0`, `/api/invites/${code}`, `/lobby/${code}`];
  paths.push("/api/me", "/api/leaderboard", `/api/users/${leader.username}`, `/api/users/${leader.username}/matches`);
  const replies = await Promise.all(viewers.flatMap((viewer) => paths.map((each) => viewer.get(each))));
  const heard = [replies.map((reply) => reply.body), sockets.map((each) => each.messages)];

  expect(new Set(gridsIn(heard).map(String))).toEqual(new Set([String(view.givens), String(Array(81).fill(0))]));
  for (const secret of [solve(view.givens).join(""), "move_result", leader.email]) expect(JSON.stringify(heard)).not.toContain(secret);
  expect(gridsIn((await watcher.get(path)).body).flat()).not.toContain(1);
});

test("a refused move gets its error and costs nothing", async ({ server }) => {
  const [player, other, watcher] = await guests(server, 3);
  const { matchId, path, moves, view } = await race([player, other]);
  const move = (body, by = player) => by.post(`${path}/moves`, body);
  await ok(move(moves[0]));
  const rows = await storedRows(server, roomOf(matchId));

  await refused(move('{"cell":'), 422, "invalid_json");
  await refused(move([1, 2]), 422, "invalid_json");
  for (const cell of [-1, 81, 1e20, 1.5, "3", true, null]) await refused(move({ cell, value: 1 }), 422, "invalid_input", "cell");
  for (const value of [0, 10, 257, "1", undefined]) await refused(move({ cell: moves[1].cell, value }), 422, "invalid_input", "value");
  await refused(move({ ...moves[1], move_id: {} }), 422, "invalid_input", "move_id");
  await refused(move(wrongMove(moves[0])), 409, "cell_filled");
  await refused(move({ cell: view.givens.findIndex(Boolean), value: 1 }), 409, "cell_given");
  await refused(move(moves[1], watcher), 403, "not_seated");
  await refused(watcher.post(`${path}/resign`), 403, "not_seated");
  await refused(player.get(`${path}/events?wait=26`), 422, "invalid_input", "wait");
  await refused(player.get(`${path}/events?after=-1`), 422, "invalid_input", "after");

  expect(await storedRows(server, roomOf(matchId))).toBe(rows);
  expect((await ok(player.get(path))).mistakes).toBe(0);
});

test("a ranked race of four moves profile, history and leaderboard", async ({ startServer }) => {
  const server = await startServer();
  const players = await accounts(server, 4);
  const { matchId, view, moves } = await race(players, { mode: "ranked" });
  for (const [index, count] of [[3, 1], [2, 2], [1, 3], [0, 81]]) await playSudoku(players[index], matchId, count);
  await recorded(server, matchId);

  const get = (path: string) => ok(server.client().get(path));
  const ratings = [1216, 1205, 1195, 1184];
  const table = players.map(({ username }, index) => ({ username, elo_rating: ratings[index], wins: +!index, losses: +!!index }));
  expect(await get("/api/leaderboard")).toMatchObject(table.map((row, index) => ({ ...row, rank: index + 1 })));
  expect(await get("/api/leaderboard?limit=1&offset=2")).toMatchObject([{ ...table[2], rank: 3 }]);
  expect(await get("/api/leaderboard?game=territory")).toEqual([]);
  for (const row of table) expect(await get(`/api/users/${row.username}`)).toMatchObject(row);

  const user = `/api/users/${players[1].username}`;
  expect(await get(`${user}/matches`)).toMatchObject([
    {
      ...{ match_id: matchId, game: "sudoku", mode: "ranked", difficulty: "easy", result: "loss", elo_delta: 5 },
      ...{ cells_given: 81 - view.blank_count, cells_correct: 3, mistakes: 0, solve_time_ms: null },
      opponents: [0, 2, 3].map((index) => players[index].username),
    },
  ]);
  expect(await get(`${user}/ratings`)).toMatchObject([{ elo_before: 1200, elo_rating: 1205 }]);
  expect(await get(`/api/users/${players[0].username}/matches`)).toMatchObject([{ cells_correct: moves.length, solve_time_ms: expect.any(Number) }]);
  for (const query of ["limit=0", "limit=101", "offset=-1"]) {
    await refused(server.client().get(`${user}/matches?${query}`), 422, "invalid_input", query.split("=")[0]);
  }
});

test("two endings at once give one result", async ({ server }) => {
  const players = await accounts(server, 2);
  const { matchId, path, moves } = await race(players, { mode: "ranked" });
  await Promise.all(players.map((player) => playSudoku(player, matchId, moves.length - 1)));
  const replies = await Promise.all(players.flatMap((player) => [player.post(`${path}/moves`, moves.at(-1)), player.post(`${path}/resign`)]));
  expect(replies.map((reply) => reply.status).sort()).toEqual([200, 409, 409, 409]);
  await recorded(server, matchId);
  const profiles = await Promise.all(players.map((player) => ok(player.get("/api/me"))));
  expect(profiles.map((profile) => profile.elo_rating).sort()).toEqual([1184, 1216]);
});

test("overlapping matches both count, and history pages newest first", async ({ server }) => {
  const [busy, ...others] = await accounts(server, 3);
  const races = [await race([busy, others[0]], { mode: "ranked" }), await race([busy, others[1]], { mode: "ranked" })];
  for (const [index, { path, matchId }] of races.entries()) {
    await playUntilRated([busy], matchId);
    await ok(others[index].post(`${path}/resign`));
    await recorded(server, matchId);
  }
  expect(await ok(busy.get("/api/me"))).toMatchObject({ elo_rating: 1232, wins: 2 });
  const page = (offset: number) => ok(busy.get(`/api/users/${busy.username}/matches?limit=1&offset=${offset}`));
  expect([await page(0), await page(1), await page(2)]).toMatchObject([[{ match_id: races[1].matchId, elo_after: 1232 }], [{ match_id: races[0].matchId }], []]);
});

test("the countdown and the clock run by alarm, with nobody connected", async ({ startServer }) => {
  const server = await startServer({ vars: { MIN_TIME_LIMIT_MINUTES: 0.01 } });
  const players = await guests(server, 2);
  const { matchId } = await startMatch(players, { time_limit_min: 0.02, countdown_s: 1 });
  await recorded(server, matchId);
  const { events } = await ok(players[0].get(`/api/matches/${matchId}/events?after=0`));
  expect(events).toMatchObject([
    { type: "board_state", counting_down: true, givens: Array(81).fill(0) },
    { type: "board_state", counting_down: false, givens: expect.arrayContaining([1, 2]) },
    { type: "match_end", reason: "time_up", winner_id: null, ended_at: expect.closeTo(events[0].started_at + 1.2, 2) },
  ]);
});

test("a bot that the host adds makes progress by itself", async ({ server }) => {
  const host = await server.guest();
  const { code } = await ok(host.post("/api/lobbies", { difficulty: "easy" }));
  const { players } = await ok(host.post(`/api/lobbies/${code}/bots`, { level: "hard" }));
  const { match_id: matchId } = await ok(host.post(`/api/lobbies/${code}/start`));
  const socket = await host.connect(`/ws/match/${matchId}`, { after: 0 });
  expect(await socket.next("progress")).toMatchObject({ user_id: players[1].user_id });
  socket.send({ type: "resign" });
  await recorded(server, matchId);
  expect(await ok(host.get("/api/me"))).toMatchObject({ losses: 0 });
});
