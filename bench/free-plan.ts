// What a match uses of the Free plan, in the costliest common case: two new guests, in a new room.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { ok, openLobby, type Player } from "../e2e/support/client.ts";
import { playInTurns } from "../e2e/support/play.ts";
import type { Server } from "../e2e/support/server.ts";
import { type Figure, show } from "./lib/figure.ts";
import { startMetered, usageOf } from "./lib/meter.ts";
import { times } from "./lib/races.ts";
import type { Usage } from "./workers/usage.ts";

const MATCHES = 30;
const DATABASE_BYTES = 500e6;
const SOCKET_MESSAGES_PER_REQUEST = 20;
const OBJECT_GB = 0.128;
/** A waiting poll keeps its room awake, so a polled match is charged for its whole default time limit. */
const POLLED_MATCH_SECONDS = 600;

type Door = "socket" | "polling";

const CASES: [name: string, door: Door, settings: object][] = [
  ["Sudoku", "socket", { game: "sudoku" }],
  ["Territory", "socket", { game: "territory" }],
  ["Match-3", "socket", { game: "match3", level: "06-short-fuse" }],
  ["Sudoku", "polling", { game: "sudoku" }],
];

/** Each daily allowance, and how much of it was used. */
function budgets(used: Usage): [name: string, allowed: number, used: number][] {
  return [
    ["Worker requests", 100_000, used.workerRequests],
    ["object requests", 100_000, used.objectRequests + used.socketMessages / SOCKET_MESSAGES_PER_REQUEST],
    ["object rows written", 100_000, used.objectRowsWritten + used.alarmsSet],
    ["GB-seconds awake", 13_000, (used.awakeMs / 1000) * OBJECT_GB],
    ["D1 rows written", 100_000, used.d1RowsWritten],
    ["D1 rows read", 5_000_000, used.d1RowsRead],
    ["KV reads", 100_000, used.kvReads],
    ["KV writes", 1000, used.kvWrites],
  ];
}

export async function* freePlan(): AsyncGenerator<Figure> {
  for (const [name, door, settings] of CASES) {
    await using server = await startMetered();
    await playMatch(server, door, settings);
    const bytesBefore = await server.databaseBytes();
    let moves = 0;
    const used = await usageOf(server, () => times(MATCHES, async () => (moves += await playMatch(server, door, settings))));
    if (door === "polling") used.awakeMs += MATCHES * POLLED_MATCH_SECONDS * 1000;
    const bytes = ((await server.databaseBytes()) - bytesBefore) / MATCHES;

    const each = budgets(used).map(([what, allowed, total]) => ({ what, used: total / MATCHES, fits: (allowed * MATCHES) / total }));
    const tightest = each.reduce((a, b) => (a.fits <= b.fits ? a : b));
    const counts = each.map(({ what, used }) => `${show(used)} ${what}`).join(", ");
    const capacity = `${show(tightest.fits)} a day, bound by ${tightest.what}, and ${show(DATABASE_BYTES / bytes)} in all`;
    yield { what: `${name} by ${door}`, measured: `${capacity}. Each has ${show(moves / MATCHES)} moves: ${counts}, ${show(bytes)} bytes of D1` };
  }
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
