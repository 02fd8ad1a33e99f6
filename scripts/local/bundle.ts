import { existsSync } from "node:fs";
import { cp, mkdir, readFile, rm } from "node:fs/promises";
import path from "node:path";
import { build } from "esbuild";
import { Failure } from "../lib/failure.ts";
import { withBuildLock } from "../lib/lock.ts";
import { inProject } from "../lib/project.ts";

const WASM = "index_bg.wasm";

export interface Module {
  type: "ESModule" | "CompiledWasm";
  path: string;
  contents: string | Uint8Array<ArrayBuffer>;
}

async function bundleWorker(entry: string, folder: string): Promise<Module[]> {
  if (!existsSync(entry) || !existsSync(inProject("worker/build", WASM))) {
    throw new Failure("The Worker is not built yet. Run ./dev build");
  }
  let wasm: string | undefined;
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    target: "es2024",
    write: false,
    external: ["cloudflare:*"],
    plugins: [
      {
        name: "wasm-beside-the-bundle",
        setup(bundler) {
          bundler.onResolve({ filter: /\.wasm$/ }, (imported) => {
            wasm = path.join(imported.resolveDir, imported.path);
            return { path: `./${WASM}`, external: true };
          });
        },
      },
    ],
  });
  const script: Module = { type: "ESModule", path: path.join(folder, "entry.js"), contents: outputFiles.map(({ text }) => text).join("") };
  // The benchmarks' baseline is plain JavaScript.
  if (wasm === undefined) return [script];
  return [script, { type: "CompiledWasm", path: path.join(folder, WASM), contents: await readFile(wasm) }];
}

/** Takes a private copy of the build, so that a later build changes nothing under a running server. */
export function copyBuild(entry: string, assets: string, assetsCopy: string): Promise<Module[]> {
  return withBuildLock(async () => {
    await rm(assetsCopy, { recursive: true, force: true });
    await mkdir(assetsCopy, { recursive: true });
    // The API alone needs no frontend.
    if (existsSync(assets)) await cp(assets, assetsCopy, { recursive: true });
    return bundleWorker(entry, path.dirname(assetsCopy));
  });
}
