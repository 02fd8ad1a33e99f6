import { existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { Failure } from "../lib/failure.ts";
import { run } from "../lib/processes.ts";
import { inProject, root, WASM_TARGET } from "../lib/project.ts";
import { catalogueFaults } from "../lint/catalogues.ts";

const NATIVE_PROGRAMS = ["m3lab", "gridhall-example-bot", "gridhall-fuzz", "gridhall-wasm-tool"];
const PYTHON_TOOLS = ["ruff==0.17.8", "mypy==2.5.0"];

/** Returns the folder that holds the programs. */
async function installPythonTools(): Promise<string> {
  const home = path.join(process.env.GRIDHALL_CACHE ?? inProject("dist"), PYTHON_TOOLS.join("-").replaceAll("==", "-"));
  const bin = path.join(home, "bin");
  if (!existsSync(`${bin}/mypy`) || !existsSync(`${bin}/ruff`)) {
    await run("python3", ["-m", "venv", "--clear", home]);
    await run(`${bin}/pip`, ["install", "--quiet", "--disable-pip-version-check", ...PYTHON_TOOLS]);
  }
  return bin;
}

const checks: Record<string, () => Promise<void>> = {
  async rust() {
    const denyWarnings = ["--", "--deny", "warnings"];
    // Natively the games' lists include the test game, and for Wasm they are as they ship.
    const native = ["--all-targets", "--features", "gridhall-app/test-game,gridhall-worker/test-game,gridhall-fuzz/targets"];
    const wasm = ["--target", WASM_TARGET, ...NATIVE_PROGRAMS.flatMap((name) => ["--exclude", name])];
    await run("cargo", ["fmt", "--all", "--check"]);
    await run("cargo", ["clippy", "--workspace", ...native, ...denyWarnings]);
    await run("cargo", ["clippy", "--workspace", ...wasm, ...denyWarnings]);
  },
  async typescript() {
    await run("eslint", ["--max-warnings", "0", "."]);
    for (const project of [".", "worker"]) await run("tsc", ["--project", project]);
  },
  async texts() {
    const faults = catalogueFaults(root);
    if (faults.length > 0) throw new Failure(faults.join("\n"));
  },
  shell: () => run("shellcheck", ["dev", ".ci/run"]),
  async python() {
    const bin = await installPythonTools();
    await run(`${bin}/ruff`, ["check", "examples"]);
    await run(`${bin}/ruff`, ["format", "--check", "examples"]);
    await run(`${bin}/mypy`, ["--strict", "examples"]);
  },
  levels: () => run("cargo", ["run", "--quiet", "--bin", "m3lab", "--", "check", "levels"]),
};

export async function main(args: string[]): Promise<void> {
  const { positionals: wanted } = parseArgs({ args, allowPositionals: true });
  const unknown = wanted.find((name) => !Object.hasOwn(checks, name));
  if (unknown) throw new Failure(`There is no check "${unknown}". There are: ${Object.keys(checks).join(", ")}.`);

  const failures: string[] = [];
  for (const [name, check] of Object.entries(checks)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    console.log(`Checking ${name}`);
    await check().catch((error: Error) => failures.push(error.message));
  }
  if (failures.length > 0) throw new Failure(failures.join("\n"));
}
