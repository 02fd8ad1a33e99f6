// The rows that D1 reads for a page, as the tables grow tenfold.
import assert from "node:assert/strict";
import { ok } from "../e2e/support/client.ts";
import type { Server } from "../e2e/support/server.ts";
import { atMost, type Figure, show } from "./lib/figure.ts";
import { startMetered, usageOf } from "./lib/meter.ts";

const USERS = 100_000;
const MATCHES = 1_000_000;
const ROWS_PER_STATEMENT = 50_000;
/** A deep page also reads counts of ratings, and the people above it who share its first rating. */
const DEEP_LEADERBOARD_ROWS = 400;

/** Each with the number of entries that it must list. `user1` plays every tenth match, so their history grows too. */
const PAGES: [name: string, path: string, entries?: number][] = [
  ["the leaderboard", "/api/leaderboard", 50],
  ["the leaderboard at offset 9,000", "/api/leaderboard?offset=9000", 50],
  ["a profile", "/api/users/user1"],
  ["a history", "/api/users/user1/matches", 20],
  ["a history at offset 9,000", "/api/users/user1/matches?offset=9000", 20],
  ["a rating chart", "/api/users/user1/ratings", 200],
];

export async function* queries(): AsyncGenerator<Figure> {
  await using server = await startMetered();
  await grow(server, 0, 0.1);
  const tenth = await rowsRead(server);
  await grow(server, 0.1, 1);
  const whole = await rowsRead(server);
  for (const [index, [name]] of PAGES.entries()) {
    const what = `Rows read for ${name} with ${show(USERS)} users and ${show(MATCHES)} matches`;
    const limit = name.includes("leaderboard at") ? DEEP_LEADERBOARD_ROWS : (tenth[index] ?? NaN);
    yield atMost(what, whole[index] ?? NaN, limit, `${tenth[index]} with a tenth of each`);
  }
}

async function rowsRead(server: Server): Promise<number[]> {
  const counts: number[] = [];
  for (const [, path, entries] of PAGES) {
    const used = await usageOf(server, async () => assert.equal((await ok(server.client().get(path))).length, entries));
    assert(used.d1RowsRead > 0);
    counts.push(used.d1RowsRead);
  }
  return counts;
}

/** Fills the tables from one fraction of their full size to another. */
async function grow(server: Server, from: number, to: number): Promise<void> {
  const insert = async (size: number, statement: string): Promise<void> => {
    for (let done = size * from; done < size * to; done += ROWS_PER_STATEMENT) {
      const numbers = "WITH RECURSIVE numbers (n) AS (SELECT CAST(?1 AS INTEGER) UNION ALL SELECT n + 1 FROM numbers WHERE n < ?2)";
      await server.sql(`${numbers} ${statement} FROM numbers`, done + 1, Math.min(done + ROWS_PER_STATEMENT, size * to));
    }
  };
  const [matchId, anyone] = ["printf('%040d', n)", `2 + n * 7919 % ${USERS * to - 1}`];
  const player = (seat: number, user: string, result: string): string =>
    `INSERT INTO match_players (match_id, seat, user_id, game, ended_at, place, result, score, elo_before, elo_after)
     SELECT ${matchId}, ${seat}, 'id' || (${user}), 'sudoku', n, ${seat}, '${result}', 40, 1200, 1216`;

  await insert(
    USERS,
    `INSERT INTO users (id, username, display_name, kind, created_at, seen_at)
     SELECT 'id' || n, 'user' || n, 'user' || n, 'account', n, n`,
  );
  await insert(USERS, "INSERT INTO ratings SELECT 'id' || n, 'sudoku', 800 + n * 31 % 1200, 10, 10, 0, 20");
  await insert(
    MATCHES,
    `INSERT INTO matches (id, game, mode, reason, difficulty, cells_given, record)
     SELECT ${matchId}, 'sudoku', 'ranked', 'completed', 'easy', 40, '{}'`,
  );
  await insert(MATCHES, player(1, `iif(n % 10 = 0, 1, 2 + n % ${USERS * to - 1})`, "win"));
  await insert(MATCHES, player(2, anyone, "loss"));
}
