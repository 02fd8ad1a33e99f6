// The page's side of the service worker: saying what to keep for offline use.
import { languageCode, pageTexts } from "./language.ts";
import { release } from "./page.ts";
import { closestPrefix } from "./release.ts";
import { shareLanguage } from "./shared-language.ts";

const ALL_SECTIONS = release.offline.map(({ path }) => path);
const ALWAYS_KEPT = release.offline.filter(({ always }) => always).map(({ path }) => path);

/** The sections that the service worker has confirmed to this page. */
const kept = new Set<string>();

/** Gives the games that now work offline. It does nothing outside the sections, so an invite downloads only its game. */
export async function keepOffline(): Promise<string[]> {
  const here = closestPrefix(ALL_SECTIONS, location.pathname);
  if (here === undefined) return [];
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (!(await keep(isInstalled ? ALL_SECTIONS : [...ALWAYS_KEPT, here]))) return [];
  return release.offline.flatMap(({ path, game }) => (game !== undefined && kept.has(path) ? [game] : []));
}

export function keepAllOffline(): Promise<boolean> {
  return keep(ALL_SECTIONS);
}

/** The offline copy and pushed notices are in the language that was last on show. */
export function tellLanguage(): Promise<void> {
  return shareLanguage({ code: languageCode(), texts: pageTexts() });
}

/** Has the service worker, if there is one, add the new language to what it keeps. */
export async function followLanguage(): Promise<void> {
  kept.clear();
  await tellLanguage();
  if ("serviceWorker" in navigator) navigator.serviceWorker.controller?.postMessage([]);
}

async function keep(sections: string[]): Promise<boolean> {
  if (sections.every((section) => kept.has(section))) return true;
  const worker = await newestServiceWorker();
  if (!worker || !(await isReady(worker))) return false;

  await tellLanguage();
  const { port1: replies, port2: replyPort } = new MessageChannel();
  worker.postMessage(sections, [replyPort]);
  const isKept = await new Promise<boolean>((resolve) => {
    replies.onmessage = ({ data }: MessageEvent<unknown>) => resolve(data === true);
  });
  if (isKept) for (const section of sections) kept.add(section);
  return isKept;
}

/** The worker in charge may be from an older release, and unable to read this one's page. */
async function newestServiceWorker(): Promise<ServiceWorker | null> {
  try {
    const registration = await navigator.serviceWorker.register("/service-worker.js");
    // This fails offline, and then the worker in charge is the newest that there is.
    if (!registration.installing) await registration.update().catch(() => undefined);
    return registration.installing ?? registration.waiting ?? registration.active;
  } catch {
    // Plain HTTP and some private windows have no service workers. The site then works online only.
    return null;
  }
}

/**
 * Waits until it can take messages, and some worker answers from the store. That may be an older one, since the browser
 * can keep its successor waiting for minutes. False if it fails to install.
 */
async function isReady(worker: ServiceWorker): Promise<boolean> {
  const hasOlder = navigator.serviceWorker.controller !== null;
  const notYet = hasOlder ? ["parsed", "installing"] : ["parsed", "installing", "installed", "activating"];
  while (notYet.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker.state !== "redundant";
}
