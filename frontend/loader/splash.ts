// What the page shows before the app runs, and in its place if it cannot.
import { wantedLanguage } from "./language-choice.ts";
import { LANGUAGE_CHANGED, languageCode, pageTexts } from "./language.ts";
import { pageParsed, previewTag } from "./page.ts";
import { ENGLISH } from "./release.ts";

const root = document.documentElement;

/** Kept here, since the app takes it out of the page. */
const splashScreen = pageParsed.then(() => {
  document.getElementById("reload")?.addEventListener("click", () => location.reload());
  return document.getElementById("splash-screen");
});

/** The page comes in English, which a reader of another language is not shown while theirs is on its way. */
export function translateSplash(): void {
  root.toggleAttribute("data-untranslated", wantedLanguage() !== ENGLISH);
  void fillSplash();
  addEventListener(LANGUAGE_CHANGED, () => void fillSplash().then(() => root.removeAttribute("data-untranslated")));
}

async function fillSplash(): Promise<void> {
  const splash = await splashScreen;
  // An invite's title names the host and the game, which is worth reading while the app arrives. It is in English.
  const invitation = languageCode() === ENGLISH ? previewTag("og:title") : undefined;
  const texts = { ...pageTexts(), ...(invitation && { "splash.title": invitation }) };
  for (const [key, text] of Object.entries(texts)) {
    const element = splash?.querySelector(`[data-text="${key}"]`);
    if (element) element.textContent = text;
  }
}

export function setLoadState(state: "loading" | "ready" | "failed"): void {
  root.dataset.load = state;
}

export async function showFailure(): Promise<void> {
  const splash = await splashScreen;
  if (splash) document.getElementById("app")?.replaceWith(splash);
  root.removeAttribute("data-untranslated");
  setLoadState("failed");
}
