import { existsSync } from "node:fs";
import { appendFile, mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { parseEnv } from "node:util";
import { Failure } from "../lib/failure.ts";
import { inProject } from "../lib/project.ts";
import { newSecret } from "../lib/variables.ts";

const HEADING = "# This site's variables, as NAME=VALUE in UTF-8, read at each start. Keep this file private.\n";

export function dataFolderFrom(option: string | undefined): string {
  return option === undefined ? inProject(".data") : path.resolve(option);
}

function settingsFile(data: string): string {
  return path.join(data, "settings.env");
}

/** The variables in a data folder's settings.env. A line that is not understood is an error, never ignored. */
export async function readSettings(data: string): Promise<Record<string, string>> {
  const file = settingsFile(data);
  const text = existsSync(file) ? await readFile(file, "utf8") : "";
  const settings: Record<string, string> = {};
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    if (!/^\s*(export\s+)?[A-Z][A-Z0-9_]*\s*=/.test(line)) {
      throw new Failure(`${file}, line ${index + 1}: expected NAME=VALUE in UTF-8, with the name in capitals.`);
    }
    Object.assign(settings, parseEnv(line.trim()));
  }
  return settings;
}

/** Makes the data folder and its secret, if they are not there yet. */
export async function ensureSecret(data: string): Promise<void> {
  const file = settingsFile(data);
  try {
    await mkdir(data, { recursive: true, mode: 0o700 });
    if ("SECRET_KEY" in (await readSettings(data))) return;
    await appendFile(file, `${existsSync(file) ? "\n" : HEADING}SECRET_KEY=${newSecret()}\n`, { mode: 0o600 });
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`Cannot keep data in ${data}: ${(error as Error).message}`);
  }
}

/** Notes where the site is being served, for the links that `./dev admin` prints. */
export function rememberOrigin(data: string, origin: string): Promise<void> {
  return writeFile(path.join(data, "run/origin"), origin);
}

export function lastOrigin(data: string): Promise<string | undefined> {
  return readFile(path.join(data, "run/origin"), "utf8").catch(() => undefined);
}
