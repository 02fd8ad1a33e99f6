import { existsSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "@playwright/test";

/** `CHROMIUM`, else an installed Chromium or Chrome, else the one from `npx playwright install chromium`. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = [
    ...["chromium", "google-chrome", "chromium-browser"].flatMap((name) => folders.map((dir) => path.join(dir, name))),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ];
  return process.env.CHROMIUM ?? candidates.find((file) => existsSync(file));
}

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, since a passing test never waits them out and a loaded machine must not fail one.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
  projects: ["api", "browser", "ops"].map((name) => ({ name, testDir: `e2e/${name}` })),
});
