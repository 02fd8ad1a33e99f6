import { writeFile } from "node:fs/promises";
import { test as base, expect } from "../support/index.ts";
import type { Engine, Size } from "./driver.ts";
import { firefox } from "./firefox.ts";
import { Sandbox } from "./sandbox.ts";
import { Tab } from "./tab.ts";
import { webkit } from "./webkit.ts";

export * from "../support/index.ts";

export const PHONE: Size = { width: 390, height: 700 };
export const DESKTOP: Size = { width: 1280, height: 800 };

/** `tab` is a browser that has just been started. A script error or a breach of the content security policy fails the test. */
export const test = base.extend<{ engine: Engine; sandbox: Sandbox; tab: Tab }>({
  engine: [firefox, { option: true }],

  // With time of its own, it stops the browser even after the test has run out of time.
  sandbox: [
    async ({}, use, info) => {
      const sandbox = new Sandbox();
      await use(sandbox);
      await sandbox.dispose();
      if (info.status !== info.expectedStatus) console.log(`The browser's log ends:\n${sandbox.log.slice(-3000)}`);
    },
    { timeout: 60_000 },
  ],

  tab: async ({ engine, server, sandbox }, use, info) => {
    const tab = new Tab(await engine.launch(sandbox), server.url);
    await tab.driver.setViewport(DESKTOP);
    await use(tab);
    if (info.status !== info.expectedStatus) {
      await writeFile(info.outputPath("screenshot.png"), await tab.driver.screenshot(), "base64");
    }
    expect(await tab.faults()).toEqual([]);
  },
});

/** Declares the tests once for each engine. They are skipped where it is not installed, unless `REQUIRE_BROWSERS` is set. */
export function inEachEngine(declare: () => void): void {
  for (const [name, engine] of Object.entries({ WebKit: webkit, Firefox: firefox })) {
    test.describe(name, () => {
      const lack = `${name} needs ${engine.missing.join(", ")}`;
      if (engine.missing.length > 0 && process.env.REQUIRE_BROWSERS) throw new Error(lack);
      test.skip(engine.missing.length > 0, lack);
      test.use({ engine });
      declare();
    });
  }
}
