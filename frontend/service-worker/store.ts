// The offline copy. Each kept section has the site's page stored under its own path, and only once every file that
// the page needs there is stored too. An update that is cut short therefore leaves the older version whole.
import type { BundleEntry } from "../loader/bundles.ts";
import { SECTIONS } from "../loader/sections.ts";

const CACHE = "gridhall.v1.offline";
/** Unlike those under /static, these can change without changing their names. */
export const PUBLIC_FILES = ["/icon.svg", "/manifest.webmanifest"];

export function stored(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/** Brings the `wanted` sections, and any kept before, up to the deployed version. True if those wanted work offline. */
export async function refresh(wanted: string[]): Promise<boolean> {
  const before = await storedPages();
  try {
    await update(SECTIONS.filter((section) => wanted.includes(section) || before.has(section)), before);
  } catch {
    // The network or the disk gave out. The next page load tries again.
  }
  const after = await storedPages();
  return wanted.every((section) => after.has(section));
}

async function update(sections: string[], before: Map<string, string>): Promise<void> {
  const page = await fetch("/", { cache: "no-cache" });
  const html = await page.clone().text();
  const outdated = sections.filter((section) => before.get(section) !== html);
  if (!page.ok || outdated.length === 0) return;

  const cache = await caches.open(CACHE);
  // The version being replaced keeps its files until the next one, for the tabs that are still running it.
  await dropUnused(cache, [html, ...before.values()]);
  await cache.addAll(PUBLIC_FILES);
  for (const section of outdated) {
    await Promise.all(filesOf(section, html).map((file) => storeFile(cache, file)));
    await cache.put(section, page.clone());
  }
}

async function storedPages(): Promise<Map<string, string>> {
  const pages = new Map<string, string>();
  for (const section of SECTIONS) {
    const page = await stored(section);
    if (page) pages.set(section, await page.text());
  }
  return pages;
}

/** Throws on a page that is not the site's, such as a hotel network's sign-in. */
function filesOf(section: string, html: string): string[] {
  const bundles = JSON.parse(/id="bundles">(.*?)<\/script>/.exec(html)?.[1] ?? "") as BundleEntry[];
  const needed = bundles.filter((bundle) => bundle.offline === section);
  const frame = html.match(/(?<=(?:src|href)=")\/static\/[^"]+/g) ?? [];
  const code = needed.flatMap(({ script, wasm, styles, worker }) => [script, wasm, styles, worker]);
  return [...frame, ...code.filter((file) => file !== undefined)];
}

async function storeFile(cache: Cache, file: string): Promise<void> {
  if (await stored(file)) return;
  // The server answers for a missing file with the site's page, and the browser may have cached that answer.
  for (const mode of ["default", "reload"] as const) {
    const response = await fetch(file, { cache: mode });
    if (response.ok && !response.headers.get("Content-Type")?.includes("html")) return await cache.put(file, response);
  }
  throw new Error(`${file} is not on the server`);
}

async function dropUnused(cache: Cache, pages: string[]): Promise<void> {
  for (const request of await cache.keys()) {
    const path = new URL(request.url).pathname;
    if (path.startsWith("/static/") && !pages.some((html) => html.includes(path))) await cache.delete(request);
  }
}
