// How much of the Free plan's day a spendthrift gets, by the runtime's own counts and not by Gridhall's.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { type Client, ok, openLobby, type Player, type Reply, startMatch } from "../e2e/support/client.ts";
import { playInTurns } from "../e2e/support/play.ts";
import { Server } from "../e2e/support/server.ts";
import { inProject } from "../scripts/lib/project.ts";
import { allowances, scarcest } from "./lib/allowances.ts";
import { atMost, type Figure, show } from "./lib/figure.ts";
import { startMetered, usageOf } from "./lib/meter.ts";
import { times } from "./lib/races.ts";

const CLASS_SIZE = 100;
const ROUNDS = 5;
const BOT_MOVES = 8;

/** The hourly limits only slow a spendthrift down, so they are lifted to fit a day into minutes. */
const HURRIED = {
  vars: Object.fromEntries(["GUESTS", "ROOMS", "ACCOUNT_ROOMS"].map((rule) => [`LIMIT_${rule}`, "1000000/3600"])),
  limits: Object.fromEntries(["ADDRESS_LIMIT", "ACCOUNT_LIMIT"].map((name) => [name, { limit: 1e6, period: 60 as const }])),
};

const unwinnable = (moves: number): object => ({
  game: "match3",
  level_text: `size 7 7\nmoves ${moves}\ncolors 6\ngoal color 0 1000000\ngrid\n${". . . . . . .\n".repeat(7)}`,
});

/** Each makes one more round of its kind, and fails with `daily_share_spent` in the end. */
const WAYS: Record<string, (spender: Player) => Promise<unknown>> = {
  "reading deep pages": (spender) => ok(spender.get("/api/leaderboard?limit=200&offset=4000")),
  "starting and resigning": startAndResign,
  "rooms of bots": watchBots,
  "999-move levels": async (spender) => {
    const matchId = await startWithBots(spender, unwinnable(999), 1);
    await playInTurns([spender], matchId);
    await spender.post(`/api/matches/${matchId}/resign`);
  },
  "opening and closing sockets": async (spender) => {
    const { code } = await openLobby([spender]);
    await times(200, async () => {
      const socket = await spender.connect(`/ws/lobby/${code}`);
      const first = await socket.next();
      await socket.close();
      assert.notEqual(first.type, "error", first.code);
    });
  },
  "polls that wait": async (spender) => {
    const lobbies = await times(40, () => openLobby([spender]));
    const wait = async ({ code }: { code: string }): Promise<unknown> => {
      const { seq } = await ok(spender.get(`/api/lobbies/${code}/events`));
      return ok(spender.get(`/api/lobbies/${code}/events?after=${seq}&wait=25`));
    };
    await times(5, () => Promise.all(lobbies.map(wait)));
  },
};

export async function* dailyShares(): AsyncGenerator<Figure> {
  for (const [way, spend] of Object.entries(WAYS)) {
    await using server = await startHurried();
    await fillLeaderboard(server);
    const spender = await server.guest();
    yield await shareOf(server, `one guest by ${way}`, 5, () => untilRefused(() => spend(spender)));
  }
  await using hurried = await startHurried();
  yield await shareOf(hurried, "one address, by new guests who start and resign", 50, () => spendAddress(hurried.client()));
  await using usual = await startMetered();
  yield await shareOf(usual, `a class of ${CLASS_SIZE} at one address, which finished ${ROUNDS} rounds of Sudoku`, 50, () => playRounds(usual.client()));
}

function startHurried(): Promise<Server> {
  return Server.start({ ...HURRIED, entry: inProject("bench/workers/metered.ts") });
}

async function shareOf(server: Server, who: string, limit: number, work: () => Promise<unknown>): Promise<Figure> {
  const shared = allowances(await usageOf(server, work)).filter(({ what }) => !what.endsWith("requests"));
  const { what, used, allowed } = scarcest(shared);
  return atMost(`Percent of the day for ${who}`, (used / allowed) * 100, limit, `${show(used)} ${what}`);
}

async function untilRefused(round: () => Promise<unknown>): Promise<void> {
  try {
    for (;;) await round();
  } catch (error) {
    assert.match(String(error), /daily_share_spent|Unexpected server response: 429/);
  }
}

async function fillLeaderboard(server: Server): Promise<void> {
  const numbers = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 5000)";
  await server.sql(`${numbers} INSERT INTO users (id, username, display_name, kind, created_at, seen_at) SELECT n, n, n, 'account', n, n FROM numbers`);
  await server.sql(`${numbers} INSERT INTO ratings SELECT n, 'sudoku', 800 + n % 1200, 1, 0, 0, 1 FROM numbers`);
}

async function startWithBots(host: Player, settings: object, bots: number): Promise<string> {
  const { code } = await openLobby([host], settings);
  await times(bots, () => ok(host.post(`/api/lobbies/${code}/bots`, { level: "easy" })));
  return (await ok(host.post(`/api/lobbies/${code}/start`))).match_id;
}

async function startAndResign(spender: Player): Promise<Reply> {
  return ok(spender.post(`/api/matches/${await startWithBots(spender, { game: "territory" }, 1)}/resign`));
}

/** Starts all the rooms that it can, and stays in each until its bots have made every move. */
async function watchBots(spender: Player): Promise<void> {
  const matchIds = [await startWithBots(spender, unwinnable(BOT_MOVES), 3)];
  await untilRefused(async () => matchIds.push(await startWithBots(spender, unwinnable(BOT_MOVES), 3)));
  const slowestMoveMs = 7500;
  await setTimeout(BOT_MOVES * slowestMoveMs);
  for (const matchId of matchIds) await spender.post(`/api/matches/${matchId}/resign`);
}

function spendAddress(client: Client): Promise<void> {
  return untilRefused(async () => {
    const guest = await client.guest();
    await untilRefused(() => startAndResign(guest));
  });
}

/** Every pair gets a new room in each round, and both fill their grids but for the loser's last digit. */
async function playRounds(client: Client): Promise<void> {
  const pupils = await times(CLASS_SIZE, () => client.guest());
  const playPair = async (pair: Player[]): Promise<void> => {
    const { code, matchId } = await startMatch(pair, { game: "sudoku" });
    const sockets = await Promise.all(pair.map((pupil) => pupil.connect(`/ws/lobby/${code}`)));
    await playInTurns(pair, matchId, Infinity, (pupil, move) => {
      const socket = sockets[pair.indexOf(pupil)];
      assert(socket);
      socket.send({ type: "move", ...move });
      return socket.next("move_result");
    });
    await Promise.all(sockets.map((socket) => socket.next("match_end").then(() => socket.close())));
  };
  for (let round = 0; round < ROUNDS; round++) {
    const pairs = Array.from({ length: CLASS_SIZE / 2 }, (_, index) => pupils.slice(index * 2, index * 2 + 2));
    await Promise.all(pairs.map(playPair));
  }
}
