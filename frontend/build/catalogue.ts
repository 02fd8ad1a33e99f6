// A catalogue is a `locales` folder, with a file of texts for each language in i18next's JSON format.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Failure } from "../../scripts/lib/failure.ts";
import { inProject } from "../../scripts/lib/project.ts";
import { ENGLISH, type Message } from "../loader/release.ts";

/** The catalogue of the page itself, its manifest and its notices. The site speaks the languages that this one has. */
export const PAGE_CATALOGUE = inProject("frontend/locales");
const PLURAL_KEY = /^(.+)_(zero|one|two|few|many|other)$/;

interface Group {
  [name: string]: Group | string;
}

/** English comes first. */
export function languagesOf(catalogue: string): string[] {
  const codes = readdirSync(catalogue).filter((name) => name.endsWith(".json")).map((name) => basename(name, ".json"));
  return [ENGLISH, ...codes.filter((code) => code !== ENGLISH).sort()];
}

/** By dotted key, such as `splash.title`, with the forms of a plural together under one. */
export function readMessages(catalogue: string, language: string): Map<string, Message> {
  const messages = new Map<string, Message>();
  for (const [path, text] of flatten(readJson(join(catalogue, `${language}.json`)))) {
    const [, key = path, form] = PLURAL_KEY.exec(path) ?? [];
    const before = messages.get(key);
    messages.set(key, form === undefined ? text : { ...(typeof before === "object" ? before : {}), [form]: text });
  }
  return messages;
}

function readJson(file: string): Group {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file))) as Group;
  } catch (error) {
    throw new Failure(`${file} cannot be read as JSON in UTF-8: ${(error as Error).message}`);
  }
}

/** Whatever is neither a text nor a group has no entries, and so counts as missing. */
function flatten(group: Group | null, prefix = ""): [string, string][] {
  return Object.entries(group ?? {}).flatMap(([name, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );
}
