// Builds the app's files: the page, its loader and stylesheet, the app and its chunks, and the games' Web Workers.
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { emptyFolder, type Job, publish, workFolder } from "../scripts/build/job.ts";
import { Assets } from "./build/assets.ts";
import { emitApp } from "./build/chunks.ts";
import { cataloguesOf, chunkStylesOf, findParts, offlineSectionsOf, pagesOf } from "./build/parts.ts";
import { emitIcons } from "./build/icons.ts";
import { emitLanguages, pageTexts } from "./build/languages.ts";
import { emitPage, emitRedirects } from "./build/page.ts";
import { compile, type WebWorkerModule } from "./build/wasm.ts";
import { emitWebManifest } from "./build/web-manifest.ts";
import { emitDocs } from "./docs/build.ts";
import { ENGLISH, type Release, type WasmProgram } from "./loader/release.ts";

const inFrontend = (path: string): string => join(import.meta.dirname, path);

export async function buildFrontend(job: Job): Promise<void> {
  const parts = findParts(job);
  const compiled = await compile(job, parts);

  const assets = new Assets(workFolder(job, "assets"));
  await emptyFolder(assets.folder);
  await cp(inFrontend("public"), assets.folder, { recursive: true });

  const { app, chunks } = await emitApp(assets, compiled.app);
  for (const sheet of chunkStylesOf(parts, Object.keys(chunks))) {
    const url = await assets.addStyles("styles", [sheet.file]);
    for (const chunk of sheet.chunks) chunks[chunk]?.push(url);
  }
  const webWorkers: Release["webWorkers"] = {};
  for (const module of compiled.webWorkers) webWorkers[module.game] = await emitWebWorker(assets, module);
  const release: Release = {
    loader: await assets.addScript("loader", inFrontend("loader/main.ts"), "iife"),
    styles: await assets.addStyles("app", parts.flatMap((part) => part.styles ?? [])),
    app,
    chunks,
    webWorkers,
    ...(await emitLanguages(assets, cataloguesOf(parts), compiled.app, chunks)),
    picture: await assets.addScript("picture", inFrontend("picture/main.ts"), "esm"),
    docs: await emitDocs(assets),
    pages: pagesOf(parts, Object.keys(chunks)),
    offline: offlineSectionsOf(parts, Object.keys(chunks)),
  };

  await emitPage(assets, release);
  await emitRedirects(assets, release);
  await emitWebManifest(assets, parts);
  await emitIcons(assets);
  await assets.writeScript("service-worker.js", inFrontend("service-worker/main.ts"), {
    define: { ENGLISH_TEXTS: JSON.stringify(pageTexts(ENGLISH)) },
  });
  await publish(assets.folder, job.output.assets);
}

async function emitWebWorker(assets: Assets, { game, folder }: WebWorkerModule): Promise<WasmProgram> {
  const name = `${game}-worker`;
  const wasm = await assets.addFile(name, join(folder, "index_bg.wasm"));
  // Reporting the error is what tells the page, by the worker's `error` event, that it did not start.
  const contents = `import init from "./index.js"; init({ module_or_path: "${wasm}" }).catch(reportError);`;
  return { wasm, script: await assets.addScript(name, { contents, resolveDir: folder }, "esm") };
}
