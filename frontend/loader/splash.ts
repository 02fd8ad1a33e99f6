// What the page shows before the app runs, and in its place if it cannot.
import { pageParsed, previewTag } from "./page.ts";

/** Kept here, since the app takes it out of the page. */
const splashScreen = pageParsed.then(() => {
  document.getElementById("reload")?.addEventListener("click", () => location.reload());
  // An invite's title names the host and the game, which is worth reading while the app arrives.
  const heading = document.getElementById("splash-title");
  if (heading) heading.textContent = previewTag("og:title") ?? heading.textContent;
  return document.getElementById("splash-screen");
});

export function setLoadState(state: "loading" | "ready" | "failed"): void {
  document.documentElement.dataset.load = state;
}

export async function showFailure(): Promise<void> {
  const splash = await splashScreen;
  if (splash) document.getElementById("app")?.replaceWith(splash);
  setLoadState("failed");
}
