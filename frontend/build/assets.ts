// Files under /static are named by their content, which is what lets browsers cache them for good.
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build, type BuildOptions, type Format } from "esbuild";
import { ASSETS } from "./paths.ts";

const BROWSERS = ["chrome111", "firefox115", "safari16.4"];

export async function emitScript(name: string, entry: string, format: Format): Promise<string> {
  return await emit(name, "js", await minified(entry, { format }));
}

export async function emitStyles(name: string, entry: string): Promise<string> {
  return await emit(name, "css", await minified(entry, {}));
}

export async function emitWasm(name: string, file: string): Promise<string> {
  return await emit(name, "wasm", await readFile(file));
}

export async function emitWorker(name: string, script: string, wasm: string): Promise<string> {
  const source = `import init, { start_worker } from "${script}";
init({ module_or_path: "${wasm}" }).then(start_worker).catch(reportError);
`;
  return await emit(`${name}-worker`, "js", Buffer.from(source));
}

/** Its address never changes, since that is how a browser finds its successor. */
export async function emitServiceWorker(entry: string): Promise<void> {
  await writeFile(join(ASSETS, "service-worker.js"), await minified(entry, { format: "iife" }));
}

async function minified(entry: string, options: BuildOptions): Promise<Uint8Array> {
  const { outputFiles } = await build({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: BROWSERS,
    write: false,
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}

/** Returns the URL of the file written. */
async function emit(name: string, extension: string, content: Uint8Array): Promise<string> {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 12);
  const url = `/static/${name}-${hash}.${extension}`;
  await writeFile(join(ASSETS, url), content);
  return url;
}
