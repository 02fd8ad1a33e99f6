// What a browser needs in order to install the site as an app.
import type { Assets } from "./assets.ts";
import type { Part } from "./parts.ts";
import { text } from "./texts.ts";

const PAPER = "#f7f1e5";

export async function emitWebManifest(assets: Assets, parts: Part[]): Promise<void> {
  const shortcuts = parts.flatMap(({ offline, catalogue }) =>
    offline?.shortcut ? [{ name: text(offline.shortcut, catalogue), url: offline.path }] : [],
  );
  const manifest = {
    id: "/",
    name: text("site.name"),
    description: text("site.installed_description"),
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
