// The Sudoku solver and the match-3 simulator, natively, against Debian's qqwing.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { csvRows, withoutSpeed } from "../e2e/support/curve.ts";
import { Failure } from "../scripts/lib/failure.ts";
import { attempt, run } from "../scripts/lib/processes.ts";
import { inProject } from "../scripts/lib/project.ts";
import { atLeast, atMost, type Figure, show } from "./lib/figure.ts";
import { buildFirstRelease } from "./lib/release.ts";

const DATA = "../shared/data";
const PUZZLES = `cut -c1-81 ${DATA}/sudoku/rated.txt`;
const QQWING = "qqwing --solve --count-solutions --nosolution --one-line";
const ROUNDS = 31;
/** The shell times to a millisecond, which is a quarter of one run of our solver. */
const REPEATS = 20;

interface Timing {
  cpu: number;
  wall: number;
  output: string;
}

async function time(command: string): Promise<Timing> {
  const { ok, stdout, stderr } = await attempt("bash", ["-c", `set -o pipefail; TIMEFORMAT='%R %U %S'; time ${command}`], {
    env: { LC_ALL: "C" },
  });
  if (!ok) throw new Failure(`${stderr}Failed: ${command}`);
  const [wall = NaN, user = NaN, system = NaN] = stderr.trim().split(/\s/).slice(-3).map(Number);
  return { cpu: user + system, wall, output: stdout };
}

/** Runs the commands in turn, several times, and gives each one's least times: a busy machine only ever adds to them. */
async function timeInTurn<Name extends string>(commands: Record<Name, string>, rounds = ROUNDS): Promise<Record<Name, Timing>> {
  const runs: [string, Timing][] = [];
  for (let round = 0; round < rounds; round++) {
    for (const [name, command] of Object.entries<string>(commands)) runs.push([name, await time(command)]);
  }
  const best = (name: string): [string, Timing] => {
    const own = runs.filter(([runName]) => runName === name).map(([, timing]) => timing);
    const [cpu, wall] = [Math.min(...own.map((one) => one.cpu)), Math.min(...own.map((one) => one.wall))];
    return [name, { cpu, wall, output: own[0]?.output ?? "" }];
  };
  return Object.fromEntries(Object.keys(commands).map(best)) as Record<Name, Timing>;
}

export async function whatIsMissing(): Promise<Figure | undefined> {
  if (!existsSync(inProject(DATA))) return { what: "Skipped", measured: `the reference data is not in ${DATA}` };
  if (!(await attempt("sh", ["-c", "command -v qqwing"])).ok) return { what: "Skipped", measured: "qqwing is not installed" };
  return undefined;
}

export async function* sudoku(): AsyncGenerator<Figure> {
  const missing = await whatIsMissing();
  if (missing) return yield missing;
  const example = ["-p", "gridhall-sudoku", "--example", "count_solutions"];
  await run("cargo", ["build", "--quiet", "--release", ...example]);
  const firstRelease = await buildFirstRelease(example);
  await time(`${PUZZLES} >target/puzzles.txt`);
  const count = (folder: string): string => `for _ in {1..${REPEATS}}; do ${folder}/examples/count_solutions <target/puzzles.txt; done`;
  const { qqwing, ours, released } = await timeInTurn({
    qqwing: `${QQWING} <target/puzzles.txt`,
    ours: count("target/release"),
    released: firstRelease ? count(firstRelease) : "true",
  });

  const counts = ours.output.trim().split("\n");
  assert.deepEqual(new Set(counts), new Set(["1"]));
  const [puzzles, cpu] = [counts.length / REPEATS, ours.cpu / REPEATS];
  assert.equal(qqwing.output.match(/is unique/g)?.length, puzzles);
  const detail = `${show(cpu * 1000)} ms against ${show(qqwing.cpu * 1000)} ms of CPU, for ${show(puzzles)} puzzles`;
  yield atLeast("Uniqueness check, times as fast as qqwing", qqwing.cpu / cpu, 40, detail);

  if (!firstRelease) return yield { what: "Skipped", measured: "release 0.1.0 is not in this clone's history" };
  assert.equal(released.output, ours.output);
  const against = `${show(cpu * 1000)} ms against ${show((released.cpu / REPEATS) * 1000)} ms of CPU`;
  yield atLeast("The same, times as fast as release 0.1.0", released.cpu / ours.cpu, 1.3, against);
}

/** What the simulator's times are measured against. */
const YARDSTICK = `${PUZZLES} | ${QQWING}`;
export const REFERENCE_LEVELS = `${DATA}/match3/levels`;
/** Enough games to keep two threads busy for a second, so that one hiccup does not decide the comparison. */
const LONG_RUNS = 25_000;
const LONG_ROUNDS = 7;

/** The CPU time of one run of the yardstick. */
export async function qqwingSeconds(): Promise<number> {
  return (await time(YARDSTICK)).cpu;
}

export async function* match3(): AsyncGenerator<Figure> {
  const missing = await whatIsMissing();
  if (missing) return yield missing;
  await run("cargo", ["build", "--quiet", "--release", "-p", "m3lab"]);
  const curve = `target/release/m3lab curve ${REFERENCE_LEVELS}`;
  const { qqwing, ours } = await timeInTurn({ qqwing: YARDSTICK, ours: `${curve} --runs 1000 --threads 1` });
  const { one, two } = await timeInTurn({
    one: `${curve} --runs ${LONG_RUNS} --threads 1`,
    two: `${curve} --runs ${LONG_RUNS} --threads 2`,
  }, LONG_ROUNDS);

  const read = (file: string): string => readFileSync(inProject(file), "utf8");
  for (const threads of [1, 2]) {
    await time(`${curve} --runs 1000 --threads ${threads} --csv target/curve.csv`);
    assert.deepEqual(withoutSpeed(read("target/curve.csv")), csvRows(read(`${DATA}/match3/curve.csv`)));
  }
  const cpu = `${show(ours.cpu * 1000)} ms against ${show(qqwing.cpu * 1000)} ms of CPU`;
  yield atMost("Difficulty curve, against qqwing's time", ours.cpu / qqwing.cpu, 0.2, cpu);
  const wall = `${show(two.wall * 1000)} ms against ${show(one.wall * 1000)} ms`;
  yield atLeast("A longer curve on two threads, times as fast as one", one.wall / two.wall, 1.8, wall);
}
