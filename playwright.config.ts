import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/chromium.ts";

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  // Tests spend much of their time waiting on a server, so even two cores are enough for two.
  workers: process.env.CI ? 2 : undefined,
  // Deals are random and machines stall. A test that passes only the second time is reported as flaky.
  retries: process.env.CI ? 1 : 0,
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
