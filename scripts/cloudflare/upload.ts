import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { experimental_readRawConfig as readRawConfig } from "wrangler";
import { configFile } from "../lib/config.ts";
import { run } from "../lib/processes.ts";
import { inProject } from "../lib/project.ts";

interface Upload {
  vars: Record<string, string>;
  namespaceId?: string;
  dryRun?: boolean;
}

/** Runs `wrangler deploy` on what is built, and returns the origins that it reports. */
export async function upload({ vars, namespaceId, dryRun }: Upload): Promise<string[]> {
  const scratch = await mkdtemp(path.join(tmpdir(), "gridhall-deploy-"));
  const report = path.join(scratch, "report.jsonl");
  // wrangler.toml holds no account's ids. Its copy with them has to lie beside it, since paths are relative.
  const filledIn = inProject("wrangler.deploy.json");
  try {
    const { rawConfig } = readRawConfig({ config: configFile });
    const namespaces = rawConfig.kv_namespaces?.map((namespace) => ({ id: namespaceId, ...namespace }));
    await writeFile(filledIn, JSON.stringify({ ...rawConfig, build: undefined, kv_namespaces: namespaces }));
    const args = ["deploy", "--config", filledIn, ...Object.entries(vars).flatMap((pair) => ["--var", pair.join(":")])];
    await run("wrangler", dryRun ? [...args, "--dry-run"] : args, { env: { WRANGLER_OUTPUT_FILE_PATH: report } });
    return originsIn(await readFile(report, "utf8"));
  } finally {
    await rm(scratch, { recursive: true });
    await rm(filledIn, { force: true });
  }
}

/** Targets read "https://NAME.workers.dev", "HOST (custom domain)" or "schedule: CRON". */
export function originsIn(report: string): string[] {
  const entries = report.trim().split("\n");
  const targets = entries.flatMap((line) => (JSON.parse(line) as { targets?: string[] }).targets ?? []);
  const domains = targets.flatMap((target) => /^\S+(?= \(custom domain)/.exec(target) ?? []);
  return [...domains.map((host) => `https://${host}`), ...targets.filter((target) => target.startsWith("https://"))];
}
