// The reference levels' difficulty curve as the workbench draws it with one Web Worker, against Debian's qqwing.
import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { chromium, type Page } from "@playwright/test";
import { csvRows, withoutSpeed } from "../e2e/support/curve.ts";
import { Server } from "../e2e/support/server.ts";
import { findChromium } from "../scripts/lib/chromium.ts";
import { capture } from "../scripts/lib/processes.ts";
import { inProject } from "../scripts/lib/project.ts";
import { qqwingSeconds, REFERENCE_LEVELS, whatIsMissing } from "./engines.ts";
import { atMost, type Figure, median, show } from "./lib/figure.ts";

/** The page's default, and m3lab's. */
const GAMES = 1000;
const ROUNDS = 31;

interface Curve {
  figures: string[][];
  seconds: number;
}

/** Each row is timed by the wall clock, and has its speed in the last column. */
async function readCurve(file: string): Promise<Curve> {
  const csv = await readFile(file, "utf8");
  return {
    figures: withoutSpeed(csv),
    seconds: csvRows(csv).slice(1).reduce((sum, row) => sum + GAMES / Number(row.at(-1)), 0),
  };
}

async function natively(): Promise<Curve> {
  const file = inProject("target/reference-curve.csv");
  await capture("cargo", ["run", "--quiet", "--release", "-p", "m3lab", "--", "curve", REFERENCE_LEVELS, "--csv", file]);
  return readCurve(file);
}

/** The page starts with the built-in levels, which are other ones. It keeps chosen files for as long as its tab is open. */
async function chooseReferenceLevels(page: Page): Promise<void> {
  const names = (await readdir(inProject(REFERENCE_LEVELS))).filter((name) => name.endsWith(".txt"));
  await page.goto("/match3/curve");
  await page.getByLabel("Choose files").setInputFiles(names.map((name) => inProject(`${REFERENCE_LEVELS}/${name}`)));
  await page.getByText(`${names.length} files.`).waitFor();
}

/** Runs in the page, whose own times begin only when its worker is ready. */
function markWorkerTimes(): void {
  window.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      performance.mark("asked for");
      super(url, options);
      this.addEventListener("message", () => performance.mark("last answered"));
    }
  };
}

/** Each load starts a new worker, so both times include the warming up of its code. */
async function inBrowser(page: Page): Promise<Curve & { withStartMs: number; stallMs: number }> {
  await page.goto("/match3/curve");
  const stallMs = await page.evaluate(async () => {
    // The curve can be over between two of Playwright's looks, so its start is awaited in the page.
    while (!document.querySelector("[role=progressbar], [role=region] tbody tr")) await new Promise((resolve) => setTimeout(resolve));
    let [last, longest] = [performance.now(), 0];
    while (document.querySelector("[role=progressbar]")) {
      await new Promise((resolve) => setTimeout(resolve));
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    }
    return longest;
  });
  assert.equal(page.workers().length, 1);
  const withStartMs = await page.evaluate(() => performance.measure("curve", "asked for", "last answered").duration);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export CSV" }).click();
  return { ...(await readCurve(await (await download).path())), withStartMs, stallMs };
}

export async function* browserSimulation(): AsyncGenerator<Figure> {
  const missing = await whatIsMissing();
  if (missing) return yield missing;
  await using server = await Server.start();
  await using browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
  const page = await browser.newPage({ baseURL: server.url, serviceWorkers: "block" });
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  await page.addInitScript(markWorkerTimes);

  await chooseReferenceLevels(page);
  const native = await natively();
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const [qqwing, web] = [await qqwingSeconds(), await inBrowser(page)];
    assert.deepEqual(web.figures, native.figures);
    rounds.push({ qqwing, web });
  }
  // A busy machine only ever adds to a time, so the least is the truest.
  const qqwingMs = 1000 * Math.min(...rounds.map(({ qqwing }) => qqwing));
  const webMs = 1000 * Math.min(...rounds.map(({ web }) => web.seconds));
  const times = `${show(webMs)} ms against ${show(qqwingMs)} ms, with m3lab's figures`;
  yield atMost("Curve in a Web Worker that is ready, against qqwing's time", webMs / qqwingMs, 0.4, times);
  const withStartMs = Math.min(...rounds.map(({ web }) => web.withStartMs));
  yield { what: "The same with starting the worker", measured: `${show(withStartMs / qqwingMs)} (${show(withStartMs)} ms)` };
  yield { what: "Longest stall of the page meanwhile", measured: `${show(median(rounds.map(({ web }) => web.stallMs)))} ms` };
}
