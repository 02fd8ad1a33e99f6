import { createHash } from "node:crypto";
import { Failure } from "../lib/failure.ts";
import { sql } from "../lib/sql.ts";
import { newSecret } from "../lib/variables.ts";
import type { Database } from "./database.ts";
import { objectionTo } from "./names.ts";

const RESET_HOURS = 24;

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
  /** Has the site act on the change, and returns what to add if that has to wait. */
  tellSite: () => Promise<string>;
}

export async function findUser(database: Database, name: string): Promise<User | undefined> {
  const [user] = await database<User>(sql`
    SELECT id, username, kind, status, password_hash IS NOT NULL AS has_password
    FROM users WHERE username = ${name} AND status != 'erased'`);
  return user;
}

/** Runs `statements`, and leaves word of the change for the site to pass on to the user's rooms. */
async function change({ database, user }: Context, statements: string, { endsSessions }: { endsSessions: boolean }): Promise<void> {
  const note = sql`
    INSERT INTO account_changes (user_id, changed_at, ends_sessions) VALUES (${user.id}, ${Date.now()}, ${Number(endsSessions)})
    ON CONFLICT (user_id) DO UPDATE
    SET changed_at = max(changed_at + 1, excluded.changed_at), ends_sessions = ends_sessions OR excluded.ends_sessions`;
  // Data of release 0.1.0 gets the table when the site next starts, and that migration passes its bans on.
  const [table] = await database("SELECT name FROM sqlite_master WHERE name = 'account_changes'");
  await database(table ? `${statements}; ${note}` : statements);
}

async function ban(context: Context): Promise<string> {
  const { user, tellSite } = context;
  const revoke = sql`
    UPDATE users SET status = 'banned', token_epoch = token_epoch + 1 WHERE id = ${user.id} AND status != 'erased';
    DELETE FROM sessions WHERE user_id = ${user.id};
    DELETE FROM password_resets WHERE user_id = ${user.id}`;
  await change(context, revoke, { endsSessions: true });
  return `${user.username} is banned, and signed out everywhere.${await tellSite()}`;
}

async function unban({ database, user }: Context): Promise<string> {
  if (user.status !== "banned") return `${user.username} is not banned.`;
  await database(sql`UPDATE users SET status = 'active' WHERE id = ${user.id} AND status = 'banned'`);
  return `${user.username} may sign in again.`;
}

async function rename(context: Context, name: string): Promise<string> {
  const { database, user, tellSite } = context;
  const objection = objectionTo(name);
  if (objection) throw new Failure(objection);
  // A guest's username is generated, and marks them as one.
  const username = user.kind === "guest" ? user.username : name;
  const holder = await findUser(database, username);
  if (holder && holder.id !== user.id) throw new Failure(`The name ${holder.username} is taken.`);
  const update = sql`UPDATE users SET username = ${username}, display_name = ${name} WHERE id = ${user.id}`;
  await change(context, update, { endsSessions: false });
  return `${user.username} is now called ${name}.${await tellSite()}`;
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

export const actions = new Map<string, (context: Context, ...operands: string[]) => Promise<string>>([
  ["ban", ban],
  ["unban", unban],
  ["rename", rename],
  ["reset-link", resetLink],
]);
