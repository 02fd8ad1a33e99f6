// From Rust to a module that a browser can load: cargo, wasm-bindgen, then wasm-opt.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { availableParallelism, homedir } from "node:os";
import { join } from "node:path";
import { capture, run } from "../../scripts/lib/processes.ts";
import type { Bundle, Workspace } from "./bundles.ts";
import { ROOT } from "./paths.ts";
import { SHORTEN_NAMES, type ShortNames, withShortNames } from "./short-names.ts";
import { withUnbrokenRenders, YEWS_TIMER } from "./unbroken-renders.ts";

const TARGET = "wasm32-unknown-unknown";
const WASM_OPT = join(ROOT, "node_modules/.bin/wasm-opt");
// Panic messages name source files, and would otherwise publish the builder's home folder.
const HIDE_HOME = JSON.stringify([`--remap-path-prefix=${homedir()}=~`]);
const RELEASE = ["--profile=web", `--config=target.${TARGET}.rustflags=${HIDE_HOME}`];
// LLVM has done the inlining that pays; more makes the module compress worse. Sorting by name puts the copies of
// each generic function side by side, where gzip finds them. The names themselves are dropped.
const OPTIMISE = ["-Os", "--one-caller-inline-max-function-size=0", "--reorder-functions-by-name", "--strip-producers"];

export interface Compiled {
  bundle: Bundle;
  /** The module that wasm-bindgen wrote to load `wasm`. */
  glue: string;
  wasm: string;
}

export async function compile({ bundles, targetDirectory }: Workspace, fast: boolean): Promise<Compiled[]> {
  const wanted = fast ? chosen(bundles) : bundles;
  const packages = wanted.flatMap(({ crate }) => ["--package", crate]);
  await run("cargo", ["build", "--target", TARGET, ...(fast ? [] : RELEASE), ...packages]);

  const output = join(targetDirectory, TARGET, fast ? "debug" : "web");
  const built = bundles.filter((bundle) => existsSync(cargoOutput(output, bundle)));
  const compiled: Compiled[] = [];
  const queue = built.entries();
  const lane = async (): Promise<void> => {
    for (const [index, bundle] of queue) compiled[index] = await bind(bundle, output, fast);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, lane));
  return compiled;
}

function chosen(bundles: Bundle[]): Bundle[] {
  const names = process.env.GRIDHALL_BUNDLES?.split(",").filter(Boolean) ?? [];
  if (names.length === 0) return bundles;
  return names.map((name) => {
    const bundle = bundles.find((candidate) => candidate.name === name);
    if (bundle) return bundle;
    const known = bundles.map((candidate) => candidate.name).join(", ");
    throw new Error(`GRIDHALL_BUNDLES names "${name}", but the bundles are: ${known}`);
  });
}

function cargoOutput(output: string, { crate }: Bundle): string {
  return join(output, `${crate.replaceAll("-", "_")}.wasm`);
}

/** Does nothing when cargo's output and the options are what they were the last time. */
async function bind(bundle: Bundle, output: string, fast: boolean): Promise<Compiled> {
  const input = cargoOutput(output, bundle);
  const folder = join(output, "bundles", bundle.name);
  const compiled = { bundle, glue: join(folder, "app.js"), wasm: join(folder, "app_bg.wasm") };

  const stamp = join(folder, "input.sha256");
  const digest = createHash("sha256")
    .update(await readFile(input))
    .update([...OPTIMISE, SHORTEN_NAMES, YEWS_TIMER].join())
    .digest("hex");
  if (existsSync(stamp) && (await readFile(stamp, "utf8")) === digest) return compiled;

  await rm(folder, { recursive: true, force: true });
  const flags = ["--target=web", "--no-typescript", "--no-demangle", "--omit-default-module-path"];
  await run("wasm-bindgen", [input, "--out-dir", folder, "--out-name=app", ...flags]);
  const isPage = bundle.paths.length > 0;
  if (isPage) await writeFile(compiled.glue, withUnbrokenRenders(await readFile(compiled.glue, "utf8")));
  if (!fast) await optimise(compiled);
  await writeFile(stamp, digest);
  return compiled;
}

async function optimise({ glue, wasm }: Compiled): Promise<void> {
  const names = JSON.parse(await capture(WASM_OPT, [wasm, ...OPTIMISE, SHORTEN_NAMES, "-o", wasm])) as ShortNames;
  await writeFile(glue, withShortNames(await readFile(glue, "utf8"), names));
}
