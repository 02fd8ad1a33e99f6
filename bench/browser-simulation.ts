// The difficulty curve as the workbench draws it with one Web Worker, against m3lab on one thread.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { chromium, type Page } from "@playwright/test";
import { csvRows, withoutSpeed } from "../e2e/support/curve.ts";
import { Server } from "../e2e/support/server.ts";
import { findChromium } from "../scripts/lib/chromium.ts";
import { capture } from "../scripts/lib/processes.ts";
import { inProject } from "../scripts/lib/project.ts";
import { atMost, type Figure, median, show } from "./lib/figure.ts";

/** The page's default, and m3lab's. */
const GAMES = 1000;
const ROUNDS = 5;

interface Curve {
  figures: string[][];
  seconds: number;
}

/** Both sides time each row by the wall clock, and put its speed in the last column. */
async function readCurve(file: string): Promise<Curve> {
  const csv = await readFile(file, "utf8");
  return {
    figures: withoutSpeed(csv),
    seconds: csvRows(csv).slice(1).reduce((sum, row) => sum + GAMES / Number(row.at(-1)), 0),
  };
}

async function natively(): Promise<Curve> {
  const file = inProject("target/built-in-curve.csv");
  await capture("cargo", ["run", "--quiet", "--release", "-p", "m3lab", "--", "curve", "levels", "--threads", "1", "--csv", file]);
  return readCurve(file);
}

/** Each load starts a new worker, so the time includes fetching and warming it. */
async function inBrowser(page: Page): Promise<Curve & { stallMs: number }> {
  await page.goto("/match3/curve");
  await page.getByRole("progressbar").waitFor();
  const stallMs = await page.evaluate(async () => {
    let [last, longest] = [performance.now(), 0];
    while (document.querySelector("[role=progressbar]")) {
      await new Promise((resolve) => setTimeout(resolve));
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    }
    return longest;
  });
  assert.equal(page.workers().length, 1);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export CSV" }).click();
  return { ...(await readCurve(await (await download).path())), stallMs };
}

export async function* browserSimulation(): AsyncGenerator<Figure> {
  await using server = await Server.start();
  await using browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
  const page = await browser.newPage({ baseURL: server.url, serviceWorkers: "block" });
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));

  const rounds = [];
  while (rounds.length < ROUNDS) {
    const [native, web] = [await natively(), await inBrowser(page)];
    assert.deepEqual(web.figures, native.figures);
    rounds.push({ native, web });
  }
  const nativeMs = 1000 * median(rounds.map(({ native }) => native.seconds));
  const webMs = 1000 * median(rounds.map(({ web }) => web.seconds));
  const times = `${show(webMs)} ms against ${show(nativeMs)} ms, with equal figures`;
  yield atMost("Curve in one Web Worker, against m3lab's time on one thread", webMs / nativeMs, 3, times);
  yield { what: "Longest stall of the page meanwhile", measured: `${show(median(rounds.map(({ web }) => web.stallMs)))} ms` };
}
