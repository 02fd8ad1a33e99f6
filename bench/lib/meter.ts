import { ok } from "../../e2e/support/client.ts";
import { Server, type ServerOptions } from "../../e2e/support/server.ts";
import { inProject } from "../../scripts/lib/project.ts";
import { METER_PATH, type Usage } from "../workers/usage.ts";

export function startMetered(vars: ServerOptions["vars"] = {}): Promise<Server> {
  return Server.start({ vars, entry: inProject("bench/workers/metered.ts") });
}

export async function usageOf(server: Server, work: () => Promise<unknown>): Promise<Usage> {
  await ok(server.client().delete(METER_PATH));
  await work();
  return usageSoFar(server);
}

export function usageSoFar(server: Server): Promise<Usage> {
  return ok(server.client().get(METER_PATH));
}
