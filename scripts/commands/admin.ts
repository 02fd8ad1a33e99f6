import { existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { actions, findUser } from "../admin/accounts.ts";
import { deployedDatabase, localDatabase } from "../admin/database.ts";
import { Failure } from "../lib/failure.ts";
import { parseOrigin } from "../lib/variables.ts";
import { dataFolderFrom, lastOrigin, readSettings } from "../local/settings.ts";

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
  const origin = values.origin ?? (verb === "reset-link" ? await knownOrigin(data) : undefined);
  const database = data ? localDatabase(data) : deployedDatabase;
  const user = await findUser(database, name);
  if (!user) throw new Failure(`Nobody has the username "${name}".`);
  console.log(await action({ database, user, origin: origin && parseOrigin(origin) }, ...operands));
}
