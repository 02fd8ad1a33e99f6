// Builds the app into dist/assets: a Wasm module and a script per bundle, one stylesheet, the loader and the page.
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { BundleEntry } from "./loader/bundles.ts";
import { emitScript, emitServiceWorker, emitStyles, emitWasm, emitWorker } from "./build/assets.ts";
import { findWorkspace } from "./build/bundles.ts";
import { emitIcons } from "./build/icons.ts";
import { ASSETS, FRONTEND } from "./build/paths.ts";
import { compile, type Compiled } from "./build/wasm.ts";
import { buildDocs } from "./docs/build.ts";

/**
 * `fast` skips optimisation. With it, `GRIDHALL_BUNDLES=site,sudoku-room` recompiles only the bundles named
 * and keeps the others as they were last built.
 */
export async function buildFrontend({ fast }: { fast: boolean }): Promise<void> {
  const compiled = await compile(await findWorkspace(), fast);

  await rm(join(ASSETS, "static"), { recursive: true, force: true });
  await mkdir(join(ASSETS, "static"), { recursive: true });
  await cp(join(FRONTEND, "public"), ASSETS, { recursive: true });
  await emitIcons();
  await emitServiceWorker(join(FRONTEND, "service-worker/main.ts"));

  const entries = await Promise.all(compiled.map(emitBundle));
  const page = (await readFile(join(FRONTEND, "index.html"), "utf8"))
    .replace("{{styles}}", await emitStyles("app", join(FRONTEND, "styles/index.css")))
    .replace("{{loader}}", await emitScript("loader", join(FRONTEND, "loader/main.ts"), "iife"))
    .replace("{{picture}}", await emitScript("picture", join(FRONTEND, "picture/main.ts"), "esm"))
    .replace("{{bundles}}", JSON.stringify(entries));
  await writeFile(join(ASSETS, "index.html"), page.replace(/\n\s+/g, "\n"));
  await buildDocs(page);
}

async function emitBundle(compiled: Compiled): Promise<BundleEntry> {
  const { name, paths, game, offline, styles, worker } = compiled.bundle;
  const script = await emitScript(name, compiled.glue, "esm");
  const wasm = await emitWasm(name, compiled.wasm);
  return {
    name,
    paths,
    game,
    offline,
    script,
    wasm,
    styles: styles === undefined ? undefined : await emitStyles(name, styles),
    worker: worker ? await emitWorker(name, script, wasm) : undefined,
  };
}
