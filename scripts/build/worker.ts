// Builds the server: the Wasm module and the bindings that worker/entry.ts imports.
import { copyFile } from "node:fs/promises";
import path from "node:path";
import { SITE_BUILD } from "../lib/builds.ts";
import { compileToWasm } from "./cargo.ts";
import { deriveFrom, type Job, publish, selectCrate, workFolder } from "./job.ts";

export async function buildWorker(job: Job): Promise<void> {
  const compiled = await compileToWasm(job.workspace, job.fast ? "dev" : "release", selectCrate(job, "gridhall-worker"));
  const module = path.join(compiled, "gridhall_worker.wasm");
  const folder = workFolder(job, "server");
  await deriveFrom(job, module, folder, () => job.tool.run("bind-server", module, folder));

  const { entry } = job.output;
  await publish(folder, path.join(path.dirname(entry), "build"));
  if (entry !== SITE_BUILD.entry) await copyFile(SITE_BUILD.entry, entry);
}
