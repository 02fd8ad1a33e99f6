import { existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { actions, findUser } from "../admin/accounts.ts";
import { deployedDatabase, localDatabase } from "../admin/database.ts";
import { lastDeployment, runningWorker } from "../admin/site-address.ts";
import { Failure } from "../lib/failure.ts";
import { parseOrigin } from "../lib/variables.ts";
import { dataFolderFrom, lastOrigin, readSettings } from "../local/settings.ts";

const PATIENCE_MS = 30_000;

/** The site's address as configured, else where local data was last served. */
async function knownOrigin(data: string | undefined): Promise<string | undefined> {
  // This brings in wrangler, which takes longer than everything else that the command does.
  const { config } = await import("../lib/config.ts");
  const { FRONTEND_URL: configured } = { ...config.vars, ...(data ? await readSettings(data) : {}) };
  if (configured) return String(configured);
  return data && lastOrigin(data);
}

/** Has the site at `origin` pass a change on to its rooms. If it cannot, its next sweep does. */
async function passOnChange(origin: string | undefined, isLocal: boolean): Promise<string> {
  if (!origin && isLocal) return "\nTheir rooms will follow when the site starts.";
  const later = "Their rooms will follow within ten minutes";
  if (!origin) return `\n${later}, or at once if you say where the site is, with --origin https://play.example.com`;
  const request = { method: "POST", signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await fetch(`${origin}/api/account-changes`, request).catch(() => undefined);
  return response?.status === 204 ? "" : `\n${origin} did not confirm the change. ${later}.`;
}

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { data: { type: "string" }, remote: { type: "boolean" }, origin: { type: "string" } },
    allowPositionals: true,
  });
  const [verb = "", name, ...operands] = positionals;
  const action = actions.get(verb);
  if (!action || name === undefined || operands.length !== (verb === "rename" ? 1 : 0)) {
    throw new Failure("Say one of: ban NAME, unban NAME, rename NAME NEW, reset-link NAME.");
  }
  if (values.remote && values.data !== undefined) throw new Failure("Choose either --data or --remote.");
  const data = values.remote ? undefined : dataFolderFrom(values.data);
  if (data && !existsSync(path.join(data, "v3/d1"))) {
    throw new Failure(`No site has run in ${data}. Name its folder with --data, or use --remote for Cloudflare.`);
  }
  const needsOrigin = values.remote || verb === "reset-link";
  const named = values.origin ?? (needsOrigin ? await knownOrigin(data) : undefined);
  const origin = named && parseOrigin(named);
  const database = data ? localDatabase(data) : deployedDatabase;
  const user = await findUser(database, name);
  if (!user) throw new Failure(`Nobody has the username "${name}".`);
  const tellSite = async (): Promise<string> =>
    passOnChange(data ? await runningWorker(data) : (origin ?? (await lastDeployment())), Boolean(data));
  console.log(await action({ database, user, origin, tellSite }, ...operands));
}
