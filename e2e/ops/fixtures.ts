import { mkdir, mkdtemp, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { attempt, capture } from "../../scripts/lib/processes.ts";
import { root } from "../../scripts/lib/project.ts";
import { test as base } from "../support/index.ts";
import { launch, type Site, type SiteWhere, type Where } from "./site.ts";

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
