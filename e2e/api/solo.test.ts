import { cpSync, readFileSync } from "node:fs";
import { LASTING, type Script } from "../releases/script.ts";
import { expect, makeAdmin, ok, type Player, playSudoku, type Server, slowDown, startMatch, test } from "../support/index.ts";
import { guests, race, recorded, refused, roomOf, storedRows } from "./helpers.ts";

const view = (player: Player, id: string) => ok(player.get(`/api/matches/${id}`));

async function playNow(player: Player, game = "sudoku") {
  return view(player, (await ok(player.post("/api/play", { game }))).match_id);
}

/** A solve of a generated puzzle, at that pace. */
async function practised(server: Server, player: Player, msPerMove = 5000): Promise<string> {
  const puzzle = await ok(player.post("/api/puzzles?difficulty=easy"));
  const { id } = await ok(player.post("/api/matches", { puzzle_id: puzzle.id, practice: true }));
  await playSudoku(player, id);
  await slowDown(server, id, msPerMove);
  return id;
}

test("a race ends at its first finisher unless the lobby says otherwise", async ({ server }) => {
  const [first, second] = await guests(server, 2);
  expect(await ok(first.post("/api/lobbies"))).toMatchObject({ ends: "first" });
  await refused(first.post("/api/lobbies", { ends: "never" }), 422, "invalid_input", "ends");
  const { matchId, socket } = await race([first, second], { ends: "all" });
  const watching = await second.connect(socket);
  await playSudoku(first, matchId);
  expect(await watching.next("player_finished")).toMatchObject({ user_id: first.id });
  expect(await ok(first.get("/api/me/matches"))).toEqual([]);
  await playSudoku(second, matchId);
  const { places } = await watching.next("match_end");
  expect(places).toMatchObject([{ user_id: first.id, result: "win" }, { user_id: second.id, place: 2 }]);
  expect(places[1].solve_time_ms).toBeGreaterThan(places[0].solve_time_ms);
});

test("a finished race is raced again, unrated, and both see how it went", async ({ server }) => {
  const [ada, bo, friend] = await guests(server, 3);
  const { matchId, view: original } = await race([ada, bo]);
  await refused(friend.post("/api/matches", { ghost_of: matchId }), 409, "not_finished");
  await playSudoku(ada, matchId);
  await slowDown(server, matchId, 30);
  const { id } = await ok(friend.post("/api/matches", { ghost_of: matchId }));
  const rows = await storedRows(server, roomOf(id));
  const ghosts = async () => (await view(friend, id)).participants_state;
  await expect.poll(ghosts).toMatchObject([
    { username: ada.username, ghost: true, cells_correct: original.blank_count },
    { username: bo.username, ghost: true, cells_correct: 0 },
  ]);
  expect(await view(friend, id)).toMatchObject({ givens: original.givens, status: "active", unrated_code: "solo" });
  expect(await storedRows(server, roomOf(id))).toBe(rows);

  await playSudoku(friend, id);
  await recorded(server, id);
  const lost = { match_id: id, racer: { id: friend.id }, ghost: { id: ada.id }, result: "loss", ghost_time_ms: 30 * original.blank_count };
  expect(await ok(ada.get("/api/me/ghost-races"))).toMatchObject([lost]);
  expect(await ok(bo.get("/api/me/ghost-races"))).toMatchObject([{ result: "win", ghost_time_ms: null }]);
  const page = await server.client().get(`/api/matches/${matchId}/ghosts`);
  expect([page.body.races.length, page.text.includes("givens")]).toEqual([2, false]);
  expect(await ok(ada.get(`/api/users/${ada.username}/matches`))).toHaveLength(1);
  expect(await ok(friend.get("/api/me"))).toMatchObject({ wins: 0, losses: 0 });
});

test("what cannot be raced again or continued says why", async ({ server }) => {
  const [one, other] = await guests(server, 2);
  const { matchId } = await startMatch([one, other], { game: "territory" });
  await ok(one.post(`/api/matches/${matchId}/resign`));
  await refused(one.post("/api/matches", { ghost_of: matchId }), 409, "not_possible");
  await refused(one.post(`/api/matches/${matchId}/continue`), 409, "not_possible");
  await refused(one.post("/api/matches", { ghost_of: "nonsense" }), 404, "not_found");
  await refused(one.post("/api/matches", { ghost_of: matchId, puzzle_id: "a" }), 422, "invalid_input", "ghost_of");
  await refused(one.post("/api/matches", {}), 422, "invalid_input", "puzzle_id");
});

test("whoever lost continues their own board, and today's daily stays sealed when they do", async ({ server }) => {
  const [player, other] = await guests(server, 2);
  const daily = await ok(player.post("/api/daily"));
  await playSudoku(player, daily.id, 5);
  const left = await ok(player.post(`/api/matches/${daily.id}/resign`));
  await refused(other.post("/api/matches", { ghost_of: daily.id }), 409, "still_counts");
  await refused(other.post(`/api/matches/${daily.id}/continue`), 403, "not_seated");
  const { id } = await ok(player.post(`/api/matches/${daily.id}/continue`));
  expect(await view(player, id)).toMatchObject({ board_state: left.board_state, mode: "casual", deadline: null });
  await playSudoku(player, id);
  await recorded(server, id);
  await refused(other.get(`/api/matches/${id}/replay`), 409, "still_counts");
  expect(await ok(player.get("/api/daily"))).toMatchObject({ attempt: { finished: true, score: null } });
});

test("a ghost from release 0.1.0 runs to its recorded end", async ({ startServer }, info) => {
  const folder = "e2e/releases/0.1.0";
  const script: Script = JSON.parse(readFileSync(`${folder}/script.json`, "utf8"));
  cpSync(folder, info.outputPath("data"), { recursive: true });
  const server = await startServer({ data: info.outputPath("data"), vars: LASTING });
  const racer = await server.guest();
  const replays = script.exchanges.map(({ reply }) => reply as any).filter((reply) => reply.moves && reply.game !== "territory");
  expect(new Set(replays.map(({ game }) => game)).size).toBe(2);
  for (const { match_id, result } of replays) {
    const { id } = await ok(racer.post("/api/matches", { ghost_of: match_id }));
    const { places } = (await ok(racer.post(`/api/matches/${id}/resign`))).result;
    const ends = (all: any[]) => all.filter(({ user_id }) => user_id !== racer.id).map(({ score, solve_time_ms }) => [score, solve_time_ms]);
    expect(ends(places)).toEqual(ends(result.places));
  }
});

test("on an empty site a game is against the easy bot, and then against one that suits the results", async ({ startServer }) => {
  const server = await startServer();
  const player = await server.guest();
  for (const game of ["territory", "match3"]) {
    expect(await playNow(player, game)).toMatchObject({ game, counting_down: false, players: [{ user_id: player.id }, { bot_level: "easy" }] });
  }
  for (const [bot_level, difficulty] of [["easy", "easy"], ["easy", "easy"], ["medium", "medium"]]) {
    const state = await playNow(player);
    expect(state).toMatchObject({ difficulty, players: [{}, { bot_level }], occasion: { kind: "bot" } });
    await playSudoku(player, state.match_id);
    await recorded(server, state.match_id);
  }
  expect((await ok(player.get("/api/me/matches"))).map(({ game }: any) => game).sort()).toEqual(["match3", "territory"]);
  await refused(player.post("/api/play", { game: "chess" }), 422, "invalid_input", "game");
});

test("a built-in bot leaves no ghost", async ({ startServer }) => {
  const [player, friend] = await guests(await startServer(), 2);
  const { match_id: id } = await playNow(player);
  await playSudoku(player, id);
  expect((await ok(friend.get(`/api/matches/${id}/ghosts`))).players).toHaveLength(1);
  const { players } = await view(friend, (await ok(friend.post("/api/matches", { ghost_of: id }))).id);
  expect(players.map(({ user_id }: any) => user_id)).toEqual([friend.id, `ghost-${player.id}`]);
});

test("someone who is waiting comes before any ghost, and keeps the ending that they asked for", async ({ startServer }) => {
  const server = await startServer();
  await practised(server, await server.guest());
  for (const ends of [undefined, "all"]) {
    const [waiting, player] = await guests(server, 2);
    await ok(waiting.post("/api/queue", { game: "sudoku", ends }));
    const found = await ok(player.post("/api/play"));
    expect(await ok(waiting.get("/api/queue"))).toEqual({ status: "matched", ...found });
    expect(await view(player, found.match_id)).toMatchObject({ ends: ends ?? "first" });
  }
});

test("ghosts are near the player's pace, on a puzzle that they have not seen", async ({ startServer }) => {
  const server = await startServer();
  const [player, ...others] = await guests(server, 4);
  const [, near, nearer] = await Promise.all([20_000, 3000, 5500].map((pace, index) => practised(server, others[index], pace)));
  await practised(server, player, 5000);
  const occasions = [];
  for (let game = 0; game < 3; game++) occasions.push((await playNow(player)).occasion);
  expect(occasions).toEqual([{ kind: "ghosts", of: nearer }, { kind: "ghosts", of: near }, { kind: "bot" }]);
});

test("no stranger is given a brought puzzle, a marked solve, today's daily, or a game that is kept back", async ({ startServer }) => {
  const server = await startServer();
  const [solver, rival, shy, cheat] = await guests(server, 4);
  const { givens } = await ok(solver.post("/api/puzzles?difficulty=easy"));
  const brought = await ok(solver.post("/api/puzzles/import", givens.join("")));
  const matchIds = [
    (await ok(solver.post("/api/matches", { puzzle_id: brought.id }))).id,
    (await startMatch([solver, rival], { puzzle_id: brought.id })).matchId,
    (await ok(solver.post("/api/daily"))).id,
  ];
  for (const id of matchIds) await playSudoku(solver, id);
  for (const id of matchIds) await recorded(server, id);
  await server.sql("UPDATE ghost_runs SET suits = 0");
  const voided = await practised(server, cheat);
  await ok((await makeAdmin(await server.register())).post("/api/admin/actions", { action: "void_match", match_id: voided }));
  const kept = await practised(server, shy);
  await ok(shy.put("/api/me/preferences", { lends_ghosts: false }));
  await server.restart({ vars: { FASTEST_MOVE_MS: 1000 } });
  const { matchId: tooFast } = await race([cheat, rival]);
  await playSudoku(cheat, tooFast);
  await recorded(server, tooFast);

  const stranger = await server.guest();
  expect((await playNow(stranger)).occasion).toEqual({ kind: "bot" });
  await ok(shy.put("/api/me/preferences", { lends_ghosts: true }));
  expect((await playNow(stranger)).occasion).toEqual({ kind: "ghosts", of: kept });
});
