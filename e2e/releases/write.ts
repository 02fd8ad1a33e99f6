// Plays on the last build, and keeps its data folder here under this version's name, with what that folder must answer.
// Run it when a release changes how anything is stored: node e2e/releases/write.ts
import { existsSync } from "node:fs";
import { glob, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect } from "@playwright/test";
import { ok, openLobby, type Player, startMatch } from "../support/client.ts";
import { easyLevel, hardLevel, playLevel, publish } from "../support/packs.ts";
import { playInTurns } from "../support/play.ts";
import { challenge, relate } from "../support/rivals.ts";
import { Server } from "../support/server.ts";
import { rightMoves } from "../support/sudoku.ts";
import { openTournament } from "../support/tournament.ts";
import { type Exchange, LASTING, type Script } from "./script.ts";

const { version } = JSON.parse(await readFile("package.json", "utf8"));
const data = path.join(import.meta.dirname, version);
if (existsSync(data)) throw new Error(`${data} exists, and a released folder never changes.`);

const server = await Server.start({ data, vars: { ...LASTING, MAX_LOG_RECORDS: 40, MIN_TIME_LIMIT_MINUTES: 0.1 } });
const [first, second] = [await server.register({ username: "first" }), await server.register({ username: "second" })];
const [guest, third] = [await server.guest("Gäst 訪客"), await server.guest()];
const pair = [first, second];
const exchanges: Exchange[] = [];

/** What depends on the clock or the port is left out. */
const VOLATILE = new Set(["server_time", "seq", "present", "away", "host_id", "invite_url"]);

async function keep(player: Player, path: string): Promise<void> {
  const reply = JSON.parse((await player.get(path)).text, (key, value) => (VOLATILE.has(key) ? undefined : value));
  exchanges.push({ as: player.id, path, status: 200, reply });
}

const recorded = (id: string) => expect.poll(() => server.sql("SELECT 1 FROM matches WHERE id = ?", id)).toHaveLength(1);

// A ranked match of each game, on one link, whose log is folded on the way.
const { code } = await openLobby(pair, { mode: "ranked" });
for (const settings of [{ game: "sudoku", difficulty: "easy" }, { game: "territory", turn_limit_s: 600 }, { game: "match3" }]) {
  await ok(first.patch(`/api/lobbies/${code}`, settings));
  await ok(second.post(`/api/lobbies/${code}/ready`));
  const { match_id: id } = await ok(first.post(`/api/lobbies/${code}/start`));
  await playInTurns(pair, id);
  await recorded(id);
  await keep(guest, `/api/matches/${id}/replay`);
  await keep(guest, `/api/leaderboard?game=${settings.game}`);
  await keep(guest, `/api/users/first/ratings?game=${settings.game}`);
}
for (const path of [`/api/lobbies/${code}`, "/api/users/first", "/api/users/first/matches"]) await keep(first, path);

// Games without a clock, which can go on at any later date.
const duel = await startMatch([guest, third], { game: "territory", turn_limit_s: null });
await playInTurns([guest, third], duel.matchId, 5);
await keep(guest, `/api/matches/${duel.matchId}`);
const [cell] = (await ok(guest.get(`/api/matches/${duel.matchId}`))).legal_moves;
exchanges.push({ as: guest.id, path: `/api/matches/${duel.matchId}/moves`, send: { cell }, status: 200, reply: { move_number: 11 } });

const puzzle = await ok(guest.post("/api/puzzles?difficulty=hard"));
const practice = `/api/matches/${(await ok(guest.post("/api/matches", { puzzle_id: puzzle.id, mode: "casual", practice: true }))).id}`;
const [made, next] = rightMoves(puzzle.givens);
const answer = await ok(guest.post(`${practice}/moves`, { ...made, move_id: "once" }));
await keep(guest, `/api/puzzles/${puzzle.id}`);
await keep(guest, practice);
exchanges.push({ as: guest.id, path: `${practice}/moves`, send: { ...made, move_id: "once" }, status: 200, reply: answer });
exchanges.push({ as: guest.id, path: `${practice}/moves`, send: next, status: 200, reply: { correct: true } });

await ok(guest.post("/api/game", { roomId: "kept" }));
await keep(guest, "/api/game?roomId=kept");

// A follow, and a challenge that will have expired.
await relate(first, second, "following");
await challenge(second, first, { game: "territory", turn_limit_days: 3 });
await keep(first, "/api/me/relations");

// A pack with a counted play, a finished tournament, and one between its rounds.
const pack = await publish(first, [easyLevel("Erste Höhle"), hardLevel("洞窟")]);
await playLevel(server, guest, pack.id, 0);
await keep(guest, `/api/packs/${pack.id}`);
await keep(first, `/api/packs/${pack.id}/report`);
for (const rounds of [1, 2]) {
  const hall = await openTournament(first, [second, guest], { rounds });
  await hall.start().then(hall.endRound);
  await hall.reach(rounds === 1 ? "finished" : "between");
  await keep(guest, hall.path);
  if (rounds === 2) exchanges.push({ as: first.id, path: `${hall.path}/start`, send: {}, status: 200, reply: { round: 2 } });
}

// A tripped limit, in its counter and in KV.
const blocked = server.client();
for (const status of [201, 429]) expect((await blocked.post("/api/auth/guest")).status).toBe(status);

// A result that D1 has not taken yet, and a race whose clock runs out while the server is down.
await server.sql("CREATE TRIGGER outage BEFORE INSERT ON matches BEGIN SELECT RAISE(ABORT, 'outage'); END");
const owed = await startMatch([guest, third], { game: "match3" });
await playInTurns([guest, third], owed.matchId, 2);
await ok(third.post(`/api/matches/${owed.matchId}/resign`));
await keep(guest, `/api/matches/${owed.matchId}/replay`);
const cut = await startMatch([guest, third], { time_limit_min: 0.1 });
await playInTurns([guest], cut.matchId, 3);
const result = { reason: "time_up", winner_id: guest.id };
exchanges.push({ as: guest.id, path: `/api/matches/${cut.matchId}`, status: 200, reply: { result } });
await server.kill();

await rm(path.join(data, "run"), { recursive: true });
for await (const file of glob(`${data}/**/*.sqlite`)) {
  // Closing folds the write-ahead log into the file.
  const database = new DatabaseSync(file);
  database.exec("DROP TRIGGER IF EXISTS outage");
  database.close();
}
const script: Script = {
  cookies: Object.fromEntries([first, second, guest].map(({ id, cookie }) => [id, cookie])),
  login: { username: first.username, password: first.password! },
  blockedAddress: blocked.address,
  exchanges,
  resultsOwed: [owed.matchId, cut.matchId],
};
await writeFile(path.join(data, "script.json"), `${JSON.stringify(script)}\n`);
