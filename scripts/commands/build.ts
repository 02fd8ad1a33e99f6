import { createHash } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { Failure } from "../lib/failure.ts";
import { withBuildLock } from "../lib/lock.ts";
import { capture, run } from "../lib/processes.ts";
import { hasSources, inProject, WASM_TARGET } from "../lib/project.ts";

async function buildWorker(fast: boolean): Promise<void> {
  const options = {
    cwd: inProject("worker"),
    env: {
      // worker-build compiles with this set, so the step before it must too.
      WASM_BINDGEN_USE_JS_SYS: "1",
      // Without these it downloads its own copies.
      WASM_BINDGEN_BIN: "wasm-bindgen",
      WASM_OPT_BIN: "wasm-opt",
      ESBUILD_BIN: "esbuild",
    },
  };
  // worker-build repeats its slow steps even when nothing changed, so compile first and compare.
  await run("cargo", ["build", "--lib", "--target", WASM_TARGET, ...(fast ? [] : ["--release"])], options);
  const metadata = await capture("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
  const { target_directory: target } = JSON.parse(metadata) as { target_directory: string };
  const wasm = await readFile(`${target}/${WASM_TARGET}/${fast ? "debug" : "release"}/gridhall_worker.wasm`);
  const digest = createHash("sha256").update(wasm).digest("hex");
  const stamp = inProject("worker/build/.built-from");
  if (digest === (await readFile(stamp, "utf8").catch(() => null))) return;

  await rm(stamp, { force: true });
  await capture("worker-build", fast ? ["--dev", "--no-opt"] : ["--release"], options);
  await writeFile(stamp, digest);
}

async function buildFrontend(fast: boolean): Promise<void> {
  const frontend = await import("../../frontend/build.ts");
  await frontend.buildFrontend({ fast });
}

const parts = new Map([
  ["worker", buildWorker],
  ["frontend", buildFrontend],
]);

export async function build(fast = false, only?: string): Promise<void> {
  if (!hasSources) return;
  await withBuildLock(async () => {
    for (const [name, buildPart] of parts) if (only === undefined || only === name) await buildPart(fast);
  });
}

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: { fast: { type: "boolean" } }, allowPositionals: true });
  const [only, ...rest] = positionals;
  if (rest.length > 0 || (only !== undefined && !parts.has(only))) {
    throw new Failure('Name one part to build, "worker" or "frontend", or none for both.');
  }
  await build(values.fast, only);
}
