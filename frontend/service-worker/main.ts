// Answers from the store when the network cannot. Pages always try the network first, so a deploy shows on the
// next load; the store follows when that page asks it to. The API and sockets are never touched.
import { type Notice, openNotice, showNotice } from "./notices.ts";
import { scope } from "./scope.ts";
import { PUBLIC_FILES, refresh, stored, storedPage } from "./store.ts";

/** How long a page that works offline waits for a network that neither answers nor fails. */
const PATIENCE_MS = 4_000;
const SERVER_PATHS = /^\/(api|ws|health|cdn-cgi)(\/|$)/;

scope.addEventListener("install", (event) => event.waitUntil(scope.skipWaiting()));
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

scope.addEventListener("push", (event) => event.waitUntil(showNotice(event.data?.json() as Notice)));
scope.addEventListener("notificationclick", (event) => event.waitUntil(openNotice(event.notification)));

scope.addEventListener("message", (event) => {
  const reply = (isKept: boolean): void => event.ports[0]?.postMessage(isKept);
  event.waitUntil(navigator.locks.request("gridhall-offline", () => refresh(event.data)).then(reply));
});

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname: path } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || SERVER_PATHS.test(path)) return;
  if (request.mode === "navigate") event.respondWith(page(request, path));
  else if (path.startsWith("/static/")) event.respondWith(stored(path).then((copy) => copy ?? fetch(request)));
  else if (PUBLIC_FILES.includes(path)) event.respondWith(networkFirst(request, stored(path)));
});

async function page(request: Request, path: string): Promise<Response> {
  try {
    return await networkFirst(request, storedPage(path));
  } catch {
    // The app can say that this page needs the server, and link to those that do not.
    return (await stored("/")) ?? Response.error();
  }
}

async function networkFirst(request: Request, lookup: Promise<Response | undefined>): Promise<Response> {
  const network = fetch(request);
  const answer = network.then((response) => (response.status < 500 ? response : undefined)).catch(() => undefined);
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([answer, timeout])) ?? (await lookup) ?? (await network);
}
