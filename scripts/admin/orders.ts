// The Worker carries out every admin action. The command proves that it is the owner's by writing the action to the
// database, and then asks the Worker to look there.
import { createHash } from "node:crypto";
import { Failure } from "../lib/failure.ts";
import { sql } from "../lib/sql.ts";
import { newSecret } from "../lib/variables.ts";
import type { Site } from "./site.ts";

const PATIENCE_MS = 30_000;

/** The API's `AdminAction`. */
export interface Action {
  action: string;
  user_id: string;
  name?: string;
}

export interface Outcome {
  reset_path: string | null;
}

/** Undefined if the site could not be asked. The order then waits for its next sweep. */
export async function giveOrder(site: Site, action: Action): Promise<Outcome | undefined> {
  const secret = newSecret();
  const hash = createHash("sha256").update(secret).digest("hex");
  await site.query(sql`INSERT INTO admin_orders (secret_hash, action, created_at) VALUES (${hash}, ${JSON.stringify(action)}, ${Date.now()})`);

  const reply = site.origin ? await ask(site.origin, secret) : undefined;
  if (reply?.status === 200) return reply.body;
  const isRefusal = reply?.body.detail !== undefined && [400, 404, 422].includes(reply.status);
  // A link that is made later would reach nobody.
  if (!isRefusal && action.action !== "reset_link") return undefined;
  await site.query(sql`DELETE FROM admin_orders WHERE secret_hash = ${hash}`);
  throw new Failure(reply?.body.detail ?? `${site.origin} does not answer, so nothing was done.`);
}

async function ask(origin: string, secret: string): Promise<{ status: number; body: Outcome & { detail?: string } } | undefined> {
  try {
    const request = { method: "POST", body: JSON.stringify({ secret }), signal: AbortSignal.timeout(PATIENCE_MS) };
    const response = await fetch(`${origin}/api/admin/orders`, request);
    return { status: response.status, body: (await response.json()) as Outcome };
  } catch {
    return undefined;
  }
}
