// Every catalogue has every language, each file fits the English, and each text is used.
import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { languagesOf, readMessages } from "../../frontend/build/catalogue.ts";
import { ENGLISH } from "../../frontend/loader/release.ts";
import { faultsOf } from "./translations.ts";

const FOLDERS = "{frontend,games,worker}/**";
/** Link previews and the API's guide, which have no reader whose language is known or are not translated. */
const ENGLISH_ONLY = ["worker/locales", "frontend/docs/locales"];

/** One line for each fault in the project at `root`. */
export function catalogueFaults(root: string): string[] {
  const find = (pattern: string): string[] => globSync(`${FOLDERS}/${pattern}`, { cwd: root }).sort();
  const catalogues = find("locales");
  const languages = [...new Set(catalogues.flatMap((catalogue) => languagesOf(path.join(root, catalogue))))];
  const sources = find("*.{rs,ts,html,toml}");

  return catalogues.flatMap((catalogue) => {
    const folder = path.join(root, catalogue);
    const english = readMessages(folder, ENGLISH);
    const code = sources.filter((file) => nearest(catalogues, file) === catalogue).map((file) => readFileSync(path.join(root, file), "utf8"));
    const unused = [...english.keys()].filter((key) => !code.some((source) => isUsed(key, source)));
    const translated = (ENGLISH_ONLY.includes(catalogue) ? [ENGLISH] : languages).flatMap((language) => {
      const isThere = languagesOf(folder).includes(language);
      const faults = isThere ? faultsOf(readMessages(folder, language), english, language) : ["the file is missing"];
      return faults.map((fault) => `${catalogue}/${language}.json: ${fault}`);
    });
    return [...unused.map((key) => `${catalogue}/${ENGLISH}.json: ${key} is never used`), ...translated];
  });
}

function nearest(catalogues: string[], file: string): string | undefined {
  const above = catalogues.filter((catalogue) => file.startsWith(`${path.dirname(catalogue)}/`));
  return above.sort((a, b) => b.length - a.length)[0];
}

/** By name in quotes or in a page, or else as a property, by a script that picks among a group's texts. */
function isUsed(key: string, source: string): boolean {
  const group = key.slice(0, key.lastIndexOf("."));
  return [`"${key}"`, `{{${key}}}`, `texts.${key}`, `texts.${group}[`, `\`${group}.\${`].some((use) => source.includes(use));
}
