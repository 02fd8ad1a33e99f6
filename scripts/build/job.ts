// What the Worker's build and the app's have in common.
import { createHash } from "node:crypto";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Build } from "../lib/builds.ts";
import { withBuildLock } from "../lib/lock.ts";
import { capture } from "../lib/processes.ts";
import type { Workspace } from "./cargo.ts";
import type { WasmTool } from "./wasm-tool.ts";

const OPTIMISER = path.join(import.meta.dirname, "optimise.ts");

export interface Job {
  output: Build;
  /** Whether to skip optimising. */
  fast: boolean;
  withTestGame: boolean;
  workspace: Workspace;
  tool: WasmTool;
}

/** The arguments that have cargo build `crate` with the job's list of games. */
export function selectCrate(job: Job, crate: string): string[] {
  return ["--package", crate, ...(job.withTestGame ? ["--features", `${crate}/test-game`] : [])];
}

/** A folder for work in progress, which lasts from one build of this kind to the next. */
export function workFolder(job: Job, name: string): string {
  const kind = `${job.withTestGame ? "test-game" : "site"}-${job.fast ? "fast" : "optimised"}`;
  return path.join(job.workspace.target_directory, "gridhall", kind, name);
}

export async function emptyFolder(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
}

/** Has `make` fill the folder from cargo's module, unless the same tools have already done so from the same bytes. */
export async function deriveFrom(job: Job, module: string, folder: string, make: () => Promise<void>): Promise<void> {
  await job.tool.compiled;
  const hash = createHash("sha256");
  for (const input of [module, job.tool.program, OPTIMISER]) hash.update(await readFile(input));
  const digest = hash.digest("hex");

  const stamp = `${folder}.sha256`;
  if (digest === (await readFile(stamp, "utf8").catch(() => undefined))) return;
  await rm(stamp, { force: true });
  await emptyFolder(folder);
  await make();
  await writeFile(stamp, digest);
}

/** Shrinks modules in place, in a process of its own so that several can work at once. */
export async function optimise(job: Job, modules: string[]): Promise<void> {
  // Binaryen warns about a kind of name that it does not know, so its words are shown only if it fails.
  if (!job.fast) await capture(process.execPath, ["--disable-warning=ExperimentalWarning", OPTIMISER, ...modules]);
}

/** Replaces a folder of the output, so that no server that is starting sees half of it. */
export function publish(folder: string, destination: string): Promise<void> {
  return withBuildLock(async () => {
    await rm(destination, { recursive: true, force: true });
    await cp(folder, destination, { recursive: true });
  });
}
