// A release is one build of the app. Its page lists all its files, for the loader and for the service worker.

/** In the name of a page's chunk, this stands for the game of the room or replay. */
export const GAME_PLACEHOLDER = "{game}";
/** In the address of a file of texts, this stands for the language. */
export const LANGUAGE_PLACEHOLDER = "{language}";
/** The name of the custom sections in which a chunk's files carry their pieces. */
export const PIECE_SECTION = "piece";

/** The language that the others are translated from, and that is shown when none of them suits. */
export const ENGLISH = "en";

/** A text, or the forms of one that depends on a count. */
export type Message = string | Partial<Record<Intl.LDMLPluralRule, string>>;

/** A file of texts in one language. The app's go by their ids, and those of the splash and of notices by their keys. */
export type Texts = Record<string, Message>;

export interface Language {
  /** What it calls itself. */
  name: string;
  direction: "ltr" | "rtl";
}

export interface WasmProgram {
  script: string;
  wasm: string;
}

/** A part of the site that can work offline. */
export interface OfflineSection {
  path: string;
  chunks: string[];
  /** The game whose Web Worker, if it has one, belongs to the section. */
  game: string | undefined;
  /** Whether it is kept along with any other section, or only for those who open it or install the app. */
  always: boolean;
}

export interface Release {
  loader: string;
  styles: string;
  app: WasmProgram;
  /** Those of the page and of the main module. */
  texts: string;
  /** The files of each chunk: its code, styles and texts. Chunks share some of them. */
  chunks: Record<string, string[]>;
  /** By game. */
  webWorkers: Record<string, WasmProgram>;
  /** By tag, such as `de` or `zh-Hans`. */
  languages: Record<string, Language>;
  picture: string;
  docs: { script: string; styles: string };
  /** The chunks that the pages at and below each path need. */
  pages: Record<string, string[]>;
  offline: OfflineSection[];
}

/** Nothing for a page that is not the site's, such as a hotel network's sign-in. */
export function releaseIn(html: string): Release | undefined {
  const json = /id="release">(.*?)<\/script>/.exec(html)?.[1];
  return json === undefined ? undefined : (JSON.parse(json) as Release);
}

export function inLanguage(file: string, code: string): string {
  return file.replace(LANGUAGE_PLACEHOLDER, code);
}

/** The longest of the prefixes that `path` is at or below. `/` stands for the home page alone. */
export function closestPrefix(prefixes: string[], path: string): string | undefined {
  const covering = prefixes.filter((prefix) => path === prefix || (prefix !== "/" && path.startsWith(`${prefix}/`)));
  return covering.sort((a, b) => b.length - a.length)[0];
}
