// From Rust to modules that a browser can load: cargo, the splitter, wasm-bindgen, then Binaryen.
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { compileToWasm, type Crate } from "../../scripts/build/cargo.ts";
import { deriveFrom, type Job, optimise, selectCrate, workFolder } from "../../scripts/build/job.ts";
import { Failure } from "../../scripts/lib/failure.ts";
import { APP_CRATE, type Part } from "./parts.ts";

export interface WebWorkerModule {
  game: string;
  /** It holds `index.js` and `index_bg.wasm`. */
  folder: string;
}

export interface Compiled {
  /** A folder like a Web Worker's, which also has the splitter's output in `pieces`. */
  app: string;
  webWorkers: WebWorkerModule[];
}

export async function compile(job: Job, parts: Part[]): Promise<Compiled> {
  const workers = parts.flatMap(({ game, webWorker }) => (game && webWorker ? [{ game, crate: webWorker }] : []));
  const crates = [...selectCrate(job, APP_CRATE), ...workers.flatMap(({ crate }) => ["--package", crate.name])];
  const output = await compileToWasm(job.workspace, job.fast ? "dev" : "web", crates);

  const appCrate = job.workspace.packages.find(({ name }) => name === APP_CRATE);
  const [app, ...webWorkers] = await Promise.all([
    finishApp(job, join(output, moduleName(appCrate, "cdylib"))),
    ...workers.map(({ game, crate }) => finishWebWorker(job, game, join(output, moduleName(crate, "bin")))),
  ]);
  return { app, webWorkers };
}

function moduleName(crate: Crate | undefined, kind: "bin" | "cdylib"): string {
  const target = crate?.targets.find((candidate) => candidate.kind.includes(kind));
  if (!target) throw new Failure(`${crate?.name} needs a ${kind} target.`);
  return `${target.name}.wasm`;
}

/** Splitting comes first, because wasm-bindgen drops the relocations that the splitter reads. */
async function finishApp(job: Job, module: string): Promise<string> {
  const folder = workFolder(job, "app");
  await deriveFrom(job, module, folder, async () => {
    const pieces = join(folder, "pieces");
    await job.tool.run("split", module, pieces);
    await job.tool.run("bind-app", join(pieces, "main.wasm"), folder);
    await rm(join(pieces, "main.wasm"));
    const pieceFiles = (await readdir(pieces)).filter((name) => name.endsWith(".wasm")).map((name) => join(pieces, name));
    await Promise.all([optimise(job, [join(folder, "index_bg.wasm")]), optimise(job, pieceFiles)]);
  });
  return folder;
}

async function finishWebWorker(job: Job, game: string, module: string): Promise<WebWorkerModule> {
  const folder = workFolder(job, `${game}-worker`);
  await deriveFrom(job, module, folder, async () => {
    await job.tool.run("bind-web-worker", module, folder);
    await optimise(job, [join(folder, "index_bg.wasm")]);
  });
  return { game, folder };
}
