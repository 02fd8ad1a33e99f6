import { expect, ok, playUntilRated, startMatch, test } from "../support/index.ts";
import { accounts, guests, levelText, recorded, refused } from "./helpers.ts";

test("a brought level is raced to a result, with the seed secret until the replay", async ({ server }) => {
  const [winner, rival, watcher] = await guests(server, 3);
  const { matchId } = await startMatch([winner, rival], { game: "match3", level_text: levelText(99, 12) });
  const path = `/api/matches/${matchId}`;
  const sockets = await Promise.all([rival, watcher].map((viewer) => viewer.connect(`/ws/match/${matchId}`, { after: 0 })));
  let state = await ok(winner.get(path));
  expect((await sockets[0].next("board_state")).position).toEqual(state.position);
  await refused(winner.post(`${path}/moves`, { from: [0, 0], to: [5, 5] }), 409, "illegal_move");
  await refused(winner.post(`${path}/moves`, { from: [0] }), 422, "invalid_input", "from");

  const played = [];
  while (state.position.status === "playing") {
    played.push(state.legal_moves[0]);
    state = await ok(winner.post(`${path}/moves`, played.at(-1)));
    expect(state.events.length).toBeGreaterThan(0);
  }
  for (const socket of sockets) expect(await socket.next("match_end")).toMatchObject({ winner_id: winner.id, reason: "completed" });
  const replay = await ok(server.client().get(`${path}/replay`));
  expect(replay).toMatchObject({ game: "match3", seed: expect.stringMatching(/^\d+$/), moves: played });
  expect(JSON.stringify([state, sockets.map((socket) => socket.messages)])).not.toContain(replay.seed);
  expect(JSON.stringify(sockets[1].messages)).not.toContain('"board"');
});

test("ranked races use the built-in levels and have a rating of their own", async ({ server }) => {
  const players = await accounts(server, 2);
  const levels = await ok(server.client().get("/api/levels"));
  expect(levels.length).toBeGreaterThanOrEqual(12);
  const ranked = { game: "match3", mode: "ranked" };
  await refused(players[0].post("/api/lobbies", { ...ranked, level_text: levels[0].text }), 422, "invalid_input", "level_text");

  const { matchId } = await startMatch(players, { ...ranked, level: levels.at(-1).name });
  await playUntilRated(players, matchId);
  expect(await ok(players[1].post(`/api/matches/${matchId}/resign`))).toMatchObject({ level_title: levels.at(-1).title });
  await recorded(server, matchId);
  const ratingIn = async (game: string) => (await ok(players[0].get(`/api/users/${players[0].username}?game=${game}`))).elo_rating;
  expect([await ratingIn("match3"), await ratingIn("sudoku")]).toEqual([1216, 1200]);
});

test("a bad level is refused with its line", async ({ server }) => {
  const host = await server.guest();
  const reply = await refused(host.post("/api/lobbies", { game: "match3", level_text: "size 3 3\nmoves many" }), 422, "invalid_input", "level_text");
  expect(reply.body.detail).toMatch(/line 2/i);
});
