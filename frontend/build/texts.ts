// Texts that the build writes into files. A missing one fails the build.
import { Failure } from "../../scripts/lib/failure.ts";
import { ENGLISH } from "../loader/release.ts";
import { PAGE_CATALOGUE, readMessages } from "./catalogue.ts";

/** `key` is a path through the catalogue, such as `splash.title`. */
export function text(key: string, catalogue = PAGE_CATALOGUE, language = ENGLISH): string {
  const found = readMessages(catalogue, language).get(key);
  if (typeof found !== "string") throw new Failure(`${catalogue}/${language}.json has no text "${key}".`);
  return found;
}

/** Replaces each `{{name}}` with that value's markup, or else with the catalogue's English text of that key. */
export function fillHtml(template: string, values: Record<string, string>, catalogue = PAGE_CATALOGUE): string {
  return template.replace(/\{\{([\w.]+)\}\}/g, (_, name: string) => values[name] ?? escapeHtml(text(name, catalogue)));
}

function escapeHtml(plain: string): string {
  return plain.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}
