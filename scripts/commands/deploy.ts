import { parseArgs } from "node:util";
import { rememberDeployment } from "../admin/site-address.ts";
import { ensureNamespace, requireLogin } from "../cloudflare/account.ts";
import { awaitHealth } from "../cloudflare/health.ts";
import { upload } from "../cloudflare/upload.ts";
import { config } from "../lib/config.ts";
import { Failure } from "../lib/failure.ts";
import { withBuildLock } from "../lib/lock.ts";
import { parseOrigin, parseVars } from "../lib/variables.ts";
import { build } from "./build.ts";

export async function main(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { var: { type: "string", multiple: true }, origin: { type: "string" }, "dry-run": { type: "boolean" } },
  });
  const vars = parseVars(values.var);
  const secret = ["SECRET_KEY", "ADMIN_KEY"].find((name) => name in { ...config.vars, ...vars });
  if (secret) throw new Failure(`${secret} must not be a plain variable. Leave it out, or set it with \`wrangler secret put\`.`);
  const chosenOrigin = values.origin && parseOrigin(values.origin);
  if (values["dry-run"]) {
    await build();
    await upload({ vars, dryRun: true });
    return;
  }

  await requireLogin();
  await build();
  // The name that plain `wrangler deploy` would choose.
  const namespaceId = config.kv_namespaces[0]?.id ?? (await ensureNamespace(`${config.name}-blocks`));
  const [reportedOrigin] = await withBuildLock(() => upload({ vars, namespaceId }));

  const origin = chosenOrigin || reportedOrigin;
  if (!origin) throw new Failure("The code is deployed, but wrangler named no address to check. Give it with --origin.");
  console.log(`Checking ${origin}`);
  await awaitHealth(origin);
  await rememberDeployment(origin);
  console.log(`Gridhall is at ${origin}`);
}
