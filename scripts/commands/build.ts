import { parseArgs } from "node:util";
import { readWorkspace } from "../build/cargo.ts";
import type { Job } from "../build/job.ts";
import { WasmTool } from "../build/wasm-tool.ts";
import { buildWorker } from "../build/worker.ts";
import { SITE_BUILD, TEST_GAME_BUILD } from "../lib/builds.ts";
import { Failure } from "../lib/failure.ts";
import { withCompileLock } from "../lib/lock.ts";
import { hasSources } from "../lib/project.ts";

/** Loaded on demand, since an archive has no frontend to import. */
async function buildFrontend(job: Job): Promise<void> {
  const frontend = await import("../../frontend/build.ts");
  await frontend.buildFrontend(job);
}

const parts = new Map([
  ["worker", buildWorker],
  ["frontend", buildFrontend],
]);

/** The parts build side by side, since each has long steps that use one core. */
async function buildParts(settings: Omit<Job, "workspace" | "tool">, only?: string): Promise<void> {
  if (!hasSources) return;
  await withCompileLock(async () => {
    const workspace = await readWorkspace();
    const job: Job = { ...settings, workspace, tool: new WasmTool(workspace) };
    const wanted = [...parts].filter(([name]) => only === undefined || only === name);
    // Even after a failure, nothing may still be running when the lock is released.
    const outcomes = await Promise.allSettled([job.tool.compiled, ...wanted.map(([, buildPart]) => buildPart(job))]);
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  });
}

export function build(fast = false, only?: string): Promise<void> {
  return buildParts({ output: SITE_BUILD, fast, withTestGame: false }, only);
}

/** Never optimised, which keeps it quick and leaves cargo's optimised modules as they are. */
export function buildWithTestGame(): Promise<void> {
  return buildParts({ output: TEST_GAME_BUILD, fast: true, withTestGame: true });
}

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: { fast: { type: "boolean" } }, allowPositionals: true });
  const [only, ...rest] = positionals;
  if (rest.length > 0 || (only !== undefined && !parts.has(only))) {
    throw new Failure('Name one part to build, "worker" or "frontend", or none for both.');
  }
  await build(values.fast, only);
}
