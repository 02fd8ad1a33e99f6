// The page's only blocking script. It sets the theme, then fetches and starts the app.
import { loadChunk, startApp } from "./app.ts";
import { formatList, formatNumber, formatPercent, formatTime } from "./formats.ts";
import { install, onInstallOffer, watchInstalling } from "./install.ts";
import { languageCodes } from "./language-choice.ts";
import { chooseLanguage, isRightToLeft, LANGUAGE_CHANGED, languageCode, languageName, messageText } from "./language.ts";
import { followLanguage, keepOffline } from "./offline.ts";
import { savePicture, showDocs } from "./on-demand.ts";
import { release } from "./page.ts";
import { pushPermission, subscribeToPush, unsubscribeFromPush } from "./push.ts";
import { isRegistrationClosed, refreshSite, siteText } from "./site.ts";
import { setLoadState, showFailure, translateSplash } from "./splash.ts";
import { ignoreTaps } from "./taps.ts";
import { applyTheme } from "./theme.ts";
import { allowTranslation } from "./translation.ts";
import { reloadIfUpgraded } from "./upgrade.ts";

async function launch(): Promise<void> {
  setLoadState("loading");
  try {
    await startApp();
    setLoadState("ready");
    addEventListener(LANGUAGE_CHANGED, () => void followLanguage());
  } catch (error) {
    console.error(error);
    await reloadIfUpgraded();
    await showFailure();
  }
}

function workerUrl(game: string): string | undefined {
  return release.webWorkers[game]?.script;
}

// What the app's Rust code calls.
Object.assign(globalThis, {
  gridhall: {
    chooseLanguage, formatList, formatNumber, formatPercent, formatTime, ignoreTaps, install, isRegistrationClosed,
    isRightToLeft, keepOffline, languageCode, languageCodes, languageName, loadChunk, messageText, onInstallOffer,
    pushPermission, refreshSite, reloadIfUpgraded, savePicture, showDocs, siteText, subscribeToPush, unsubscribeFromPush,
    workerUrl,
  },
});

// After a panic the page would look alive and do nothing.
function showIfPanic(error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) void showFailure();
}
addEventListener("error", ({ error }) => showIfPanic(error));
addEventListener("unhandledrejection", ({ reason }) => showIfPanic(reason));

applyTheme();
translateSplash();
allowTranslation();
watchInstalling();
void launch();
