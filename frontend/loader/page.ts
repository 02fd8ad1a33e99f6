// What the server put in this tab's page.
import type { Release } from "./release.ts";

/** The release that this tab runs. */
export const release = JSON.parse(document.getElementById("release")?.textContent ?? "") as Release;

export const pageParsed = new Promise((resolve) => {
  addEventListener("DOMContentLoaded", resolve);
});

/** The Worker adds these tags to the page of an invite or a replay. */
export function previewTag(key: "og:title" | "gridhall:game"): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${key}"], meta[property="${key}"]`)?.content;
}
