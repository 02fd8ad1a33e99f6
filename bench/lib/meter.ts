import { ok } from "../../e2e/support/client.ts";
import { Server } from "../../e2e/support/server.ts";
import { inProject } from "../../scripts/lib/project.ts";
import { METER_PATH, type Usage } from "../workers/usage.ts";

export function startMetered(): Promise<Server> {
  return Server.start({ entry: inProject("bench/workers/metered.ts") });
}

export async function usageOf(server: Server, work: () => Promise<unknown>): Promise<Usage> {
  await ok(server.client().get(METER_PATH));
  await work();
  return ok(server.client().get(METER_PATH));
}
