import path from "node:path";
import { run } from "../lib/processes.ts";
import { cargoBuild, type Workspace } from "./cargo.ts";

type Step = "split" | "bind-app" | "bind-web-worker" | "bind-server";

/** The program in the folder `wasm-tool`. It compiles while the modules that it will work on do. */
export class WasmTool {
  readonly compiled: Promise<void>;
  readonly program: string;

  constructor(workspace: Workspace) {
    this.compiled = cargoBuild(["--profile", "tool", "--package", "gridhall-wasm-tool"]);
    this.program = path.join(workspace.target_directory, "tool/wasm-tool");
  }

  async run(step: Step, module: string, folder: string): Promise<void> {
    await this.compiled;
    await run(this.program, [step, module, folder]);
  }
}
