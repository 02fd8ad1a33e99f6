import { mkdirSync, readdirSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { readWorkspace } from "../build/cargo.ts";
import { Failure } from "../lib/failure.ts";
import { run } from "../lib/processes.ts";
import { inProject } from "../lib/project.ts";

const CARGO_RUN = ["run", "--config=fuzz/cargo-config.toml", "--profile=fuzz", "--package=gridhall-fuzz", "--features=libfuzzer"];
/** An input that takes longer is a finding. */
const SECONDS_FOR_AN_INPUT = 10;
const READ_LEVELS = ["level_file", "link"];

async function fuzz(target: string, seconds: number): Promise<void> {
  const home = path.join((await readWorkspace()).target_directory, "fuzzing", target);
  // libFuzzer adds to the first folder, and only reads the others.
  const corpus = path.join(home, "corpus");
  const seeds = [`fuzz/seeds/${target}`, ...(READ_LEVELS.includes(target) ? ["levels"] : [])];
  const options = [
    `-max_total_time=${seconds}`,
    `-timeout=${SECONDS_FOR_AN_INPUT}`,
    `-dict=fuzz/dictionaries/${target}.txt`,
    `-artifact_prefix=${home}/`,
    "-verbosity=0",
    "-print_funcs=0",
    "-print_final_stats=1",
  ];
  mkdirSync(corpus, { recursive: true });
  console.log(`Fuzzing ${target} for ${seconds} s`);
  await run("cargo", [...CARGO_RUN, "--bin", target, "--", ...options, corpus, ...seeds]);
}

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: { seconds: { type: "string", default: "600" } }, allowPositionals: true });
  const targets = readdirSync(inProject("fuzz/targets")).map((file) => path.parse(file).name);
  const unknown = positionals.find((name) => !targets.includes(name));
  if (unknown) throw new Failure(`There is no target "${unknown}". There are: ${targets.join(", ")}.`);
  if (!/^[1-9]\d{0,8}$/.test(values.seconds)) throw new Failure("--seconds must be a whole number above 0, of at most 9 digits.");

  for (const target of positionals.length > 0 ? positionals : targets) await fuzz(target, Number(values.seconds));
}
