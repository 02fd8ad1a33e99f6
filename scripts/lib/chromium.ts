import { existsSync } from "node:fs";
import path from "node:path";

function onPath(name: string): string[] {
  return (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name));
}

function chosenOrFirstOf(candidates: string[]): string | undefined {
  return process.env.CHROMIUM ?? candidates.find((file) => existsSync(file));
}

/** `CHROMIUM`, else an installed Chromium or Chrome. With neither, Playwright uses its own. */
export function findChromium(): string | undefined {
  return chosenOrFirstOf([
    ...["chromium", "google-chrome", "chromium-browser"].flatMap(onPath),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ]);
}

/** As `findChromium`, but it prefers the headless shell, which builds no browser window around each page. */
export function findTestChromium(): string | undefined {
  return chosenOrFirstOf(["chromium-headless-shell", "chrome-headless-shell"].flatMap(onPath)) ?? findChromium();
}
