import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { attempt, capture } from "../../scripts/lib/processes.ts";
import { root } from "../../scripts/lib/project.ts";
import { test as base, Client } from "../support/index.ts";

export interface Where {
  /** The folder that holds `dev`: the checkout unless given. */
  cwd?: string;
  env?: Record<string, string>;
}

interface SiteWhere extends Where {
  /** A command that is given `dev` and its arguments to run. */
  through?: string[];
}

/** Runs ./dev to its end. */
export function dev(args: string[], where: Where = {}) {
  return attempt(path.join(where.cwd ?? root, "dev"), args, where);
}

const SHELL_BASICS = ["sh", "awk", "cat", "chmod", "cksum", "cut", "dirname", "mkdir", "rm", "sed", "tr"];

/** Makes a folder, for use as PATH, with the shell's basic tools, these programs and nothing else. */
export async function pathWith(folder: string, programs: string[]): Promise<string> {
  const bin = path.join(folder, "bin");
  await mkdir(bin);
  for (const program of [...SHELL_BASICS, ...programs]) {
    await symlink((await capture("sh", ["-c", `command -v ${program}`])).trim(), path.join(bin, program));
  }
  return bin;
}

export interface Site {
  url: string;
  client: Client;
  process: ChildProcess;
  output: () => string;
  /** Resolves to the exit status. */
  stop: (signal?: NodeJS.Signals) => Promise<number | null>;
}

async function launch(args: string[], where: SiteWhere, running: Pick<Site, "stop">[]): Promise<Site> {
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

export async function isRunning(pid: number): Promise<boolean> {
  const { stdout } = await attempt("ps", ["-o", "stat=", "-p", String(pid)]);
  return /^[^Z]/.test(stdout.trim());
}

interface Fixtures {
  /** An empty folder. Its name has a space, as people's folders do. */
  folder: string;
  /** Starts `./dev run` or `./dev serve` on the last build, on a free loopback port, with its data in `folder`. */
  startSite: (command: "run" | "serve", args?: string[], where?: SiteWhere) => Promise<Site>;
}

export const test = base.extend<Fixtures>({
  baseURL: undefined,

  folder: async ({}, use) => {
    const folder = await mkdtemp(path.join(tmpdir(), "gridhall ops-"));
    await use(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  startSite: async ({ folder }, use) => {
    const running: Pick<Site, "stop">[] = [];
    await use((command, args = [], where = {}) => {
      const host = command === "serve" ? ["--host", "127.0.0.1"] : [];
      return launch([command, "--no-build", "--port", "0", "--data", folder, ...host, ...args], where, running);
    });
    for (const site of running) await site.stop();
  },
});
