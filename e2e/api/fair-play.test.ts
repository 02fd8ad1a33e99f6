import { expect, LONG_LEVEL, ok, openLobby, type Player, playUntilRated, type Server, startMatch, test } from "../support/index.ts";
import { accounts, guests, race, recorded, refused } from "./helpers.ts";

const RANKED = { game: "match3", mode: "ranked", level: LONG_LEVEL };

/** The last player resigns, and their view of the result is returned. */
async function conceded(players: Player[], matchId: string) {
  await playUntilRated(players.slice(0, 1), matchId);
  return ok(players.at(-1)!.post(`/api/matches/${matchId}/resign`));
}

async function leaveEarly(server: Server, stayer: Player, leaver: Player) {
  const { matchId } = await startMatch([stayer, leaver], RANKED);
  const view = await ok(leaver.post(`/api/matches/${matchId}/resign`));
  await recorded(server, matchId);
  return view;
}

test("a match that is resigned at once changes no rating, and uses up none of the day's ten", async ({ server }) => {
  const [winner, loser] = await accounts(server, 2);
  for (let count = 0; count < 12; count++) {
    const view = await leaveEarly(server, winner, loser);
    expect(view).toMatchObject({ unrated_reason: expect.stringContaining("third move"), result: { unrated_code: "ended_early" } });
    expect(view.result.elo_deltas).toEqual({});
  }
  expect(await ok(winner.get(`/api/users/${winner.username}?game=match3`))).toMatchObject({ elo_rating: 1200, ranked_matches: 0 });
  const { matchId } = await startMatch([winner, loser], RANKED);
  expect((await conceded([winner, loser], matchId)).result.elo_deltas[winner.id]).toBe(16);
});

test("two people get ten rated matches a day, however many start at once, and are told before the next", async ({ startServer }) => {
  const server = await startServer();
  const [ada, bo, cy] = await accounts(server, 3);
  const started = await Promise.all(Array.from({ length: 13 }, (_, index) => startMatch(index % 2 ? [ada, bo] : [bo, ada], RANKED)));
  const views = await Promise.all(started.map(({ matchId }) => conceded([ada, bo], matchId)));
  expect(views.filter((view) => ada.id in view.result.elo_deltas)).toHaveLength(10);
  expect(views.filter((view) => view.unrated_code === "daily_limit")).toHaveLength(3);

  const lobby = await openLobby([cy, ada, bo], { mode: "ranked" });
  expect(lobby).toMatchObject({ unrated_code: "daily_limit", unrated_reason: expect.stringContaining("ten") });
  expect(await ok(bo.post(`/api/lobbies/${lobby.code}/leave`))).toMatchObject({ unrated_code: null });

  await ok(ada.post("/api/queue", { mode: "ranked" }));
  const { match_id: quick } = await ok(bo.post("/api/queue", { mode: "ranked" }));
  expect(await ok(ada.get(`/api/matches/${quick}`))).toMatchObject({ mode: "ranked", unrated_code: "daily_limit" });
});

test("after a third early exit, quick match makes the leaver wait and nobody else", async ({ startServer }) => {
  const server = await startServer();
  const [stayer, leaver, stranger] = await accounts(server, 3);
  for (let count = 0; count < 2; count++) await leaveEarly(server, stayer, leaver);
  expect(await ok(leaver.post("/api/queue", RANKED))).toMatchObject({ held_s: 0 });
  await ok(leaver.delete("/api/queue"));

  await leaveEarly(server, stayer, leaver);
  expect((await ok(leaver.post("/api/queue", RANKED))).held_s).toBeGreaterThan(30);
  expect(await ok(stranger.post("/api/queue", RANKED))).toMatchObject({ status: "waiting", held_s: 0 });
  expect(await ok(stayer.post("/api/queue", RANKED))).toMatchObject({ status: "matched" });
  expect(await ok(leaver.post("/api/queue/bot"))).toMatchObject({ status: "matched" });
});

test("a rival who goes is announced, may come back, and can have the win claimed from them by socket", async ({ startServer }) => {
  const server = await startServer({ vars: { CLAIM_AFTER_SECONDS: 1 } });
  const [stayer, leaver] = await guests(server, 2);
  const { path, socket: socketPath } = await race([stayer, leaver]);
  const socket = await stayer.connect(socketPath);
  await socket.next("board_state");
  const visit = async () => {
    const own = await leaver.connect(socketPath);
    await own.next("board_state");
    return own;
  };

  await (await visit()).close();
  expect((await socket.next("away")).players).toMatchObject([{ user_id: leaver.id }]);
  const returned = await visit();
  expect((await socket.next("away")).players).toEqual([]);
  await refused(stayer.post(`${path}/claim`), 409, "rival_present");

  returned.cut();
  const [{ claim_at }] = (await socket.next("away")).players;
  await expect.poll(async () => (await ok(stayer.get(path))).server_time).toBeGreaterThan(claim_at);
  socket.send({ type: "claim" });
  expect(await socket.next("match_end")).toMatchObject({ winner_id: stayer.id, reason: "resigned", places: [{}, { abandoned: true }] });
});
