import type { Page } from "@playwright/test";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { button, expect, goTo, heading, secondTab, type Server, test } from "./app.ts";
import { expectRelease, release } from "./releases.ts";
import { startLocal, tile, turnsLeft } from "./territory.ts";
import { chooseLanguage } from "./tour.ts";

const MATCH3_FILES = /\/static\/match3/;

async function visitUntilSaved(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await expect(page.getByText("Saved for offline play.")).toBeVisible({ timeout: 60_000 });
}

/** Stops the server and empties the browser's own cache, which leaves only the service worker's copy. */
async function goOffline(page: Page, server: Server): Promise<void> {
  await server.kill();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

function storedPaths(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => new URL(url).pathname);
  });
}

async function storedReleases(page: Page): Promise<Set<string>> {
  return new Set((await storedPaths(page)).flatMap((path) => /^\/static\/(\w+)-/.exec(path)?.[1] ?? []));
}

test.use({ serviceWorkers: "allow" });

test("the manifest is one that Chromium accepts, with icons of the sizes it names", async ({ page }) => {
  await page.goto("/");
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data!);
  expect(manifest).toMatchObject({ name: "Gridhall", start_url: "/", display: "standalone" });
  expect(manifest.shortcuts.map(({ url }: { url: string }) => url).sort()).toEqual(["/match3", "/sudoku", "/territory"]);
  const appleIcon = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...manifest.icons, appleIcon]) {
    const drawn = await page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
      return `${width}x${height}`;
    }, src);
    expect(drawn).toBe(sizes);
  }
});

test("the language that was picked last works offline, and one that was never stored gives way to one that was", async ({ newPage, startServer }) => {
  const server = await startServer();
  const page = await newPage({ baseURL: server.url });
  const storedLanguages = async () => [...new Set((await storedPaths(page)).flatMap((path) => /\.(\w+)\.json$/.exec(path)?.[1] ?? []))];
  await visitUntilSaved(page, "/");
  expect(await storedLanguages()).toEqual(["en"]);
  await goTo(page, "/login");
  await chooseLanguage(page, "de");
  await expect.poll(storedLanguages).toEqual(["en", "de"]);
  await goTo(page, "/");
  await expect(page.locator("#offline-ready")).toBeVisible();

  await goOffline(page, server);
  await page.goto("/territory");
  await expect(button(page, "Partie starten")).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["es"] }));
  await page.reload();
  await expect(button(page, "Start game")).toBeVisible();
});

test("after a visit to the home page, Territory and its bot work offline and the API does not", async ({ newPage, startServer }) => {
  const server = await startServer();
  const page = await newPage({ baseURL: server.url });
  await visitUntilSaved(page, "/");
  await expect(page.locator("#offline-ready")).toHaveText("Territory is saved for offline play.");
  const askApi = () => page.evaluate(() => fetch("/api/health").then(({ status }) => status, () => "failed"));
  expect(await askApi()).toBe(200);
  expect((await storedPaths(page)).filter((path) => path.startsWith("/api") || MATCH3_FILES.test(path))).toEqual([]);

  await goOffline(page, server);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-load", "ready");
  await startLocal(page, "Hard");
  await tile(page, 40).click();
  await expect(turnsLeft(page)).toHaveText("48 turns left");
  expect(await askApi()).toBe("failed");
});

test("offline, a page that needs the server says so and leads to one that does not", async ({ newPage, startServer }) => {
  const server = await startServer();
  const page = await newPage({ baseURL: server.url });
  await visitUntilSaved(page, "/territory");
  await goOffline(page, server);
  await page.goto("/lobby/22222222");
  await expect(page.getByRole("alert")).toContainText("Check your connection");
  await page.getByRole("link", { name: "Territory on one screen" }).click();
  await expect(button(page, "Start game")).toBeVisible();
});

test("after a visit to match-3, its levels, editor and simulator work offline", async ({ newPage, startServer }) => {
  test.slow();
  const server = await startServer();
  const page = await newPage({ baseURL: server.url });
  await visitUntilSaved(page, "/match3");
  await expect(page.locator("#offline-ready")).toContainText("Match-3 is saved");
  await goOffline(page, server);
  await page.reload();
  await page.locator("a[href^='/match3/level/']").first().click();
  await expect(page.getByRole("grid")).toBeVisible();
  await page.goto("/match3/editor");
  await expect(page.getByRole("main")).toContainText(/\d+(\.\d)?\s?% ±/, { timeout: 90_000 });
});

test("the footer's button installs the app, and installing stores match-3 too", async ({ page }) => {
  await visitUntilSaved(page, "/");
  // Headless Chromium never offers to install, so the page is sent the events that a browser would send.
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event("appinstalled"));
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await button(page, "Install Gridhall").click();
  await expect.poll(() => storedPaths(page)).toContain("/match3");
  await expect(button(page, "Install Gridhall")).toBeHidden();
});

test("a deploy shows on the next load with an old tab still open, and replaces the offline copy", async ({ newPage, startServer }) => {
  test.slow();
  const server = await startServer({ assets: await release("first") });
  const oldTab = await newPage({ baseURL: server.url });
  await visitUntilSaved(oldTab, "/territory");
  const page = await oldTab.context().newPage();
  for (const name of ["second", "third"]) {
    await server.restart({ assets: await release(name) });
    await visitUntilSaved(page, "/");
    await expectRelease(page, name);
  }
  expect(await storedReleases(page)).toEqual(new Set(["second", "third"]));

  await goOffline(page, server);
  await page.goto("/territory");
  await expect(heading(page, "Territory")).toBeVisible();
  await expectRelease(page, "third");
});

test("an update that cannot get all its files leaves the older version working offline", async ({ newPage, startServer }) => {
  const server = await startServer({ assets: await release("first") });
  const page = await newPage({ baseURL: server.url });
  await visitUntilSaved(page, "/");
  const incomplete = await release("second");
  const missing = (await readdir(join(incomplete, "static"))).find((file) => file.includes("territory_pages"))!;
  await rm(join(incomplete, "static", missing));
  await server.restart({ assets: incomplete });
  await visitUntilSaved(page, "/");

  await goOffline(page, server);
  await page.goto("/territory");
  await expect(heading(page, "Territory")).toBeVisible();
  await expectRelease(page, "first");
  expect(await storedPaths(page)).not.toContain(`/static/${missing}`);
});

/** Leaves the page with release 0.1.0's service worker, and all its sections stored, as that release's loader did. */
async function keepAllUnderFirstRelease(page: Page): Promise<void> {
  await page.goto("/");
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("/service-worker.js");
    (await navigator.serviceWorker.ready).active!.postMessage(["/", "/territory", "/match3"]);
  });
  await expect.poll(() => storedPaths(page)).toContain("/match3");
}

for (const isBusy of [false, true]) {
  test(`someone whose service worker is release 0.1.0's and ${isBusy ? "busy" : "idle"} gets this release, with the sections that they had kept`, async ({ newPage, startServer }) => {
    const server = await startServer({ assets: join(import.meta.dirname, "release-0.1.0") });
    const page = await newPage({ baseURL: server.url });
    await keepAllUnderFirstRelease(page);
    if (isBusy) {
      // A worker is not replaced while it owes an answer.
      await page.context().route("**/static/endless", () => undefined);
      await (await secondTab(page)).evaluate(() => void fetch("/static/endless"));
    }

    await server.restart({ assets: await release("second") });
    await visitUntilSaved(page, "/");
    await goOffline(page, server);
    await page.goto("/match3");
    await expectRelease(page, "second");
    await page.locator("a[href^='/match3/level/']").first().click();
    await expect(page.getByRole("grid")).toBeVisible();
    await page.getByRole("link", { name: "Territory on one screen" }).click();
    await expect(button(page, "Start game")).toBeVisible();
  });
}

test("a network that never answers does not keep a stored game from opening", async ({ page }) => {
  await visitUntilSaved(page, "/territory");
  await page.context().route("**/*", () => undefined);
  await page.reload({ waitUntil: "commit" });
  await expect(button(page, "Start game")).toBeVisible();
});
