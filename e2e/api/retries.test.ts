import path from "node:path";
import { expect, ok, openLobby, test, wrongMove } from "../support/index.ts";
import { guests, race, refused } from "./helpers.ts";

test.use({ serverOptions: { entry: path.join(import.meta.dirname, "../support/unsteady-worker.ts") } });

test("a call that the platform marks as retryable is made again, and a named move still counts once", async ({ server }) => {
  const players = await guests(server, 2);
  const { path, moves } = await race(players);
  await ok(players[0].post(`${path}/moves`, { ...wrongMove(moves[0]), move_id: 1 }, { Lose: "retryable 2" }));
  expect(await ok(players[0].get(path, { Lose: "retryable 1" }))).toMatchObject({ mistakes: 1 });
  for (const Lose of ["retryable 3", "retryable,overloaded 1", "remote 1"]) {
    await refused(players[0].get(path, { Lose }), 503, "unavailable");
  }
});

test("a call that would count twice is not made again", async ({ server }) => {
  const players = await guests(server, 2);
  const { path, moves } = await race(players);
  await refused(players[0].post(`${path}/moves`, wrongMove(moves[0]), { Lose: "retryable 1" }), 503, "unavailable");
  expect(await ok(players[0].get(path))).toMatchObject({ mistakes: 1 });

  const lobby = `/api/lobbies/${(await openLobby([players[0]])).code}`;
  await refused(players[0].post(`${lobby}/bots`, { level: "easy" }, { Lose: "retryable 1" }), 503, "unavailable");
  expect((await ok(players[0].get(lobby))).players).toHaveLength(2);
});
