// What a browser needs in order to install the site as an app.
import type { Assets } from "./assets.ts";
import { languagesOf, PAGE_CATALOGUE } from "./catalogue.ts";
import type { Part } from "./parts.ts";
import { text } from "./texts.ts";

const PAPER = "#f7f1e5";

export async function emitWebManifest(assets: Assets, parts: Part[]): Promise<void> {
  const shortcuts = parts.flatMap(({ offline, catalogue }) =>
    offline?.shortcut ? [{ ...localised("name", offline.shortcut, catalogue), url: offline.path }] : [],
  );
  const manifest = {
    id: "/",
    name: text("site.name"),
    ...localised("description", "site.installed_description", PAGE_CATALOGUE),
    start_url: "/",
    display: "standalone",
    background_color: PAPER,
    theme_color: PAPER,
    categories: ["games"],
    icons: [
      { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "/icon-512.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
    ],
    shortcuts,
  };
  await assets.write("manifest.webmanifest", JSON.stringify(manifest));
}

/** A member in English, and its twin with every language, for the browsers that read it. */
function localised(member: string, key: string, catalogue: string): Record<string, unknown> {
  const translations = languagesOf(PAGE_CATALOGUE).map((code) => [code, text(key, catalogue, code)]);
  return { [member]: text(key, catalogue), [`${member}_localized`]: Object.fromEntries(translations) };
}
