// A browser may offer to install the site before the app runs, so the offer waits here for the app's button.
import { keepAllOffline } from "./offline.ts";

type InstallOffer = Event & { prompt(): Promise<unknown> };

let offer: InstallOffer | undefined;
let tellApp: ((isOffered: boolean) => void) | undefined;

function setOffer(next: InstallOffer | undefined): void {
  offer = next;
  tellApp?.(offer !== undefined);
}

export function watchInstalling(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    setOffer(event as InstallOffer);
  });
  addEventListener("appinstalled", () => {
    setOffer(undefined);
    void keepAllOffline();
  });
}

export function onInstallOffer(listener: (isOffered: boolean) => void): void {
  tellApp = listener;
  if (offer) listener(true);
}

/** An offer can be taken only once. */
export function install(): void {
  void offer?.prompt();
  setOffer(undefined);
}
