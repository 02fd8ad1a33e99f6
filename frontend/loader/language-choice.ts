// Which language this reader wants: the one picked on this device, or else the browser's.
import { release } from "./page.ts";
import { ENGLISH } from "./release.ts";

const KEY = "gridhall.v1.language";

/** Where storage is blocked, a choice lasts as long as the document. */
let unsaved: string | undefined;

export function languageCodes(): string[] {
  return Object.keys(release.languages);
}

export function wantedLanguage(): string {
  return unsaved ?? saved() ?? browsersLanguage();
}

/** Picking the browser's language goes back to following the browser. */
export function saveChoice(code: string): void {
  try {
    if (code === browsersLanguage()) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, JSON.stringify(code));
  } catch {
    unsaved = code;
  }
}

/** Another tab, or the browser's settings, may change what is wanted. A page that comes back has heard of neither. */
export function watchChoice(changed: () => void): void {
  addEventListener("languagechange", changed);
  addEventListener("storage", ({ key }) => key === KEY && changed());
  addEventListener("pageshow", ({ persisted }) => persisted && changed());
}

/** The browser's own kind of the language, so that `en-GB` and `es-MX` keep their dates and numbers. */
export function regionalTag(code: string): string {
  return navigator.languages.find((tag) => isKindOf(tag, code)) ?? code;
}

function saved(): string | undefined {
  try {
    const choice: unknown = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return languageCodes().find((code) => code === choice);
  } catch {
    return undefined;
  }
}

function browsersLanguage(): string {
  return navigator.languages.flatMap((tag) => languageCodes().filter((code) => isKindOf(tag, code)))[0] ?? ENGLISH;
}

/** The script counts too: `zh-CN` is a kind of `zh-Hans`, and `zh-TW` is not. */
function isKindOf(tag: string, code: string): boolean {
  try {
    const [theirs, ours] = [new Intl.Locale(tag).maximize(), new Intl.Locale(code).maximize()];
    return theirs.language === ours.language && theirs.script === ours.script;
  } catch {
    // Some browsers pass on the system's name for a locale, such as `C` or `en_US@posix`.
    return false;
  }
}
