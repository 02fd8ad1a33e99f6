import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findTestChromium } from "./scripts/lib/chromium.ts";

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  // Many tests wait for one of the server's clocks, and the extra workers keep the cores busy meanwhile.
  workers: Math.min(availableParallelism() + 2, 8),
  reporter: "list",
  // Generous, since a passing test never waits them out and a loaded machine must not fail one.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    // Both would keep the processor busy in every test. The tests that are about them turn them on.
    reducedMotion: "reduce",
    serviceWorkers: "block",
    launchOptions: { executablePath: findTestChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
  // The longest tests come first, so that the run does not end on one of them alone.
  projects: [
    // Each of these starts a browser, and some play a whole game by hand.
    { name: "engines", testDir: "e2e/engines", timeout: 360_000, expect: { timeout: 60_000 } },
    ...["ops", "api", "browser"].map((name) => ({ name, testDir: `e2e/${name}` })),
  ],
});
