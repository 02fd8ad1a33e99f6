import { existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { giveOrder } from "../admin/orders.ts";
import { deployedSite, localSite, type Site } from "../admin/site.ts";
import { Failure } from "../lib/failure.ts";
import { sql } from "../lib/sql.ts";
import { parseOrigin } from "../lib/variables.ts";
import { dataFolderFrom, lastOrigin, readSettings } from "../local/settings.ts";

interface Verb {
  /** Its name in the API. */
  action: string;
  reachesRooms?: true;
  report: (done: { username: string; newName?: string; link: string }) => string;
}

interface Operands {
  name: string;
  newName?: string;
  /** Where a link points. */
  origin?: string;
}

const VERBS = new Map<string, Verb>([
  ["ban", { action: "ban", reachesRooms: true, report: ({ username }) => `${username} is banned, and signed out everywhere.` }],
  ["unban", { action: "unban", report: ({ username }) => `${username} may sign in again.` }],
  ["rename", { action: "rename", reachesRooms: true, report: ({ username, newName }) => `${username} is now called ${newName}.` }],
  ["reset-link", { action: "reset_link", report: ({ username, link }) => `Send this to ${username}. It works once, within 24 hours:\n${link}` }],
  ["grant", { action: "grant_role", report: ({ username }) => `${username} may use the console, at /admin.` }],
  ["revoke", { action: "revoke_role", report: ({ username }) => `${username} may no longer use the console.` }],
]);

const SAY_WHERE = "with --origin https://play.example.com";

/** The site's address as configured, else where local data was last served. */
async function knownOrigin(data: string | undefined): Promise<string | undefined> {
  // This brings in wrangler, which takes longer than everything else that the command does.
  const { config } = await import("../lib/config.ts");
  const { FRONTEND_URL: configured } = { ...config.vars, ...(data ? await readSettings(data) : {}) };
  if (configured) return String(configured);
  return data && lastOrigin(data);
}

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { data: { type: "string" }, remote: { type: "boolean" }, origin: { type: "string" } },
    allowPositionals: true,
  });
  const [verbName = "", name, ...operands] = positionals;
  const verb = VERBS.get(verbName);
  if (!verb || name === undefined || operands.length !== (verbName === "rename" ? 1 : 0)) {
    throw new Failure("Say one of: ban NAME, unban NAME, rename NAME NEW, reset-link NAME, grant NAME, revoke NAME.");
  }
  if (values.remote && values.data !== undefined) throw new Failure("Choose either --data or --remote.");
  const data = values.remote ? undefined : dataFolderFrom(values.data);
  if (data && !existsSync(path.join(data, "v3/d1"))) {
    throw new Failure(`No site has run in ${data}. Name its folder with --data, or use --remote for Cloudflare.`);
  }
  const needsOrigin = values.remote || verbName === "reset-link";
  const named = values.origin ?? (needsOrigin ? await knownOrigin(data) : undefined);
  const origin = named && parseOrigin(named);
  if (verbName === "reset-link" && !origin) throw new Failure(`Say where the site is, ${SAY_WHERE}`);

  const site = data ? await localSite(data) : await deployedSite(origin);
  console.log(await actOn(site, verb, { name, newName: operands[0], origin }).finally(site.close));
}

/** Returns what to tell the owner. */
async function actOn(site: Site, verb: Verb, { name, newName, origin }: Operands): Promise<string> {
  const [user] = await site.query<{ id: string; username: string }>(sql`SELECT id, username FROM users WHERE username = ${name} AND status != 'erased'`);
  if (!user) throw new Failure(`Nobody has the username "${name}".`);

  const outcome = await giveOrder(site, { action: verb.action, user_id: user.id, name: newName });
  if (!outcome) {
    const why = site.origin ? `${site.origin} did not confirm it` : `It is done at once if you say where the site is, ${SAY_WHERE}`;
    return `The site will do this within ten minutes, and list it in the console's log.\n${why}`;
  }
  const report = verb.report({ username: user.username, newName, link: `${origin}${outcome.reset_path}` });
  return verb.reachesRooms && site.isStopped ? `${report}\nTheir rooms will follow when the site starts.` : report;
}
