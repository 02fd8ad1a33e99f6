import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect } from "@playwright/test";

/** A browser's first start on a busy machine is slow. */
export const STARTING = { timeout: 90_000, intervals: [100] };

/** An empty home folder for one browser, and the programs that run in it. */
export class Sandbox {
  readonly home = mkdtempSync(path.join(tmpdir(), "gridhall-browser-"));
  /** Everything the programs have printed. */
  log = "";
  #programs: ChildProcess[] = [];

  async write(file: string, content: string): Promise<void> {
    await mkdir(path.dirname(path.join(this.home, file)), { recursive: true });
    await writeFile(path.join(this.home, file), content);
  }

  /** The program sees none of the user's own variables, so neither their desktop nor their proxy. */
  start(program: string, args: string[], variables: Record<string, string> = {}): void {
    const env = { PATH: process.env.PATH, HOME: this.home, TMPDIR: this.home, LANG: "C.UTF-8", ...variables };
    const child = spawn(program, args, { env, cwd: this.home, stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (this.log += text));
    this.#programs.unshift(child);
  }

  /** Waits until a program has printed something that matches. */
  async printed(pattern: RegExp): Promise<string> {
    await expect.poll(() => this.log, STARTING).toMatch(pattern);
    return pattern.exec(this.log)![0];
  }

  async dispose(): Promise<void> {
    for (const child of this.#programs) if (child.kill()) await once(child, "exit");
    // A browser's helper processes may write for a moment longer.
    await rm(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}
