import { existsSync } from "node:fs";
import path from "node:path";

/** `CHROMIUM`, else an installed Chromium or Chrome. With neither, Playwright uses its own. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = [
    ...["chromium", "google-chrome", "chromium-browser"].flatMap((name) => folders.map((dir) => path.join(dir, name))),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ];
  return process.env.CHROMIUM ?? candidates.find((file) => existsSync(file));
}
