import { parseArgs } from "node:util";
import { rememberDeployment } from "../admin/site-address.ts";
import { ensureDatabase, ensureNamespace, hasSecret, requireLogin } from "../cloudflare/account.ts";
import { awaitHealth } from "../cloudflare/health.ts";
import { upload } from "../cloudflare/upload.ts";
import { config } from "../lib/config.ts";
import { Failure } from "../lib/failure.ts";
import { withBuildLock } from "../lib/lock.ts";
import { run } from "../lib/processes.ts";
import { newSecret, parseOrigin, parseVars } from "../lib/variables.ts";
import { build } from "./build.ts";

export async function main(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { var: { type: "string", multiple: true }, origin: { type: "string" }, "dry-run": { type: "boolean" } },
  });
  const vars = parseVars(values.var);
  if ("SECRET_KEY" in { ...config.vars, ...vars }) {
    throw new Failure("SECRET_KEY must not be a plain variable. The first deploy makes it and stores it as a secret.");
  }
  const chosenOrigin = values.origin && parseOrigin(values.origin);
  if (values["dry-run"]) {
    await build();
    await upload({ vars, dryRun: true });
    return;
  }

  await requireLogin();
  await build();
  const secrets = (await hasSecret("SECRET_KEY")) ? undefined : { SECRET_KEY: newSecret() };
  for (const { database_name: name } of config.d1_databases) if (name) await ensureDatabase(name);
  // The name that plain `wrangler deploy` would choose.
  const namespaceId = config.kv_namespaces[0]?.id ?? (await ensureNamespace(`${config.name}-blocks`));
  await run("wrangler", ["d1", "migrations", "apply", "DB", "--remote", "--force"]);
  const [reportedOrigin] = await withBuildLock(() => upload({ vars, secrets, namespaceId }));

  const origin = chosenOrigin || reportedOrigin;
  if (!origin) throw new Failure("The code is deployed, but wrangler named no address to check. Give it with --origin.");
  console.log(`Checking ${origin}`);
  await awaitHealth(origin);
  await rememberDeployment(origin);
  console.log(`Gridhall is at ${origin}`);
}
