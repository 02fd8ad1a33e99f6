import { createHash } from "node:crypto";
import { Failure } from "../lib/failure.ts";
import { sql } from "../lib/sql.ts";
import { newSecret } from "../lib/variables.ts";
import type { Database } from "./database.ts";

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

export async function findUser(database: Database, name: string): Promise<User | undefined> {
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

export const actions = new Map<string, (context: Context, ...operands: string[]) => Promise<string>>([
  ["ban", ban],
  ["unban", unban],
  ["rename", rename],
  ["reset-link", resetLink],
]);
