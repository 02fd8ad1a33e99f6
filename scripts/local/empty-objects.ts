// On Cloudflare, an object that has deleted all it stores is gone. workerd keeps an empty SQLite file of it for good.
// To workerd that is the same as no file, so it can be removed at any time that workerd does not have it open.
import type { ChildProcess } from "node:child_process";
import { rmSync } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout } from "node:timers/promises";
import { openFiles, whilePaused } from "./process-files.ts";

/** Each other class has a fixed number of objects. */
const CLASSES = /-(RoomObject|PersonObject|TournamentObject)$/;
const OBJECT_FILE = /^[0-9a-f]{64}\.sqlite$/;
/** A page each for the schema and the runtime's two tables. A larger file is not even opened. */
const MAX_EMPTY_BYTES = 3 * 4096;
const FILES_PER_PAUSE = 50;
const BETWEEN_PAUSES_MS = 100;

/** For a data folder on which no workerd runs. */
export async function removeEmptyObjects(storage: string): Promise<void> {
  for (const folder of await classFolders(storage)) (await smallFiles(folder)).forEach(removeIfEmpty);
}

/** A person's or an open table's object can come back at any moment, so workerd is paused while files are judged and removed. */
export async function removeEmptyObjectsUnder(workerd: ChildProcess | undefined, storage: string): Promise<void> {
  for (const folder of await classFolders(storage)) {
    const small = await smallFiles(folder);
    if (workerd?.pid === undefined || (workerd.exitCode ?? workerd.signalCode) !== null) return;
    const waiting = closedAmong(small, folder, openFiles(workerd.pid));
    while (waiting.length > 0) {
      const batch = waiting.splice(0, FILES_PER_PAUSE);
      whilePaused(workerd, (open) => closedAmong(batch, folder, open).forEach(removeIfEmpty));
      await setTimeout(BETWEEN_PAUSES_MS);
    }
  }
}

/** workerd keeps each folder's alarms open. A list without them is not that of the process which uses the folder. */
function closedAmong(files: string[], folder: string, open: string[]): string[] {
  const inUse = new Set(open);
  return inUse.has(path.join(folder, "metadata.sqlite")) ? files.filter((file) => !inUse.has(file)) : [];
}

async function classFolders(storage: string): Promise<string[]> {
  const names = await readdir(path.join(storage, "do")).catch(() => []);
  return Promise.all(names.filter((name) => CLASSES.test(name)).map((name) => realpath(path.join(storage, "do", name))));
}

async function smallFiles(folder: string): Promise<string[]> {
  const small: string[] = [];
  for (const name of (await readdir(folder)).filter((name) => OBJECT_FILE.test(name))) {
    const file = path.join(folder, name);
    const found = await stat(file).catch(() => null);
    if (found && found.size <= MAX_EMPTY_BYTES) small.push(file);
  }
  return small;
}

function removeIfEmpty(file: string): void {
  try {
    if (!storesAnything(file)) rmSync(file);
  } catch (error) {
    console.error(`${file} is left as it is: ${(error as Error).message}`);
  }
}

/** Any table of the object's own counts, and so does an alarm. Closing the file folds its write-ahead log into it. */
function storesAnything(file: string): boolean {
  const database = new DatabaseSync(file);
  try {
    const tables = database.prepare("SELECT name FROM sqlite_master WHERE name != '__miniflare_do_name'").all();
    const hasAlarm = (): boolean => database.prepare("SELECT 1 FROM _cf_METADATA WHERE value IS NOT NULL").get() !== undefined;
    return tables.some(({ name }) => name !== "_cf_METADATA" || hasAlarm());
  } finally {
    database.close();
  }
}
