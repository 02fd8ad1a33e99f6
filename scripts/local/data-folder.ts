// A data folder: `v3/` is wrangler's own layout for D1, KV and Durable Objects, and `run/` is scratch space.
import { readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { tryLock } from "../lib/lock.ts";
import { attempt } from "../lib/processes.ts";

export class DataFolder {
  readonly storage: string;
  readonly scratch: string;
  readonly release: () => void;
  readonly #workerdRecord: string;

  private constructor(folder: string, release: () => void) {
    this.storage = path.join(folder, "v3");
    this.scratch = path.join(folder, "run");
    this.#workerdRecord = path.join(this.scratch, "workerd.json");
    this.release = release;
  }

  /** Null if it is taken: two servers would each believe that they own every room. */
  static async take(folder: string): Promise<DataFolder | null> {
    const release = tryLock(path.join(folder, "run/lock"));
    if (!release) return null;
    const taken = new DataFolder(folder, release);
    await taken.#stopOrphanedWorkerd();
    return taken;
  }

  async recordWorkerd(pid: number): Promise<void> {
    await writeFile(this.#workerdRecord, JSON.stringify({ pid, identity: await identify(pid) }));
  }

  /** A server that was killed outright leaves its workerd running on this data. */
  async #stopOrphanedWorkerd(): Promise<void> {
    const { pid, identity } = await readFile(this.#workerdRecord, "utf8")
      .then((text) => JSON.parse(text) as { pid?: number; identity?: string })
      .catch(() => ({ pid: undefined, identity: undefined }));
    if (pid && identity && identity === (await identify(pid))) process.kill(pid, "SIGKILL");
    await rm(this.#workerdRecord, { force: true });
  }
}

/** Process ids are reused, but not together with a start time and a command line. Empty if unknown. */
function identify(pid: number): Promise<string> {
  return attempt("ps", ["-ww", "-o", "lstart=", "-o", "args=", "-p", String(pid)], { env: { LC_ALL: "C" } }).then(
    ({ stdout }) => stdout.trim(),
    () => "",
  );
}
