import { run } from "../lib/processes.ts";

export function main(args: string[]): Promise<void> {
  return run("wrangler", args);
}
