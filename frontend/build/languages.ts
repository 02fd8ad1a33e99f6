// One file for each language, with the texts of every catalogue.
import { basename, dirname } from "node:path";
import { Failure } from "../../scripts/lib/failure.ts";
import { ENGLISH, type Language, type Message, type Release, type Texts } from "../loader/release.ts";
import type { Assets } from "./assets.ts";
import { languagesOf, PAGE_CATALOGUE, readMessages } from "./catalogue.ts";

export async function emitLanguages(assets: Assets, catalogues: string[]): Promise<Release["languages"]> {
  const languages: Release["languages"] = {};
  for (const code of languagesOf(PAGE_CATALOGUE)) {
    const app = Object.fromEntries(catalogues.map((catalogue) => [basename(dirname(catalogue)), numbered(catalogue, code)]));
    const texts: Texts = { page: pageTexts(code), app };
    languages[code] = { ...describe(code), texts: await assets.add(`texts-${code}`, ".json", JSON.stringify(texts)) };
  }
  return languages;
}

export function pageTexts(code: string): Texts["page"] {
  const messages = [...readMessages(PAGE_CATALOGUE, code)].filter(([key]) => /^(splash|notice)\./.test(key));
  return Object.fromEntries(messages.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}

/** In the order of the sorted keys, which is how `t!` numbers them. */
function numbered(catalogue: string, code: string): Message[] {
  const messages = readMessages(catalogue, code);
  return [...readMessages(catalogue, ENGLISH).keys()].sort().map((key) => {
    const message = messages.get(key);
    if (message === undefined) throw new Failure(`${catalogue}/${code}.json has no text "${key}".`);
    return message;
  });
}

function describe(code: string): Omit<Language, "texts"> {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  // Node 22 has the property, and later versions the method.
  const locale = new Intl.Locale(code) as { textInfo?: Language; getTextInfo?(): Language };
  const direction = (locale.getTextInfo?.() ?? locale.textInfo)?.direction ?? "ltr";
  return { name: name.replace(/^./u, (first) => first.toLocaleUpperCase(code)), direction };
}
