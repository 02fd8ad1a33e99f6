// The offline copy. Each kept section has the site's page stored under its own path, and only once the files of every
// kept section are stored too. An update that is cut short therefore leaves the older release whole.
import { closestPrefix, ENGLISH, inLanguage, type OfflineSection, type Release, releaseIn } from "../loader/release.ts";
import { sharedLanguage } from "../loader/shared-language.ts";

const CACHE = "gridhall.v1.offline";
/** Unlike those under /static, these can change without changing their names. */
export const PUBLIC_FILES = ["/icon.svg", "/manifest.webmanifest"];

export function stored(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/** The page of the kept section that `path` is in. */
export async function storedPage(path: string): Promise<Response | undefined> {
  const section = closestPrefix(await keptSections(), path);
  return section === undefined ? undefined : stored(section);
}

/** Brings the `wanted` sections, and any kept before, up to the deployed release. True if those wanted work offline. */
export async function refresh(wanted: string[]): Promise<boolean> {
  try {
    await update(wanted);
  } catch {
    // The network or the disk gave out. The next page load tries again.
  }
  const kept = await keptSections();
  return wanted.every((section) => kept.includes(section));
}

async function update(wanted: string[]): Promise<void> {
  const page = await fetch("/", { cache: "no-cache" });
  const html = await page.clone().text();
  const release = releaseIn(html);
  if (!page.ok || !release) return;

  const before = await storedPages();
  const sections = release.offline.filter(({ path }) => wanted.includes(path) || before.has(path));
  const outdated = sections.filter(({ path }) => before.get(path) !== html);
  if (sections.length === 0) return;

  const cache = await caches.open(CACHE);
  // The release being replaced keeps its files until the next one, for the tabs that are still running it.
  if (outdated.length > 0) await dropUnused(cache, [html, ...before.values()]);
  const { code = ENGLISH } = (await sharedLanguage()) ?? {};
  const files = new Set(sections.flatMap((section) => filesOf(section, release)));
  await Promise.all([...files].map((file) => storeFile(cache, inLanguage(file, code in release.languages ? code : ENGLISH))));
  if (outdated.length > 0) await cache.addAll(PUBLIC_FILES);
  for (const { path } of outdated) await cache.put(path, page.clone());
}

function filesOf(section: OfflineSection, release: Release): string[] {
  const webWorker = section.game === undefined ? undefined : release.webWorkers[section.game];
  const programs = webWorker ? [release.app, webWorker] : [release.app];
  return [
    release.loader,
    release.styles,
    release.texts,
    ...programs.flatMap(({ script, wasm }) => [script, wasm]),
    ...section.chunks.flatMap((chunk) => release.chunks[chunk] ?? []),
  ];
}

async function storedPaths(): Promise<string[]> {
  try {
    const requests = await (await caches.open(CACHE)).keys();
    return requests.map((request) => new URL(request.url).pathname);
  } catch {
    return [];
  }
}

async function keptSections(): Promise<string[]> {
  return (await storedPaths()).filter((path) => !path.startsWith("/static/") && !PUBLIC_FILES.includes(path));
}

async function storedPages(): Promise<Map<string, string>> {
  const pages = new Map<string, string>();
  for (const section of await keptSections()) {
    const page = await stored(section);
    if (page) pages.set(section, await page.text());
  }
  return pages;
}

/** Throws if the server does not have the file. */
async function storeFile(cache: Cache, file: string): Promise<void> {
  if (!(await stored(file))) await cache.add(file);
}

async function dropUnused(cache: Cache, pages: string[]): Promise<void> {
  for (const path of await storedPaths()) {
    // A page names a file of texts without its language, which follows the first dot.
    const [name = path] = path.split(".");
    if (path.startsWith("/static/") && !pages.some((html) => html.includes(name))) await cache.delete(path);
  }
}
