// The page's side of the service worker: installing the app, and saying what to keep for offline use.
import { sectionOf, SECTIONS } from "./sections.ts";

/** Match-3 brings its simulator, so it is kept only for those who open it or install the app. */
const SMALL_SECTIONS = ["/", "/territory"];

/** Does nothing outside the offline sections, so that an invite downloads only its own game. */
export async function keepOffline(): Promise<void> {
  const here = sectionOf(location.pathname);
  if (here === undefined) return;
  const installed = matchMedia("(display-mode: standalone)").matches;
  await keep(installed ? SECTIONS : [...SMALL_SECTIONS, here]);
}

export function offerInstall(parsed: Promise<unknown>): void {
  const button = parsed.then(() => document.getElementById("install"));
  addEventListener("beforeinstallprompt", async (offer) => {
    offer.preventDefault();
    const shown = await button;
    if (!shown) return;
    shown.hidden = false;
    shown.onclick = () => {
      shown.hidden = true;
      void (offer as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
  addEventListener("appinstalled", () => void keep(SECTIONS));
}

async function keep(sections: string[]): Promise<void> {
  try {
    await navigator.serviceWorker.register("/service-worker.js");
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => document.getElementById("offline-ready")?.removeAttribute("hidden");
    (await navigator.serviceWorker.ready).active?.postMessage(sections, [port2]);
  } catch {
    // Plain HTTP and some private windows have no service workers. The site then works online only.
  }
}
