// The language on show: fetching its texts, and changing it while the app runs.
import { fetchOrGiveUp } from "./fetch.ts";
import { pluralForm, setLocale } from "./formats.ts";
import { languageCodes, regionalTag, saveChoice, wantedLanguage } from "./language-choice.ts";
import { release } from "./page.ts";
import { ENGLISH, type Texts } from "./release.ts";
import { rememberSuccess } from "./remember.ts";
import { reloadIfUpgraded } from "./upgrade.ts";

export const LANGUAGE_CHANGED = "gridhall:language";

let shown: { code: string; texts: Texts } = { code: ENGLISH, texts: { page: {}, app: {} } };
/** A slow download must not undo a later choice. */
let latestAsked = ENGLISH;

const textsOf = rememberSuccess(async (code): Promise<Texts> => {
  const response = await fetchOrGiveUp(release.languages[code]?.texts ?? "");
  if (!response.ok) throw new Error(`The texts for ${code} could not be loaded`);
  return (await response.json()) as Texts;
});

/** False if its texts could not be loaded. */
async function show(code: string): Promise<boolean> {
  latestAsked = code;
  const texts = await textsOf(code).catch(() => undefined);
  if (texts && code === latestAsked && texts !== shown.texts) {
    shown = { code, texts };
    setLocale(regionalTag(code));
    Object.assign(document.documentElement, { lang: code, dir: release.languages[code]?.direction });
    dispatchEvent(new Event(LANGUAGE_CHANGED));
  }
  return texts !== undefined;
}

/** Shows the wanted language, and from then on follows the browser and other tabs. */
export async function startLanguage(): Promise<void> {
  // Offline, the device may hold another language than the one that is wanted now.
  for (const code of new Set([wantedLanguage(), ...languageCodes()])) {
    if (!(await show(code))) continue;
    for (const change of ["languagechange", "pageshow"]) addEventListener(change, () => void show(wantedLanguage()));
    addEventListener("storage", ({ key }) => key?.endsWith(".language") && void show(wantedLanguage()));
    return;
  }
  throw new Error("No language could be loaded");
}

export async function chooseLanguage(code: string): Promise<boolean> {
  const isLoaded = await show(code);
  if (!isLoaded) await reloadIfUpgraded();
  else if (code === shown.code) saveChoice(code);
  return isLoaded;
}

export function languageCode(): string {
  return shown.code;
}

export function languageName(code: string): string {
  return release.languages[code]?.name ?? code;
}

export function isRightToLeft(): boolean {
  return release.languages[shown.code]?.direction === "rtl";
}

export function pageTexts(): Texts["page"] {
  return shown.texts.page;
}

/** `count` chooses the form of a plural. */
export function messageText(catalogue: string, number: number, count: number): string {
  const message = shown.texts.app[catalogue]?.[number] ?? "";
  return typeof message === "string" ? message : (message[pluralForm(count)] ?? message.other ?? "");
}
