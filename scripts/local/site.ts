// What `./dev run` and `./dev serve` share: a site that lives in a data folder until it is told to stop.
import { Cron } from "croner";
import { Failure } from "../lib/failure.ts";
import { parseVars } from "../lib/variables.ts";
import { removeEmptyObjectsUnder } from "./empty-objects.ts";
import { makeDataPrivate } from "./privacy.ts";
import { CAN_SEE_OPEN_FILES } from "./process-files.ts";
import type { Runtime } from "./runtime.ts";
import { dataFolderFrom, ensureSecret, readSettings, rememberOrigin } from "./settings.ts";
import { watchWorkerd } from "./watchdog.ts";

const EVERY_MINUTE = "* * * * *";
/**
 * workerd sets no memory limit, so V8 lets each of its isolates gather hundreds of megabytes of garbage around a few that are live.
 * These make it collect sooner. None is a cap, which would crash a busy site.
 */
const THRIFTY_V8 = "--initial-old-space-size=4 --heap-growing-percent=20 --max-semi-space-size=2";

export const siteOptions = {
  port: { type: "string", default: "8787" },
  data: { type: "string" },
  var: { type: "string", multiple: true },
  "no-build": { type: "boolean" },
} as const;

export interface Site {
  port: number;
  data: string;
  vars: Record<string, string>;
}

/** Checks the options, and prepares the data folder, before any time goes into a build. */
export async function prepareSite(values: { port: string; data?: string; var?: string[] }): Promise<Site> {
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Failure(`--port takes a number from 0 (any free port) to 65535, not "${values.port}".`);
  }
  const overrides = parseVars(values.var);
  const data = dataFolderFrom(values.data);
  await ensureSecret(data);
  await makeDataPrivate(data);
  // The daily shares are of Cloudflare's Free plan.
  return { port: Number(values.port), data, vars: { DAILY_SHARES: "off", ...(await readSettings(data)), ...overrides } };
}

export async function startSite(site: Site): Promise<Runtime> {
  // Miniflare ends workerd when this process exits. Whatever was acknowledged is already on disk.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(0));
  process.env.MINIFLARE_WORKERD_V8_FLAGS ??= THRIFTY_V8;
  // This brings in wrangler, which takes a second. A mistaken option is reported without that wait.
  const { startRuntime } = await import("./runtime.ts");
  const runtime = await startRuntime({ ...site, log: console.log });
  watchWorkerd(runtime);
  const schedule = { timezone: "UTC", protect: true, catch: (error: unknown) => console.error(error) };
  // The first run makes up for those missed while the computer was off, and has the Worker migrate the database.
  for (const cron of runtime.crons) await new Cron(cron, schedule, () => runtime.control.runScheduled(cron)).trigger();
  if (CAN_SEE_OPEN_FILES) new Cron(EVERY_MINUTE, schedule, () => removeEmptyObjectsUnder(runtime.workerd(), runtime.storage));
  return runtime;
}

export async function announce({ data }: Site, origins: [string, ...string[]]): Promise<void> {
  await rememberOrigin(data, origins[0]);
  console.log(`Gridhall is at ${origins.join(" and ")}\nIts data is in ${data}. Press Ctrl-C to stop.`);
}
