// Plays a match to its end for one player.
import { expect } from "@playwright/test";
import { ok, type Player } from "./client.ts";
import type { Server } from "./server.ts";

/** Makes any legal move whenever it is the player's turn, until they can make no more. Not for Sudoku. */
export async function playAnyhow(player: Player, matchId: string): Promise<any> {
  const path = `/api/matches/${matchId}`;
  for (;;) {
    const state = await ok(player.get(path));
    if (state.status === "finished" || state.legal_moves.length === 0) return state;
    if (state.game === "match3") await ok(player.post(`${path}/moves`, state.legal_moves[0]));
    else if (state.current_player === state.your_seat) await ok(player.post(`${path}/moves`, { cell: state.legal_moves[0] }));
    else await ok(player.get(`${path}/events?after=${state.seq}&wait=25`));
  }
}

/** Rewrites a recorded match as if its moves had come at even steps, and any solve had taken that long. */
export async function slowDown(server: Server, matchId: string, msPerMove: number): Promise<void> {
  await expect.poll(() => server.sql("SELECT id FROM matches WHERE id = ?", matchId)).toHaveLength(1);
  const record = JSON.parse((await server.sql("SELECT record FROM matches WHERE id = ?", matchId))[0].record);
  for (const [index, step] of record.steps.entries()) step[0] = (index + 1) * msPerMove;
  const total = record.steps.length * msPerMove;
  for (const place of record.result.places) if ("solve_time_ms" in place) place.solve_time_ms = total;
  record.result.ended_at = (record.started_at + total) / 1000;
  await server.sql("UPDATE matches SET record = ? WHERE id = ?", JSON.stringify(record), matchId);
  for (const table of ["match_players", "ghost_runs"]) {
    await server.sql(`UPDATE ${table} SET solve_time_ms = ? WHERE match_id = ? AND solve_time_ms IS NOT NULL`, total, matchId);
  }
}
