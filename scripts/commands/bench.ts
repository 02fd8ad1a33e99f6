import { parseArgs } from "node:util";
import { benchmarks } from "../../bench/index.ts";
import { describe } from "../../bench/lib/figure.ts";
import { Failure } from "../lib/failure.ts";
import { build } from "./build.ts";

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: { "no-build": { type: "boolean" } }, allowPositionals: true });
  const names = Object.keys(benchmarks);
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown) throw new Failure(`There is no benchmark "${unknown}". There are: ${names.join(", ")}.`);
  if (!values["no-build"]) await build();

  const missed: string[] = [];
  for (const [name, measure] of Object.entries(benchmarks)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    console.log(`\n${name}`);
    for await (const figure of measure()) {
      console.log(describe(figure));
      if ("holds" in figure && figure.holds === false) missed.push(figure.what);
    }
  }
  if (missed.length > 0) throw new Failure(`\nMissed its target:\n  ${missed.join("\n  ")}`);
}
