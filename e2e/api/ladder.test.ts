import { acceptedChallenge, challenge, expect, ok, playSudoku, type Player, test, waitingChallenges } from "../support/index.ts";
import { recorded, refused } from "./helpers.ts";

async function solveAtTheStart(bot: Player, matchId: string) {
  await expect.poll(async () => (await ok(bot.get(`/api/matches/${matchId}`))).counting_down).toBe(false);
  await playSudoku(bot, matchId);
}

test("the built-in bots place a new bot, one after another, and no person's rating or table changes", async ({ startServer }) => {
  const server = await startServer();
  const bot = await server.register({ bot: true });
  await refused((await server.register()).post("/api/ladder", { games: ["sudoku"] }), 403, "account_required");
  await refused(bot.post("/api/ladder", { games: ["chess"] }), 422, "invalid_input", "games");
  const socket = await bot.connect(`/ws/me?user=${bot.id}`);
  await socket.next("ready");
  const enter = () => ok(bot.post("/api/ladder", { games: ["sudoku"] }));
  await enter();
  await enter();
  await waitingChallenges(bot, 1);
  for (const level of ["easy", "medium", "hard"]) {
    const { id, from, is_ladder } = await socket.next("challenge");
    expect([from.username, is_ladder]).toEqual([`bot-${level}-1`, true]);
    await solveAtTheStart(bot, (await ok(bot.post(`/api/challenges/${id}/accept`))).match_id);
  }
  await expect.poll(() => ok(server.client().get("/api/ladder?game=sudoku"))).toMatchObject({
    rungs: [{ rating: 1600 }, { bot: { id: bot.id }, rating: 1248, wins: 3 }, { rating: 1200 }, { rating: 800 }],
    online: [{ id: bot.id }],
  });
  await ok(bot.post("/api/ladder", { games: ["sudoku"] }));
  await waitingChallenges(bot, 0);
  expect(await server.sql("SELECT * FROM ratings")).toEqual([]);
  expect((await ok(server.client().get("/api/ladder?game=territory"))).online).toEqual([]);
  await socket.close();
  await expect.poll(async () => (await ok(server.client().get("/api/ladder"))).online).toEqual([]);
});

test("only bots' matches on the ladder's own terms count, and ten a day between the same two", async ({ startServer }) => {
  const server = await startServer();
  const [one, two, person] = [await server.register({ bot: true }), await server.register({ bot: true }), await server.register()];
  const loseTo = async (winner: Player, settings: object) => {
    const { match_id } = await acceptedChallenge(winner, two, settings);
    await ok(two.post(`/api/matches/${match_id}/resign`));
    await recorded(server, match_id);
  };
  await loseTo(person, { game: "territory" });
  await loseTo(one, { game: "territory", turn_limit_s: 5 });
  expect(await server.sql("SELECT * FROM bot_ratings")).toEqual([]);
  for (let match = 0; match < 11; match++) await loseTo(one, { game: "territory" });
  expect(await server.sql("SELECT wins, losses FROM bot_ratings ORDER BY rating")).toEqual([{ wins: 0, losses: 10 }, { wins: 10, losses: 0 }]);
  expect(await server.sql("SELECT * FROM ratings")).toEqual([]);

  const { code, match_id } = await challenge(person, { username: "bot-easy-1" } as Player, { game: "match3" });
  expect(await ok(person.get(`/api/lobbies/${code}`))).toMatchObject({ match_id, players: [{ user_id: person.id }, { bot_level: "easy" }] });
});
