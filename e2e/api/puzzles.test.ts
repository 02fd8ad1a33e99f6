import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, ok, playSudoku, solve, startMatch, test } from "../support/index.ts";
import { guests, recorded, refused } from "./helpers.ts";

const newPuzzle = (player, difficulty = "easy") => ok(player.post(`/api/puzzles?difficulty=${difficulty}`));
const importing = (player, text, query = "") => player.post(`/api/puzzles/import${query}`, text);

test("puzzles come at the grade asked for, without their solution", async ({ server }) => {
  const player = await server.guest();
  for (const difficulty of ["easy", "medium", "hard", "expert"]) {
    const puzzle = await newPuzzle(player, difficulty);
    expect(Object.keys(puzzle)).toEqual(["id", "difficulty", "givens", "created_at"]);
    expect(await ok(player.get(`/api/puzzles/${puzzle.id}`))).toEqual(puzzle);
    expect(await ok(importing(player, puzzle.givens.join("")))).toMatchObject({ difficulty, givens: puzzle.givens });
  }
  for (const difficulty of ["beyond", "nope"]) await refused(player.post(`/api/puzzles?difficulty=${difficulty}`), 422, "invalid_input", "difficulty");
  await refused(player.get("/api/puzzles/nope"), 404, "not_found");
});

test("each way that an import can fail has its own code", async ({ server }) => {
  const player = await server.guest();
  const [first, second] = [(await newPuzzle(player)).givens, (await newPuzzle(player)).givens];
  const blank = first.indexOf(0);
  await refused(importing(player, first.with(blank, (solve(first)[blank] % 9) + 1).join("")), 422, "no_solution");
  await refused(importing(player, `123${"0".repeat(78)}`), 422, "many_solutions");
  for (const text of ["", "a shopping list", new Uint8Array([0xff, 0x00, 0x80])]) await refused(importing(player, text), 422, "unreadable_puzzle");
  const full = await importing(player, solve(first).join(""));
  expect([full.status, full.body]).toMatchObject([422, { code: "unreadable_puzzle", detail: expect.stringContaining("already full") }]);

  const both = `${first.join("")}\r\n${second.join("")}`;
  await refused(importing(player, both), 422, "several_puzzles");
  await refused(importing(player, both, "?index=2"), 422, "invalid_input", "index");
  expect((await ok(importing(player, both, "?index=1"))).givens).toEqual(second);
});

test("a whole number with a fraction of zero is an integer, in a query, a body and a frame", async ({ server }) => {
  const [player, other] = await guests(server, 2);
  const { givens } = await newPuzzle(player);
  const puzzle = await ok(importing(player, givens.join(""), "?index=0.0"));
  const { matchId } = await startMatch([player, other], { puzzle_id: puzzle.id });
  const cell = givens.indexOf(0);
  const move = `{"type": "move", "cell": ${cell}.0, "value": ${solve(givens)[cell]}.0, "move_id": 8.0}`;
  expect(await ok(player.post(`/api/matches/${matchId}/moves`, move))).toMatchObject({ type: "move_result", move_id: 8 });
  const socket = await other.connect(`/ws/match/${matchId}`);
  socket.send(move);
  expect(await socket.next("move_result")).toMatchObject({ move_id: 8 });
});

const FORMATS = "../shared/data/sudoku/formats";

test("every reference layout imports as the same puzzle", async ({ server }) => {
  test.skip(!existsSync(FORMATS), "the reference data is not here");
  const player = await server.guest();
  const expected = readFileSync(`${FORMATS}/line-zeros.txt`, "utf8").trim();
  for (const file of readdirSync(FORMATS)) {
    expect((await ok(importing(player, readFileSync(`${FORMATS}/${file}`), "?index=0"))).givens.join(""), file).toBe(expected);
  }
});

test("a puzzle is played solo, never rated, or raced casually", async ({ server }) => {
  const [player, other] = [await server.register(), await server.register()];
  const puzzle = await newPuzzle(player);
  const solo = await player.post("/api/matches", { puzzle_id: puzzle.id, mode: "ranked" });
  expect([solo.status, solo.body]).toMatchObject([201, { puzzle_id: puzzle.id, mode: "casual", status: "active" }]);
  await playSudoku(player, solo.body.id);
  await recorded(server, solo.body.id);
  expect(await ok(player.get("/api/me"))).toMatchObject({ elo_rating: 1200, wins: 0, rooms: [] });

  await refused(player.post("/api/lobbies", { puzzle_id: puzzle.id, mode: "ranked" }), 422, "invalid_input", "puzzle_id");
  const { matchId } = await startMatch([player, other], { puzzle_id: puzzle.id });
  expect(await ok(other.get(`/api/matches/${matchId}`))).toMatchObject({ givens: puzzle.givens, hints_allowed: false });
});

test("the daily puzzle is the same for all, tried once, and hidden while it counts", async ({ startServer }) => {
  const server = await startServer();
  const [solver, quitter] = await guests(server, 2);
  const [first, again, other] = await Promise.all([solver, solver, quitter].map((player) => ok(player.post("/api/daily"))));
  expect(again.id).toBe(first.id);
  const view = await ok(solver.get(`/api/matches/${first.id}`));
  expect(await ok(quitter.get(`/api/matches/${other.id}`))).toMatchObject({ givens: view.givens, hints_allowed: false });

  await playSudoku(solver, first.id);
  await ok(quitter.post(`/api/matches/${other.id}/resign`));
  for (const { id } of [first, other]) await recorded(server, id);
  expect(await ok(quitter.post("/api/daily"))).toMatchObject({ id: other.id, status: "finished" });
  expect(await ok(quitter.get("/api/daily"))).toMatchObject({
    table: [{ rank: 1, user: { id: solver.id }, mistakes: 0 }],
    attempt: { finished: true, solve_time_ms: null },
  });
  await refused(quitter.get(`/api/matches/${first.id}/replay`), 409, "still_counts");
  expect(await server.sql("SELECT id FROM puzzles")).toEqual([]);
});
