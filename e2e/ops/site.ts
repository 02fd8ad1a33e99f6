// `./dev run` or `./dev serve` as a process of its own.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { capture } from "../../scripts/lib/processes.ts";
import { root } from "../../scripts/lib/project.ts";
import { Client } from "../support/client.ts";

export interface Where {
  /** The folder that holds `dev`: the checkout unless given. */
  cwd?: string;
  env?: Record<string, string>;
}

export interface SiteWhere extends Where {
  /** A command that is given `dev` and its arguments to run. */
  through?: string[];
}

export interface Site {
  url: string;
  client: Client;
  process: ChildProcess;
  output: () => string;
  /** Resolves to the exit status. */
  stop: (signal?: NodeJS.Signals) => Promise<number | null>;
}

/** Adds the site to `running` at once, so that it can be stopped even if it never starts. */
export async function launch(args: string[], where: SiteWhere, running: Pick<Site, "stop">[]): Promise<Site> {
  const [program, ...operands] = [...(where.through ?? []), path.join(where.cwd ?? root, "dev"), ...args];
  const child = spawn(program!, operands, { env: { ...process.env, ...where.env } });
  const exited = once(child, "exit").then(([status]) => status);
  const stop = (signal: NodeJS.Signals = "SIGTERM") => (child.kill(signal), exited);
  running.push({ stop });
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on("data", (chunk) => (output += chunk));
    child.stdout.on("data", (chunk) => {
      const announced = /Gridhall is at (\S+)\s/.exec((output += chunk));
      if (announced) resolve(announced[1]!);
    });
    child.on("close", () => reject(new Error(`./dev ended early:\n${output}`)));
  });
  return { url, client: new Client(url), process: child, output: () => output, stop };
}

/** The ids of the workerd processes that a site has started. */
export async function workerdsOf(site: Site): Promise<number[]> {
  const table = await capture("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "comm="]);
  const rows = table.split("\n").map((row) => row.trim().split(/\s+/));
  return rows.filter(([, parent, name]) => Number(parent) === site.process.pid && name?.endsWith("workerd")).map(([pid]) => Number(pid));
}
