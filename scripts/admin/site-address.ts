// Where `./dev admin` finds a running site, to have it carry out an order at once.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { inProject } from "../lib/project.ts";
import { DataFolder } from "../local/data-folder.ts";

const DEPLOYED = inProject(".wrangler/deployed-origin");

function workerFile(data: string): string {
  return path.join(data, "run/worker-origin");
}

function read(file: string): Promise<string | undefined> {
  return readFile(file, "utf8").catch(() => undefined);
}

export function rememberWorker(data: string, url: URL): Promise<void> {
  return writeFile(workerFile(data), url.origin);
}

/** Undefined while no server runs on the folder, since its port may then be another program's. */
export async function runningWorker(data: string): Promise<string | undefined> {
  const unused = await DataFolder.take(data);
  unused?.release();
  return unused ? undefined : read(workerFile(data));
}

export async function rememberDeployment(origin: string): Promise<void> {
  await mkdir(path.dirname(DEPLOYED), { recursive: true });
  await writeFile(DEPLOYED, origin);
}

export function lastDeployment(): Promise<string | undefined> {
  return read(DEPLOYED);
}
