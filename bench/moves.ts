// Gridhall's moves against a bare Durable Object's, taking turns so that both meet the same machine.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { Server } from "../e2e/support/server.ts";
import { inProject } from "../scripts/lib/project.ts";
import { atLeast, atMost, type Figure, median, show } from "./lib/figure.ts";
import { finish, movesIn, openTable, playOut, type Race, type Table, times, verify, Viewer } from "./lib/races.ts";

const ROOMS = 100;
const ROUNDS = 7;
const TIMED_RACES = 15;

export async function* moves(): AsyncGenerator<Figure> {
  await using gridhall = await Server.start();
  await using bare = await Server.start({ entry: inProject("bench/workers/bare-room.ts") });
  const tables = await times(ROOMS, () => openTable(gridhall, 2));
  const twins = new Map(tables.map((table) => [table, `/ws/match/${randomUUID()}`]));
  const startBoth = async (table: Table): Promise<[Race, Race]> => {
    const ours = await table();
    return [ours, await imitate(ours, bare, twins.get(table) ?? "")];
  };

  const rounds = await times(ROUNDS + 1, async () => {
    const pairs = await Promise.all(tables.map(startBoth));
    const rates = { ours: await rateOf(pairs.map(([ours]) => ours)), theirs: await rateOf(pairs.map(([, theirs]) => theirs)) };
    await Promise.all(pairs.map(compareAndFinish));
    return rates;
  });
  // The first round warms both up.
  const warm = rounds.slice(1);
  const ratios = warm.map(({ ours, theirs }) => ours / theirs);
  const [ourRate, theirRate] = [median(warm.map(({ ours }) => ours)), median(warm.map(({ theirs }) => theirs))];
  const spread = `rounds from ${show(Math.min(...ratios))} to ${show(Math.max(...ratios))}`;
  const rates = `${show(ourRate)} against ${show(theirRate)}; ${spread}`;
  yield atLeast(`Moves a second over ${ROOMS} rooms, against the bare object`, median(ratios), 0.9, rates);

  const [table] = tables;
  assert(table);
  const delays = (await times(TIMED_RACES, async () => delaysOf(await startBoth(table)))).flat();
  const [ourDelay, theirDelay] = [median(delays.map(([ours]) => ours)), median(delays.map(([, theirs]) => theirs))];
  const detail = `${show(ourDelay)} ms against ${show(theirDelay)} ms, over ${delays.length} moves`;
  yield atMost("Median time from a move to the opponent, against the bare object", ourDelay / theirDelay, 1.15, detail);
}

/** The same players and moves, in the bare object. */
async function imitate({ players, moves }: Race, bare: Server, path: string): Promise<Race> {
  const twins = await times(players.length, async () => new Viewer(await bare.client().openSocket(path)));
  return { players: twins, spectators: [], moves, end: () => Promise.resolve() };
}

async function rateOf(races: Race[]): Promise<number> {
  const start = performance.now();
  await Promise.all(races.map(playOut));
  return movesIn(races) / ((performance.now() - start) / 1000);
}

/** Makes one move at a time, in each race in turn. */
async function delaysOf(pair: [Race, Race]): Promise<[number, number][]> {
  const delays: [number, number][] = [];
  for (const move of pair[0].moves) {
    for (const seat of [0, 1]) {
      const time = async ({ players }: Race): Promise<number> => {
        const start = performance.now();
        players[seat]?.send(move);
        await players[1 - seat]?.hear(delays.length + 1);
        const delay = performance.now() - start;
        await players[seat]?.hear(delays.length + 1);
        return delay;
      };
      delays.push([await time(pair[0]), await time(pair[1])]);
    }
  }
  await compareAndFinish(pair);
  return delays;
}

async function compareAndFinish([ours, theirs]: [Race, Race]): Promise<void> {
  const shapes = ({ players }: Race): Set<string> =>
    new Set(players[0]?.frames.map((frame) => Object.keys(frame).sort().join()));
  assert.equal(verify(ours), verify(theirs));
  assert.deepEqual(shapes(ours), shapes(theirs));
  await Promise.all([finish(ours), finish(theirs)]);
}
