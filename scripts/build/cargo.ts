import { homedir } from "node:os";
import path from "node:path";
import { capture, run } from "../lib/processes.ts";
import { WASM_TARGET } from "../lib/project.ts";

/** A crate of the workspace, as `cargo metadata` describes it. */
export interface Crate {
  name: string;
  manifest_path: string;
  dependencies: { name: string; optional: boolean }[];
  targets: { name: string; kind: string[] }[];
  metadata: Record<string, unknown> | null;
}

export interface Workspace {
  packages: Crate[];
  target_directory: string;
}

// Panic messages name source files, and would otherwise publish the builder's home folder.
const HIDE_HOME = `--config=target.${WASM_TARGET}.rustflags=${JSON.stringify([`--remap-path-prefix=${homedir()}=~`])}`;

export async function readWorkspace(): Promise<Workspace> {
  return JSON.parse(await capture("cargo", ["metadata", "--no-deps", "--format-version=1"])) as Workspace;
}

export function cargoBuild(args: string[]): Promise<void> {
  // Several builds share the terminal, and their progress bars would overwrite each other.
  return run("cargo", ["build", ...args], { env: { CARGO_TERM_PROGRESS_WHEN: "never" } });
}

/** Returns the folder that holds the modules. */
export async function compileToWasm(workspace: Workspace, profile: string, args: string[]): Promise<string> {
  await cargoBuild(["--target", WASM_TARGET, "--profile", profile, HIDE_HOME, ...args]);
  return path.join(workspace.target_directory, WASM_TARGET, profile === "dev" ? "debug" : profile);
}
