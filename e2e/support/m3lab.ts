// The command line that the workbench must agree with.
import path from "node:path";
import { readWorkspace } from "../../scripts/build/cargo.ts";
import { capture } from "../../scripts/lib/processes.ts";

/** What the last build of m3lab prints. It throws unless the exit code is 0. */
export async function m3lab(...args: string[]): Promise<string> {
  const workspace = await readWorkspace();
  return capture(path.join(workspace.target_directory, "debug/m3lab"), args);
}

export async function m3labResults(...args: string[]): Promise<any[]> {
  return JSON.parse(await m3lab(...args, "--json")).results;
}
