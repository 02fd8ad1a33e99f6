// Deep pages are found by counts and numbers that the database keeps. They must agree with plain counting.
import { cpSync } from "node:fs";
import { expect, ok, type Player, type Server, startMatch, test } from "../support/index.ts";
import { recorded } from "./helpers.ts";

const NUMBERS = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 300)";

async function expectPages(server: Server, path: string, key: string, everything: string[]): Promise<void> {
  const offsets = everything.length > 20 ? [0, 1, 7, 31, 32, 100, 211, everything.length - 1] : [...everything.keys()];
  for (const offset of [...offsets, everything.length, 100_000]) {
    const page = await ok(server.client().get(`${path}?limit=9&offset=${offset}`));
    expect(page.map((entry: any) => entry[key]), `offset ${offset}`).toEqual(everything.slice(offset, offset + 9));
  }
}

test("a leaderboard's pages agree with counting, as ratings change and people are banned or erased", async ({ startServer }) => {
  const server = await startServer();
  await server.sql(`${NUMBERS} INSERT INTO users (id, username, display_name, kind, created_at, seen_at)
                    SELECT n, 'user' || n, '', 'account', 1, 1 FROM numbers`);
  for (const change of [
    `${NUMBERS} INSERT INTO ratings SELECT n, 'sudoku', n * n % 170 * 3 - 100, 0, 0, 0, n % 30 FROM numbers`,
    "UPDATE users SET status = iif(id % 2, 'banned', 'erased') WHERE id % 13 = 1",
    "UPDATE ratings SET rating = rating + user_id % 40, ranked_matches = user_id % 17",
    "DELETE FROM ratings WHERE user_id % 11 = 0",
    "UPDATE users SET status = 'active' WHERE status = 'banned'",
  ]) {
    await server.sql(change);
    const listed = await server.sql(`SELECT username FROM ratings JOIN users ON id = user_id
                                     WHERE ranked_matches > 0 AND status = 'active' ORDER BY rating DESC, user_id`);
    await expectPages(server, "/api/leaderboard", "username", listed.map(({ username }) => username));
  }
});

test("a history's pages stay in order when a result comes late, and when a guest's matches are merged in", async ({ startServer }) => {
  const server = await startServer();
  const [account, rival] = [await server.register(), await server.guest()];
  const play = async (player: Player) => {
    const { matchId } = await startMatch([player, rival], { game: "territory" });
    await ok(rival.post(`/api/matches/${matchId}/resign`));
    await recorded(server, matchId);
    return matchId;
  };
  const played = [await play(account)];
  const guest = await server.guest();
  for (const player of [guest, account, guest, account]) played.unshift(await play(player));
  await ok(guest.post("/api/auth/login", { username: account.username, password: account.password }));
  played.unshift(await play(account));

  await server.sql("INSERT INTO matches (id, game, mode, reason, record) VALUES ('late', 'territory', 'casual', 'resigned', '{}')");
  await server.sql(`INSERT INTO match_players (match_id, seat, user_id, game, ended_at, place, result, score)
                    SELECT 'late', 1, user_id, game, ended_at + 1, 1, 'win', 0 FROM match_players WHERE match_id = ? AND user_id = ?`, played[3], account.id);
  await expectPages(server, `/api/users/${account.username}/matches`, "match_id", played.toSpliced(3, 0, "late"));
});

test("the matches and ratings of release 0.1.0 are numbered and counted by its upgrade", async ({ startServer }, info) => {
  cpSync("e2e/releases/0.1.0", info.outputPath("data"), { recursive: true });
  const server = await startServer({ data: info.outputPath("data") });
  const column = async (query: string) => (await server.sql(query)).map((row) => Object.values<string>(row)[0]);
  const [counted] = await server.sql("SELECT sum(matches) AS matches, min(players) > 0 AS has_players FROM daily_activity WHERE game = 'sudoku'");
  expect(counted).toEqual({ matches: (await column("SELECT id FROM matches WHERE game = 'sudoku'")).length, has_players: 1 });

  const ranked = await column("SELECT username FROM ratings JOIN users ON id = user_id WHERE game = 'sudoku' AND ranked_matches > 0 ORDER BY rating DESC, id");
  expect(ranked.length).toBeGreaterThan(1);
  await expectPages(server, "/api/leaderboard", "username", ranked);
  const history = await column(`SELECT match_id FROM match_players JOIN users ON id = user_id WHERE username = '${ranked[0]}' ORDER BY ended_at DESC`);
  await expectPages(server, `/api/users/${ranked[0]}/matches`, "match_id", history);
});
