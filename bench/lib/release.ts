// Release 0.1.0, built from the repository's history as a baseline.
import { mkdirSync } from "node:fs";
import { attempt, run } from "../../scripts/lib/processes.ts";
import { inProject } from "../../scripts/lib/project.ts";

const COMMIT = "9e6c9025673b590a420af15d3f44ba71f4382af4";
const FOLDER = "target/release-0.1.0";

/** Builds with these arguments to Cargo, and gives the folder of the results. Nothing in a clone that lacks the commit. */
export async function buildFirstRelease(args: string[]): Promise<string | undefined> {
  if (!(await attempt("git", ["cat-file", "-e", COMMIT])).ok) return undefined;
  mkdirSync(inProject(FOLDER), { recursive: true });
  await run("bash", ["-c", `set -o pipefail; git archive ${COMMIT} | tar -x -C ${FOLDER}`]);
  await run("cargo", ["build", "--quiet", "--release", "--locked", "--target-dir", "target", ...args], { cwd: inProject(FOLDER) });
  return `${FOLDER}/target/release`;
}
