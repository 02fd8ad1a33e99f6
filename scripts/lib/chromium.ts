import { existsSync } from "node:fs";
import { findProgram } from "./programs.ts";

const MAC_APPS = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** `CHROMIUM`, else an installed Chromium or Chrome. With neither, Playwright uses its own. */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM ?? findProgram("chromium", "google-chrome", "chromium-browser") ?? MAC_APPS.find(existsSync);
}

/** As `findChromium`, but it prefers the headless shell, which builds no browser window around each page. */
export function findTestChromium(): string | undefined {
  return process.env.CHROMIUM ?? findProgram("chromium-headless-shell", "chrome-headless-shell") ?? findChromium();
}
