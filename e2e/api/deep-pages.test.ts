// Deep pages are found by counts and numbers that the database keeps. They must agree with plain counting.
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
