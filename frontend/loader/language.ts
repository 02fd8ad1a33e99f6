// The language on show: fetching its texts, and changing it while the app runs.
import { fetchOrGiveUp } from "./fetch.ts";
import { pluralForm, setLocale } from "./formats.ts";
import { languageCodes, regionalTag, saveChoice, wantedLanguage, watchChoice } from "./language-choice.ts";
import { release } from "./page.ts";
import { ENGLISH, inLanguage, type Texts } from "./release.ts";
import { rememberSuccess } from "./remember.ts";
import { reloadIfUpgraded } from "./upgrade.ts";

export const LANGUAGE_CHANGED = "gridhall:language";

/** The texts that have arrived, by language. */
const loaded = new Map<string, Texts>();
/** The files that the running code takes its texts from. */
const needed = new Set([release.texts]);

let shown: string | undefined;
/** A slow download must not undo a later choice. */
let latestAsked: string | undefined;

const fetchTexts = rememberSuccess(async (url): Promise<Texts> => {
  const response = await fetchOrGiveUp(url);
  if (!response.ok) throw new Error(`${url} could not be loaded`);
  return (await response.json()) as Texts;
});

async function load(file: string, code: string): Promise<void> {
  const texts = await fetchTexts(inLanguage(file, code));
  loaded.set(code, { ...loaded.get(code), ...texts });
}

async function loadNeeded(code: string): Promise<void> {
  const files = [...needed];
  await Promise.all(files.map((file) => load(file, code)));
  const hasChunkArrived = needed.size > files.length;
  if (hasChunkArrived) await loadNeeded(code);
}

/** False if its texts could not be loaded. */
async function show(code: string): Promise<boolean> {
  latestAsked = code;
  try {
    await loadNeeded(code);
  } catch {
    return false;
  }
  if (code === latestAsked && code !== shown) {
    shown = code;
    setLocale(regionalTag(code));
    Object.assign(document.documentElement, { lang: code, dir: release.languages[code]?.direction });
    dispatchEvent(new Event(LANGUAGE_CHANGED));
  }
  return true;
}

/** Shows the wanted language, and from then on follows the browser and other tabs. */
async function start(): Promise<void> {
  // Offline, the device may hold another language than the one that is wanted now.
  for (const code of new Set([wantedLanguage(), ...languageCodes()])) {
    if (await show(code)) return watchChoice(() => void show(wantedLanguage()));
  }
  throw new Error("No language could be loaded");
}

export const languageStarted = start();

/** Loads a chunk's texts in the language on show. */
export async function addTexts(file: string): Promise<void> {
  // The first page's texts need not wait for the main module's.
  if (shown === undefined) await Promise.all([languageStarted, load(file, wantedLanguage()).catch(() => undefined)]);
  const code = languageCode();
  await load(file, code);
  const hasLanguageChanged = code !== languageCode();
  if (hasLanguageChanged) await addTexts(file);
  needed.add(file);
}

export async function chooseLanguage(code: string): Promise<boolean> {
  const isLoaded = await show(code);
  if (!isLoaded) await reloadIfUpgraded();
  else if (code === shown) saveChoice(code);
  return isLoaded;
}

export function languageCode(): string {
  return shown ?? ENGLISH;
}

export function languageName(code: string): string {
  return release.languages[code]?.name ?? code;
}

export function isRightToLeft(): boolean {
  return release.languages[languageCode()]?.direction === "rtl";
}

/** Those of the splash and of notices. */
export function pageTexts(): Record<string, string> {
  const keys = Object.keys(loaded.get(languageCode()) ?? {}).filter((key) => key.includes("."));
  return Object.fromEntries(keys.map((key) => [key, messageText(key, 0)]));
}

/** `count` chooses the form of a plural. */
export function messageText(id: string, count: number): string {
  const message = loaded.get(languageCode())?.[id] ?? id;
  return typeof message === "string" ? message : (message[pluralForm(count)] ?? message.other ?? id);
}
