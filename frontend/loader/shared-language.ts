// A service worker cannot read `localStorage`, so a page leaves its language for it in a cache.
const CACHE = "gridhall.v1.language";
const ENTRY = "/language";

export interface SharedLanguage {
  code: string;
  texts: Record<string, string>;
}

export async function shareLanguage(language: SharedLanguage): Promise<void> {
  try {
    await (await caches.open(CACHE)).put(ENTRY, new Response(JSON.stringify(language)));
  } catch {
    // Where there are no caches, there is no service worker either.
  }
}

export async function sharedLanguage(): Promise<SharedLanguage | undefined> {
  const entry = await caches.match(ENTRY, { cacheName: CACHE }).catch(() => undefined);
  return entry?.json() as Promise<SharedLanguage> | undefined;
}
