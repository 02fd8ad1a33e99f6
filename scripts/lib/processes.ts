import { spawn, type StdioOptions } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { Failure } from "./failure.ts";
import { root } from "./project.ts";

interface Options {
  cwd?: string;
  env?: Record<string, string>;
}

export interface Outcome {
  ok: boolean;
  stdout: string;
  stderr: string;
}

async function execute(program: string, args: string[], options: Options, stdio: StdioOptions): Promise<Outcome> {
  const child = spawn(program, args, { cwd: options.cwd ?? root, env: { ...process.env, ...options.env }, stdio });
  try {
    const [[status], stdout, stderr] = await Promise.all([
      once(child, "close"),
      child.stdout ? text(child.stdout) : "",
      child.stderr ? text(child.stderr) : "",
    ]);
    return { ok: status === 0, stdout, stderr };
  } catch (error) {
    throw new Failure(`Could not start ${program}: ${(error as Error).message}`);
  }
}

/** Runs a program on this terminal, and fails if it does. */
export async function run(program: string, args: string[], options: Options = {}): Promise<void> {
  const { ok } = await execute(program, args, options, "inherit");
  if (!ok) throw new Failure(`Failed: ${[program, ...args].join(" ")}`);
}

/** Runs a program quietly and reports how it went. */
export function attempt(program: string, args: string[], options: Options = {}): Promise<Outcome> {
  return execute(program, args, options, ["ignore", "pipe", "pipe"]);
}

/** Runs a program quietly for its output, and fails with its own words if it does. */
export async function capture(program: string, args: string[], options: Options = {}): Promise<string> {
  const { ok, stdout, stderr } = await attempt(program, args, options);
  if (!ok) throw new Failure(`${stdout}${stderr}Failed: ${[program, ...args.slice(0, 3)].join(" ")}`);
  return stdout;
}
