// Texts that the build writes into files. A missing one fails the build.
import { readFileSync } from "node:fs";
import { Failure } from "../../scripts/lib/failure.ts";
import { inProject } from "../../scripts/lib/project.ts";

interface Catalogue {
  [key: string]: Catalogue | string | undefined;
}

/** `key` is a path through the catalogue, such as `splash.title`. */
export function text(key: string, catalogue = inProject("frontend/locales/en.json")): string {
  let found: Catalogue[string] = JSON.parse(readFileSync(catalogue, "utf8")) as Catalogue;
  for (const name of key.split(".")) found = typeof found === "object" ? found[name] : undefined;
  if (typeof found !== "string") throw new Failure(`${catalogue} has no text "${key}".`);
  return found;
}

/** Replaces each `{{name}}` with that value's markup, or else with the catalogue's text of that key. */
export function fillHtml(template: string, values: Record<string, string>): string {
  return template.replace(/\{\{([\w.]+)\}\}/g, (_, name: string) => values[name] ?? escapeHtml(text(name)));
}

function escapeHtml(plain: string): string {
  return plain.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}
