// Locks between processes. Node has no flock, but SQLite takes one, which the system frees however its holder ends.
import { mkdirSync } from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout } from "node:timers/promises";
import { inProject } from "./project.ts";

const SQLITE_BUSY = 5;

/** Returns the function that unlocks, or null if the lock is held. */
export function tryLock(file: string): (() => void) | null {
  mkdirSync(path.dirname(file), { recursive: true });
  const database = new DatabaseSync(file);
  try {
    database.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    return () => database.close();
  } catch (error) {
    database.close();
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return null;
    throw error;
  }
}

/** Keeps a build from replacing its output while `work` writes or reads it. */
export function withBuildLock<T>(work: () => Promise<T>): Promise<T> {
  return withLock(inProject("dist/build.lock"), work);
}

/** Lets one build run at a time. Servers can still start meanwhile, from the output of the last. */
export function withCompileLock<T>(work: () => Promise<T>): Promise<T> {
  return withLock(inProject("dist/compile.lock"), work);
}

async function withLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    const unlock = tryLock(file);
    if (unlock) return work().finally(unlock);
    if (tries === 20) console.error("Waiting for another build to finish");
    await setTimeout(100);
  }
}
