import { ok, type Player } from "./client.ts";
import { ADMIN_KEY } from "./server.ts";

export async function makeAdmin(player: Player): Promise<Player> {
  await ok(player.post("/api/admin/role", { key: ADMIN_KEY }));
  return player;
}
