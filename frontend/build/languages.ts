// The files of texts. They are cut up as the app is, so that a page downloads the texts of its own chunks.
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Failure } from "../../scripts/lib/failure.ts";
import { ENGLISH, type Language, type Release, type Texts } from "../loader/release.ts";
import type { Assets } from "./assets.ts";
import { languagesOf, PAGE_CATALOGUE, readMessages } from "./catalogue.ts";
import { readPieces } from "./chunks.ts";
import { type Group, mergeDown } from "./grouping.ts";

/** Besides the main module's. */
const MOST_FILES = 12;

/** Adds each chunk's files of texts to its list in `chunks`. `app` is the folder of the split app. */
export async function emitLanguages(
  assets: Assets,
  catalogues: string[],
  app: string,
  chunks: Release["chunks"],
): Promise<Pick<Release, "languages" | "texts">> {
  const languages = languagesOf(PAGE_CATALOGUE);
  const all = languages.map((code) => [code, { ...pageTexts(code), ...appTexts(catalogues, code) }] as const);
  const emit = (ids: string[]): Promise<string> => assets.addTexts(Object.fromEntries(all.map(([code, texts]) => [code, only(ids, texts)])));

  const english = appTexts(catalogues, ENGLISH);
  const inMain = await idsIn(join(app, "index_bg.wasm"), english);
  for (const group of mergeDown(await groupByChunks(app, english, inMain), MOST_FILES)) {
    const url = await emit(group.pieces);
    for (const chunk of group.chunks) chunks[chunk]?.push(url);
  }
  return {
    languages: Object.fromEntries(languages.map((code) => [code, describe(code)])),
    texts: await emit([...Object.keys(pageTexts(ENGLISH)), ...inMain]),
  };
}

/** Those of the splash and of notices, by key. */
export function pageTexts(code: string): Texts {
  return Object.fromEntries([...readMessages(PAGE_CATALOGUE, code)].filter(([key]) => /^(splash|notice)\./.test(key)));
}

/** By the ids that `t!` gives them: the catalogue's name, and the text's place among the sorted keys. */
function appTexts(catalogues: string[], code: string): Texts {
  const entries = catalogues.flatMap((catalogue) => {
    const messages = readMessages(catalogue, code);
    return [...readMessages(catalogue, ENGLISH).keys()].sort().map((key, place) => {
      const message = messages.get(key);
      if (message === undefined) throw new Failure(`${catalogue}/${code}.json has no text "${key}".`);
      return [`${basename(dirname(catalogue))}#${place};`, message] as const;
    });
  });
  return Object.fromEntries(entries);
}

function only(ids: string[], texts: Texts): Texts {
  const wanted = new Set(ids);
  return Object.fromEntries(Object.entries(texts).filter(([id]) => wanted.has(id)));
}

/** A module that can show a text has its id among its data. */
async function idsIn(module: string, texts: Texts): Promise<string[]> {
  const data = await readFile(module, "latin1");
  // One pass finds the places. Searching the module for each id in turn would take longer than compiling it.
  const ends = Array.from(data.matchAll(/#\d+;/g), (match) => match.index + match[0].length);
  return Object.keys(texts).filter((id) => ends.some((end) => data.endsWith(id, end)));
}

/** A group of ids for each set of chunks that share some texts, which the main module has not brought. */
async function groupByChunks(app: string, texts: Texts, inMain: string[]): Promise<Group[]> {
  const users = new Map<string, string[]>();
  for (const { pieces: [module = ""], chunks } of await readPieces(app)) {
    for (const id of await idsIn(module, texts)) users.set(id, [...(users.get(id) ?? []), ...chunks]);
  }
  const chunksOf = (id: string): Set<string> => new Set(users.get(id)?.toSorted());
  const sets = Map.groupBy([...users.keys()].filter((id) => !inMain.includes(id)), (id) => [...chunksOf(id)].join());
  return [...sets.values()].map((ids) => ({ pieces: ids, chunks: chunksOf(ids[0] ?? ""), bytes: JSON.stringify(only(ids, texts)).length }));
}

function describe(code: string): Language {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  // Node 22 has the property, and later versions the method.
  const locale = new Intl.Locale(code) as { textInfo?: Language; getTextInfo?(): Language };
  const direction = (locale.getTextInfo?.() ?? locale.textInfo)?.direction ?? "ltr";
  return { name: name.replace(/^./u, (first) => first.toLocaleUpperCase(code)), direction };
}
