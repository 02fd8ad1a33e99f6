// Sudoku tournaments in which every racer moves once a second, with a projector watching.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { ok, type Player, startMatch } from "../e2e/support/client.ts";
import { Server } from "../e2e/support/server.ts";
import type { Socket } from "../e2e/support/socket.ts";
import { rightMoves, type SudokuMove } from "../e2e/support/sudoku.ts";
import { type Hall, openTournament } from "../e2e/support/tournament.ts";
import { inProject } from "../scripts/lib/project.ts";
import { allowances, scarcest } from "./lib/allowances.ts";
import { atMost, type Figure, median, show } from "./lib/figure.ts";
import { startMetered, usageOf } from "./lib/meter.ts";
import { times } from "./lib/races.ts";
import { WASM_BYTES_PATH } from "./workers/usage.ts";

const SECONDS = 20;
/** Two players at this pace make as many moves as a percentile needs. */
const SMALL_ROOM_PAUSE_MS = 100;
const SMALL_ROOMS = 5;
const SETTINGS = { difficulty: "hard", time_limit_min: 25, rounds: 1 };
const UNSHARED = { DAILY_SHARES: "off" };

/** Counts bytes and parses nothing, so that the server is what gets measured. */
class Listener {
  bytes = 0;
  onAnswer = (): void => undefined;
  readonly socket: Socket;

  constructor(socket: Socket) {
    this.socket = socket;
    socket.raw.removeAllListeners("message").on("message", (frame: Buffer) => {
      this.bytes += frame.length;
      if (frame.includes('"correct":true')) this.onAnswer();
    });
  }
}

interface Racer {
  board: Listener;
  moves: SudokuMove[];
}

async function sitDown(player: Player, matchId: string): Promise<Racer> {
  const socket = await player.connect(`/ws/match/${matchId}`);
  const { givens } = await socket.next("board_state");
  return { board: new Listener(socket), moves: rightMoves(givens) };
}

/** The time from each move to its answer. */
async function race({ board, moves }: Racer, count: number, everyMs: number, offsetMs: number): Promise<number[]> {
  const [began, waits] = [performance.now() + offsetMs, [] as number[]];
  for (const [index, move] of moves.slice(0, count).entries()) {
    await setTimeout(Math.max(0, began + index * everyMs - performance.now()));
    const sentAt = performance.now();
    await new Promise<void>((resolve) => {
      board.onAnswer = resolve;
      board.socket.send({ type: "move", ...move });
    });
    waits.push(performance.now() - sentAt);
  }
  return waits;
}

/** The racers are spread evenly over each period. */
async function raceAll(racers: Racer[], count: number, everyMs: number): Promise<number[]> {
  return (await Promise.all(racers.map((racer, index) => race(racer, count, everyMs, (index * everyMs) / racers.length)))).flat();
}

async function openSmallRooms(server: Server): Promise<Racer[][]> {
  return times(SMALL_ROOMS, async () => {
    const players = await times(2, () => server.guest());
    const { matchId } = await startMatch(players, SETTINGS);
    return Promise.all(players.map((player) => sitDown(player, matchId)));
  });
}

/** One after another, for as long as a tournament is timed. */
async function playSmallRooms(rooms: Racer[][]): Promise<number[]> {
  const waits = [];
  for (const room of rooms) waits.push(...(await raceAll(room, (SECONDS * 1000) / SMALL_ROOM_PAUSE_MS / SMALL_ROOMS, SMALL_ROOM_PAUSE_MS)));
  return waits;
}

interface Round {
  hall: Hall;
  racers: Racer[];
  channels: Listener[];
}

async function startRound(server: Server, count: number): Promise<Round> {
  const [organiser, entrants] = [await server.guest(), await times(count, () => server.guest())];
  const hall = await openTournament(organiser, entrants, SETTINGS);
  await hall.start();
  const [racers, channels] = [[] as Racer[], [] as Listener[]];
  for (const entrant of entrants) {
    const socket = await entrant.connect(`/ws/tournament/${hall.code}`);
    racers.push(await sitDown(entrant, (await socket.next("tournament")).tournament.your_match_id));
    channels.push(new Listener(socket));
  }
  new Listener(await organiser.connect(`/ws/tournament/${hall.code}`));
  return { hall, racers, channels };
}

const p99 = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.99)] ?? NaN;
const summary = (waits: number[]): string => `${show(p99(waits))} ms, median ${show(median(waits))}`;

export async function* tournaments(): AsyncGenerator<Figure> {
  await using server = await Server.start({ vars: UNSHARED, entry: inProject("bench/workers/weighed.ts") });
  await playSmallRooms((await openSmallRooms(server)).slice(0, 2));
  const idle = await playSmallRooms(await openSmallRooms(server));
  const bytesEach = new Map<number, number>();
  for (const count of [30, 100, 300]) {
    const smallRooms = await openSmallRooms(server);
    const { hall, racers, channels } = await startRound(server, count);
    const listeners = [...channels, ...racers.map(({ board }) => board)];
    for (const listener of listeners) listener.bytes = 0;
    const [waits, beside] = await Promise.all([raceAll(racers, SECONDS, 1000), playSmallRooms(smallRooms)]);
    bytesEach.set(count, listeners.reduce((sum, { bytes }) => sum + bytes, 0) / count / SECONDS);
    assert((await hall.endRound()).standings.every(({ points }: { points: number }) => points > 500));
    await Promise.all(listeners.map(({ socket }) => socket.close()));
    if (count === 30) continue;
    yield atMost(`99th percentile from move to answer with ${count} racers, over a two-player room's meanwhile`, p99(waits) / p99(beside), 3, `${summary(waits)}, against ${summary(beside)}`);
    yield { what: "The same over a two-player room's on the idle server", measured: `${show(p99(waits) / p99(idle))} (against ${summary(idle)})` };
  }
  const [few = NaN, many = NaN] = [bytesEach.get(30), bytesEach.get(300)];
  yield atMost("Bytes to each racer with 300, over those with 30", many / few, 2, `${show(many)} a second against ${show(few)}`);
  yield atMost("MB of Wasm memory after these three tournaments", (await ok(server.client().get(WASM_BYTES_PATH))) / 2 ** 20, 64, "rooms included");
  for (const count of [100, 300]) yield* cost(count);
}

async function* cost(count: number): AsyncGenerator<Figure> {
  await using server = await startMetered(UNSHARED);
  let round: Round | undefined;
  const opening = await usageOf(server, async () => (round = await startRound(server, count)));
  assert(round);
  const { hall, racers } = round;
  const moving = await usageOf(server, () => raceAll(racers, SECONDS, 0));
  const rowsEach = (moving.objectRowsWritten + moving.alarmsSet) / count / SECONDS;
  yield atMost(`Rows written for a move among ${count} racers`, Number(rowsEach.toFixed(1)), 1, rowsEach.toFixed(3));
  const ending = await usageOf(server, async () => {
    await raceAll(racers.map(({ board, moves }) => ({ board, moves: moves.slice(SECONDS) })), Infinity, 0);
    await hall.reach("finished");
  });
  const parts = [opening, moving, ending].map(allowances);
  const total = allowances(opening).map((allowance, index) => ({ ...allowance, used: parts.reduce((sum, part) => sum + (part[index]?.used ?? 0), 0) }));
  const { what, allowed, used } = scarcest(total);
  const detail = total.map((each) => `${show(each.used)} ${each.what}`).join(", ");
  yield { what: `One-round tournaments of ${count} new guests in a day`, measured: `${show(allowed / used)}, bound by ${what}. Each has ${detail}` };
}
