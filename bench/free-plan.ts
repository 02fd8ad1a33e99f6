// What a match uses of the Free plan, in the costliest common case: two new guests, in a new room.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { ok, openLobby, type Player } from "../e2e/support/client.ts";
import { playInTurns } from "../e2e/support/play.ts";
import type { Server } from "../e2e/support/server.ts";
import { allowances, scarcest } from "./lib/allowances.ts";
import { type Figure, show } from "./lib/figure.ts";
import { startMetered, usageOf, usageSoFar } from "./lib/meter.ts";
import { times } from "./lib/races.ts";
import { dailyShares } from "./shares.ts";
import type { Usage } from "./workers/usage.ts";

const MATCHES = 30;
const DATABASE_BYTES = 500e6;
const ROOM_LIFE_SECONDS = 5;
/** A waiting poll keeps its room awake, so a polled match is charged for its whole default time limit. */
const POLLED_MATCH_SECONDS = 600;

type Door = "socket" | "polling";

const CASES: [name: string, door: Door, settings: object][] = [
  ["Sudoku", "socket", { game: "sudoku" }],
  ["Territory", "socket", { game: "territory" }],
  ["Match-3", "socket", { game: "match3", level: "06-short-fuse" }],
  ["Sudoku", "polling", { game: "sudoku" }],
];

export async function* freePlan(): AsyncGenerator<Figure> {
  for (const [name, door, settings] of CASES) {
    await using server = await startMetered({ ROOM_TTL_HOURS: ROOM_LIFE_SECONDS / 3600 });
    await playToExpiry(server, 1, door, settings);
    const bytesBefore = await server.databaseBytes();
    const { moves, used } = await playToExpiry(server, MATCHES, door, settings);
    if (door === "polling") used.awakeMs += MATCHES * POLLED_MATCH_SECONDS * 1000;
    const bytes = ((await server.databaseBytes()) - bytesBefore) / MATCHES;

    const tightest = scarcest(allowances(used));
    const counts = allowances(used).map(({ what, used }) => `${show(used / MATCHES)} ${what}`).join(", ");
    const capacity = `${show((tightest.allowed * MATCHES) / tightest.used)} a day, bound by ${tightest.what}, and ${show(DATABASE_BYTES / bytes)} in all`;
    const kept = `${show(used.rowsInDeletedObjects / MATCHES)} rows dropped at expiry, ${show(bytes)} bytes of D1`;
    yield { what: `${name} by ${door}`, measured: `${capacity}. Each has ${show(moves / MATCHES)} moves: ${counts}, ${kept}` };
  }
  yield* dailyShares();
}

/** Goes on until each room and both its people's objects have deleted themselves, and the sweep has run. */
async function playToExpiry(server: Server, count: number, door: Door, settings: object): Promise<{ moves: number; used: Usage }> {
  let moves = 0;
  const used = await usageOf(server, async () => {
    await times(count, async () => (moves += await playMatch(server, door, settings)));
    while ((await usageSoFar(server)).objectsDeleted < count * 3) await setTimeout(200);
    await server.runScheduled();
  });
  return { moves, used };
}

/** Makes the requests that the app does, from the invite to the stored result. Returns the number of moves. */
async function playMatch(server: Server, door: Door, settings: object): Promise<number> {
  const host = await server.guest();
  const { code } = await openLobby([host], settings);
  for (const path of [`/lobby/${code}`, `/lobby/${code}`, `/api/invites/${code}`]) await ok(server.client().get(path));
  const friend = await server.guest();
  await ok(friend.post(`/api/lobbies/${code}/join`));
  const players = [host, friend];

  const sockets = await Promise.all((door === "socket" ? players : []).map((player) => player.connect(`/ws/lobby/${code}`)));
  await Promise.all(sockets.map((socket) => socket.next("lobby")));
  const { match_id: matchId } = await ok(host.post(`/api/lobbies/${code}/start`));
  const polls = (door === "polling" ? players : []).map((player) => pollToTheEnd(player, code));
  const bySocket = (player: Player, move: object): Promise<unknown> => {
    const socket = sockets[players.indexOf(player)];
    assert(socket);
    socket.send({ type: "move", ...move });
    return socket.next("move_result");
  };
  const moves = await playInTurns(players, matchId, Infinity, door === "socket" ? bySocket : undefined);
  await Promise.all([...polls, ...sockets.map((socket) => socket.next("match_end").then(() => socket.close()))]);
  while ((await server.sql("SELECT 1 FROM matches WHERE id = ?", matchId)).length === 0) await setTimeout(10);
  return moves;
}

async function pollToTheEnd(player: Player, code: string): Promise<void> {
  for (let after = 0; ; ) {
    const { events, seq } = await ok(player.get(`/api/lobbies/${code}/events?after=${after}&wait=25`));
    if (events.some(({ type }: { type: string }) => type === "match_end")) return;
    after = seq;
  }
}
