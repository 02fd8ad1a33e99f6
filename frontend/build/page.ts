// The site's one page, and the addresses at which it is served.
import { readFile } from "node:fs/promises";
import { inProject } from "../../scripts/lib/project.ts";
import type { Release } from "../loader/release.ts";
import type { Assets } from "./assets.ts";
import { fillHtml } from "./texts.ts";

export async function emitPage(assets: Assets, release: Release): Promise<void> {
  const template = await readFile(inProject("frontend/index.html"), "utf8");
  const page = fillHtml(template, { release: JSON.stringify(release), loader: release.loader, styles: release.styles });
  await assets.write("index.html", page.replace(/\n\s+/g, "\n"));
}

/** With these rules a page is a static file, which costs no Worker request. */
export async function emitRedirects(assets: Assets, release: Release): Promise<void> {
  const paths = Object.keys(release.pages).filter((path) => path !== "/");
  // Cloudflare wants exact rules before those with a wildcard.
  const patterns = [...paths, ...paths.map((path) => `${path}/*`)];
  await assets.write("_redirects", patterns.map((pattern) => `${pattern} / 200\n`).join(""));
}
