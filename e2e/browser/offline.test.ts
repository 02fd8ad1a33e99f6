import type { Page } from "@playwright/test";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ASSETS } from "../../frontend/build/paths.ts";
import { button, expect, heading, type Server, test } from "./app.ts";
import { startLocal, tile, turnsLeft } from "./territory.ts";

const MATCH3_FILES = /\/static\/(workbench|match3-)/;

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

/** The built app as a later release would have it: a changed page, and a changed stylesheet under a new name. */
async function release(name: string, { complete = true } = {}): Promise<string> {
  const folder = test.info().outputPath(name);
  await cp(ASSETS, folder, { recursive: true });
  const styles = (await readdir(join(folder, "static"))).find((file) => /^territory-local-.*\.css$/.test(file))!;
  if (complete) await cp(join(folder, "static", styles), join(folder, "static", `${name}.css`));
  await rm(join(folder, "static", styles));
  const html = await readFile(join(folder, "index.html"), "utf8");
  await writeFile(join(folder, "index.html"), html.replace(styles, `${name}.css`).replace("<html", `<html data-release="${name}"`));
  return folder;
}

const expectRelease = (page: Page, name: string) => expect(page.locator("html")).toHaveAttribute("data-release", name);

test("the manifest is one that Chromium accepts, with icons of the sizes it names", async ({ page }) => {
  await page.goto("/");
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data!);
  expect(manifest).toMatchObject({ name: "Gridhall", start_url: "/", display: "standalone" });
  const appleIcon = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...manifest.icons, appleIcon]) {
    const drawn = await page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
      return `${width}x${height}`;
    }, src);
    expect(drawn).toBe(sizes);
  }
});

test("after a visit to the home page, Territory and its bot work offline and the API does not", async ({ newPage, startServer }) => {
  const server = await startServer();
  const page = await newPage({ baseURL: server.url });
  await visitUntilSaved(page, "/");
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

test("offline, a page that needs the server says so and leads to one that does not", async ({ browser, startServer }) => {
  const server = await startServer();
  // Not a watched page, since the loader reports its failure as an error.
  const page = await browser.newPage({ baseURL: server.url });
  await visitUntilSaved(page, "/territory");
  await goOffline(page, server);
  await page.goto("/lobby/22222222");
  await expect(page.getByRole("alert")).toContainText("Check your connection.");
  await page.getByRole("link", { name: "Territory on one screen" }).click();
  await expect(button(page, "Start game")).toBeVisible();
  await page.close();
});

test("after a visit to match-3, its levels, editor and simulator work offline", async ({ newPage, startServer }) => {
  test.slow();
  const server = await startServer();
  const page = await newPage({ baseURL: server.url });
  await visitUntilSaved(page, "/match3");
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
  const styles = (await storedPaths(page)).filter((path) => /first|second|third/.test(path));
  expect(styles.sort()).toEqual(["/static/second.css", "/static/third.css"]);

  await goOffline(page, server);
  await page.goto("/territory");
  await expect(heading(page, "Territory")).toBeVisible();
  await expectRelease(page, "third");
});

test("an update that cannot get all its files leaves the older version working offline", async ({ newPage, startServer }) => {
  const server = await startServer({ assets: await release("first") });
  const page = await newPage({ baseURL: server.url });
  await visitUntilSaved(page, "/");
  await server.restart({ assets: await release("second", { complete: false }) });
  await visitUntilSaved(page, "/");

  await goOffline(page, server);
  await page.goto("/territory");
  await expect(heading(page, "Territory")).toBeVisible();
  await expectRelease(page, "first");
  expect(await storedPaths(page)).not.toContain("/static/second.css");
});

test("a network that never answers does not keep a stored game from opening", async ({ page }) => {
  await visitUntilSaved(page, "/territory");
  await page.context().route("**/*", () => undefined);
  await page.reload({ waitUntil: "commit" });
  await expect(button(page, "Start game")).toBeVisible();
});
