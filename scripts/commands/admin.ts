import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { config } from "../lib/config.ts";
import { type Database, databaseAt, sql } from "../lib/d1.ts";
import { Failure } from "../lib/failure.ts";
import { newSecret, parseOrigin } from "../lib/variables.ts";
import { dataFolderFrom, lastOrigin, readSettings } from "../local/settings.ts";

const RESET_HOURS = 24;
const USERNAME = /^[\w-]{1,32}$/;
const RESERVED = /^guest-/i;

interface User {
  id: string;
  username: string;
  kind: "account" | "guest" | "bot";
  status: "active" | "banned";
  has_password: number;
}

interface Context {
  database: Database;
  user: User;
  origin: string | undefined;
}

async function findUser(database: Database, name: string): Promise<User | undefined> {
  const [user] = await database<User>(sql`
    SELECT id, username, kind, status, password_hash IS NOT NULL AS has_password
    FROM users WHERE username = ${name} AND status != 'erased'`);
  return user;
}

async function ban({ database, user }: Context): Promise<string> {
  await database(sql`
    UPDATE users SET status = 'banned', token_epoch = token_epoch + 1 WHERE id = ${user.id} AND status != 'erased';
    DELETE FROM sessions WHERE user_id = ${user.id};
    DELETE FROM password_resets WHERE user_id = ${user.id}`);
  return `${user.username} is banned, and signed out everywhere.`;
}

async function unban({ database, user }: Context): Promise<string> {
  if (user.status !== "banned") return `${user.username} is not banned.`;
  await database(sql`UPDATE users SET status = 'active' WHERE id = ${user.id} AND status = 'banned'`);
  return `${user.username} may sign in again.`;
}

async function rename({ database, user }: Context, name: string): Promise<string> {
  if (!USERNAME.test(name) || RESERVED.test(name)) {
    throw new Failure("A name is 1 to 32 letters, digits, _ or -, and does not begin with guest-.");
  }
  // A guest's username is generated, and marks them as one.
  const username = user.kind === "guest" ? user.username : name;
  const holder = await findUser(database, username);
  if (holder && holder.id !== user.id) throw new Failure(`The name ${holder.username} is taken.`);
  await database(sql`UPDATE users SET username = ${username}, display_name = ${name} WHERE id = ${user.id}`);
  return `${user.username} is now called ${name}.`;
}

async function resetLink({ database, user, origin }: Context): Promise<string> {
  if (!origin) throw new Failure("Say where the site is, with --origin https://play.example.com");
  if (!user.has_password) throw new Failure(`${user.username} is not a registered account, so has no password.`);
  if (user.status === "banned") throw new Failure(`${user.username} is banned. Unban them first.`);
  const token = newSecret();
  const hash = createHash("sha256").update(token).digest("hex");
  const expiry = Date.now() + RESET_HOURS * 3_600_000;
  await database(sql`
    DELETE FROM password_resets WHERE user_id = ${user.id};
    INSERT INTO password_resets (token_hash, user_id, expires_at) VALUES (${hash}, ${user.id}, ${expiry})`);
  return `Send this to ${user.username}. It works once, within ${RESET_HOURS} hours:\n${origin}/reset#${token}`;
}

const actions = new Map<string, (context: Context, ...operands: string[]) => Promise<string>>([
  ["ban", ban],
  ["unban", unban],
  ["rename", rename],
  ["reset-link", resetLink],
]);

/** The site's address as configured, else where local data was last served. */
async function knownOrigin(data: string | undefined): Promise<string | undefined> {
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
  if (!action || name === undefined || operands.length !== (action === rename ? 1 : 0)) {
    throw new Failure("Say one of: ban NAME, unban NAME, rename NAME NEW, reset-link NAME.");
  }
  if (values.remote && values.data !== undefined) throw new Failure("Choose either --data or --remote.");
  const data = values.remote ? undefined : dataFolderFrom(values.data);
  if (data && !existsSync(path.join(data, "v3/d1"))) {
    throw new Failure(`No site has run in ${data}. Name its folder with --data, or use --remote for Cloudflare.`);
  }
  const origin = values.origin ?? (await knownOrigin(data));
  const database = databaseAt(data);
  const user = await findUser(database, name);
  if (!user) throw new Failure(`Nobody has the username "${name}".`);
  console.log(await action({ database, user, origin: origin && parseOrigin(origin) }, ...operands));
}
