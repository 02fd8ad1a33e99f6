import { expect, ok, type Player, startMatch, test } from "../support/index.ts";
import { guests, recorded } from "./helpers.ts";

const unfinished = (player: Player) => ok(player.get("/api/me/matches"));

async function practise(player: Player): Promise<string> {
  const puzzle = await ok(player.post("/api/puzzles?difficulty=easy"));
  return (await ok(player.post("/api/matches", { puzzle_id: puzzle.id, practice: true }))).id;
}

test("the list has every match that the caller can still move in, and says whose turn it is", async ({ server }) => {
  const [ada, bo] = await guests(server, 2);
  const [older, newer] = [await practise(ada), await practise(ada)];
  const { code, matchId } = await startMatch([bo, ada], { game: "territory" });
  expect(await unfinished(ada)).toEqual([
    ...[newer, older].map((id) => ({ match_id: id, game: "sudoku", your_turn: true, code: null, occasion: null, deadline: null, is_slow: false, opponents: [] })),
    { match_id: matchId, game: "territory", your_turn: false, code, occasion: null, deadline: null, is_slow: false, opponents: [expect.anything()] },
  ]);
  expect(await unfinished(bo)).toMatchObject([{ match_id: matchId, your_turn: true }]);

  for (const id of [newer, matchId]) await ok(ada.post(`/api/matches/${id}/resign`));
  expect(await unfinished(ada)).toMatchObject([{ match_id: older }]);
  await recorded(server, newer);
  expect(await server.sql("SELECT id FROM rooms WHERE solo_player_id = ?", ada.id)).toHaveLength(1);
});

test("a guest's practice game follows them into their account", async ({ server }) => {
  const [guest, account] = [await server.guest(), await server.register()];
  const id = await practise(guest);
  await ok(guest.post("/api/auth/login", { username: account.username, password: account.password }));
  expect(await unfinished(account)).toMatchObject([{ match_id: id }]);
});
