// What a deploy needs to find or make in the Cloudflare account. Every step can be repeated.
import { Failure } from "../lib/failure.ts";
import { attempt, capture } from "../lib/processes.ts";

async function listing<Entry>(args: string[]): Promise<Entry[]> {
  return JSON.parse(await capture("wrangler", args)) as Entry[];
}

export async function requireLogin(): Promise<void> {
  const { ok, stdout, stderr } = await attempt("wrangler", ["whoami", "--json"]);
  if (ok) return;
  const said = stdout + stderr;
  if (!/"loggedIn":\s*false/.test(said)) throw new Failure(`${said}Could not check the Cloudflare login.`);
  throw new Failure("Sign in to Cloudflare first, with ./dev wrangler login, or set CLOUDFLARE_API_TOKEN.");
}

async function findNamespace(title: string): Promise<string | undefined> {
  const namespaces = await listing<{ id: string; title: string }>(["kv", "namespace", "list"]);
  return namespaces.find((namespace) => namespace.title === title)?.id;
}

/** Returns its id. `wrangler deploy` could create it, but then cannot be repeated if that first upload fails. */
export async function ensureNamespace(title: string): Promise<string> {
  const existing = await findNamespace(title);
  if (existing) return existing;
  console.log(`Creating the KV namespace ${title}`);
  await capture("wrangler", ["kv", "namespace", "create", title]);
  const created = await findNamespace(title);
  if (!created) throw new Failure(`The KV namespace ${title} was created but is not listed yet. Deploy again.`);
  return created;
}
