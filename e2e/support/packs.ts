import { expect } from "@playwright/test";
import { ok, type Player } from "./client.ts";
import { playInTurns } from "./play.ts";
import type { Server } from "./server.ts";

const OPEN_ROW = ". . . . . . .\n";

/** Any moves win it. Levels with different `moves` are different versions. */
export const easyLevel = (name: string, moves = 99) =>
  `name ${name}\nsize 7 7\nmoves ${moves}\nband 90 100\ncolors 3\ngoal color 0 3\ngrid\n${OPEN_ROW.repeat(7)}`;

/** No moves win it, and the box in its corner is walled in by holes. */
export const hardLevel = (name: string, moves = 3) =>
  `name ${name}\nsize 7 7\nmoves ${moves}\nband 45 75\ncolors 5\ngoal color 0 90\ngrid\nB # . . . . .\n# # . . . . .\n${OPEN_ROW.repeat(5)}`;

export const publish = (designer: Player, levels: string[], title = "Caves") => ok(designer.post("/api/packs", { title, levels }));

/** Plays a level to its end, or resigns after so many moves, and waits until that is recorded. */
export async function playLevel(server: Server, player: Player, packId: string, place: number, moves = Infinity): Promise<string> {
  const { id } = await ok(player.post("/api/matches", { pack_id: packId, pack_level: place }));
  await playInTurns([player], id, moves);
  if (moves < Infinity) await ok(player.post(`/api/matches/${id}/resign`));
  await expect.poll(() => server.sql("SELECT id FROM matches WHERE id = ?", id)).toHaveLength(1);
  return id;
}
