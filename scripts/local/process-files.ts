// Which files another process has open, as Linux's /proc tells it.
import type { ChildProcess } from "node:child_process";
import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";

/** A process stops only once its disk has answered. */
const STOP_WITHIN_MS = 1000;

export const CAN_SEE_OPEN_FILES = existsSync("/proc/self/fd");

/** What each of its descriptors refers to. A file is given by its real path. */
export function openFiles(pid: number): string[] {
  return readdirSync(`/proc/${pid}/fd`).flatMap((descriptor) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${descriptor}`);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
      throw error;
    }
  });
}

function isStopped(pid: number): boolean {
  const stateOf = (thread: string): string => readFileSync(`/proc/${pid}/task/${thread}/status`, "utf8");
  return readdirSync(`/proc/${pid}/task`).every((thread) => /^State:\s+T/m.test(stateOf(thread)));
}

/**
 * Runs `work` while `child` can open no other file, or not at all if `child` has ended or is slow to stop.
 * Nothing is awaited, so that this process neither exits nor starts a successor meanwhile.
 */
export function whilePaused(child: ChildProcess, work: (openFiles: string[]) => void): void {
  if (child.pid === undefined || !child.kill("SIGSTOP")) return;
  try {
    const deadline = performance.now() + STOP_WITHIN_MS;
    while (!isStopped(child.pid)) if (performance.now() > deadline) return;
    work(openFiles(child.pid));
  } finally {
    child.kill("SIGCONT");
  }
}
