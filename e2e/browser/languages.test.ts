import type { Page } from "@playwright/test";
import arabic from "../../frontend/app/locales/ar.json" with { type: "json" };
import {
  button, cell, enter, expect, expectAccessible, goTo, heading, movesOn, ok, openLobby, PHONE, race, secondTab, startMatch, test, visitAs,
} from "./app.ts";
import { chooseLanguage, TOURS, walk, wonRace } from "./tour.ts";

const TEXTS = /\/static\/texts-\w+\.([\w-]+)\.json$/;
const root = (page: Page) => page.locator("html");
const menu = (page: Page) => page.locator(".language-menu select");

/** The languages whose texts the page fetches from now on. */
function fetchedLanguages(page: Page): string[] {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(...(TEXTS.exec(request.url())?.slice(1) ?? [])));
  return fetched;
}

const lefts = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((all) => all.slice(0, 3).map((one) => one.getBoundingClientRect().left));
const ascending = (numbers: number[]) => numbers.toSorted((a, b) => a - b);

for (const [languages, shown] of [
  [["de-AT", "en"], "de"], [["tlh", "es-MX"], "es"], [["zh-CN"], "zh-Hans"], [["zh-TW", "ja"], "ja"], [["ar-EG"], "ar"], [["C", "tlh"], "en"],
] as const) {
  test(`a browser that asks for ${languages.join(" or ")} gets ${shown}, and downloads no other language`, async ({ page }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
    const fetched = fetchedLanguages(page);
    await page.goto("/");
    await expect(menu(page)).toHaveValue(shown);
    await expect(root(page)).toHaveAttribute("lang", shown);
    await expect(root(page)).toHaveAttribute("dir", shown === "ar" ? "rtl" : "ltr");
    expect(new Set(fetched)).toEqual(new Set([shown]));
  });
}

test("the menu changes the language in place, for every tab and for later visits", async ({ page }) => {
  await page.goto("/login");
  const other = await secondTab(page);
  await expect(heading(other, "Sign in")).toBeVisible();
  await expect(menu(page).locator("option")).toContainText(["English", "العربية", "Deutsch", "Español", "日本語", "简体中文"]);
  await page.getByLabel("Username or email").fill("half-typed");
  await page.getByLabel("Language").selectOption("de");
  await expect(page.getByLabel("Benutzername oder E-Mail")).toHaveValue("half-typed");
  await expect(page).toHaveTitle("Anmelden · Gridhall");
  await expect(heading(other, "Anmelden")).toBeVisible();
  await page.reload();
  await expect(heading(page, "Anmelden")).toBeVisible();

  await chooseLanguage(other, "en");
  await expect(menu(page)).toHaveValue("en");
  expect(await page.evaluate(() => localStorage.getItem("gridhall.v1.language"))).toBeNull();
});

test("a language that cannot be fetched says so, and leaves the page as it was", async ({ page }) => {
  await page.goto("/login");
  await expect(heading(page, "Sign in")).toBeVisible();
  await page.route(TEXTS, (route) => route.abort());
  await menu(page).selectOption("es");
  await expect(page.getByRole("dialog")).toContainText("That language could not be loaded.");
  await button(page, "Close").click();
  await expect(menu(page)).toHaveValue("en");
  await page.unroute(TEXTS);
  await chooseLanguage(page, "es");
});

test("a slow language does not replace one that was picked after it", async ({ page }) => {
  await page.goto("/login");
  const held = Promise.withResolvers<undefined>();
  await page.route("**/*.es.json", (route) => held.promise.then(() => route.continue()));
  await menu(page).selectOption("es");
  await chooseLanguage(page, "de");
  const late = page.waitForEvent("requestfinished", (request) => request.url().endsWith(".es.json"));
  held.resolve(undefined);
  await late;
  await goTo(page, "/register");
  await expect(heading(page, "Konto erstellen")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("gridhall.v1.language"))).toBe('"de"');
});

test("the splash and its failure are in the reader's language", async ({ newPage }) => {
  const page = await newPage({ locale: "de-DE" });
  await page.route(/app-\w+\.wasm/, (route) => route.abort());
  await page.goto("/");
  await expect(button(page, "Erneut versuchen")).toBeVisible();
});

test("each person in a room reads it in their own language, phrases and bots included", async ({ newPage, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const { code } = await openLobby([ada, bo]);
  await ok(ada.post(`/api/lobbies/${code}/bots`, { level: "easy" }));
  const [german, japanese] = [await newPage({ locale: "de" }), await newPage({ locale: "ja" })];
  await visitAs(german, ada, `/lobby/${code}`);
  await visitAs(japanese, bo, `/lobby/${code}`);
  await expect(german.locator(".seats bdi")).toHaveText(["Ada", "Bo", "Leichter Bot"]);
  await expect(japanese.locator(".seats bdi")).toHaveText(["Ada", "Bo", "初級ボット"]);
  await german.locator("#room-tools button").click();
  await button(german, "Viel Glück!").click();
  await expect(japanese.locator(".bubble b")).toHaveText("がんばろう！");
});

test("a race goes on through a change of language, with its notes and its connection", async ({ page, server }) => {
  const { moves } = await race(page, server);
  await cell(page, moves[0].cell).click();
  await page.keyboard.press("Shift+Digit1");
  let sockets = 0;
  page.on("websocket", (socket) => (sockets += Number(socket.url().includes("/lobby/"))));
  await chooseLanguage(page, "de");
  await expect(cell(page, moves[0].cell)).toHaveAccessibleName(/^Zeile \d, Spalte \d: leer, Notizen 1$/);
  await enter(page, moves[1]);
  await expect(cell(page, moves[1].cell)).toHaveClass(/entered/);
  expect(sockets).toBe(0);
});

test("plurals, numbers and dates follow the language", async ({ newPage, server }) => {
  const page = await newPage({ locale: "ar-EG" });
  const host = await server.guest();
  const { code } = await openLobby([host]);
  await visitAs(page, host, `/lobby/${code}`);
  for (const free of [arabic.seats.free_few.replace("{{count}}", "3"), arabic.seats.free_two, arabic.seats.free_one]) {
    await expect(page.getByText(free)).toBeVisible();
    await ok((await server.guest()).post(`/api/lobbies/${code}/join`));
  }

  await goTo(page, "/daily?game=sudoku&date=" + new Date(Date.now() - 86_400_000).toISOString().slice(0, 10));
  await expect(page.locator(".daily")).toContainText(/\d/);
  expect(await page.getByRole("main").innerText()).not.toMatch(/[٠-٩]/);

  await goTo(page, "/match3/editor");
  await expect(page.locator(".editor-win-rate")).toContainText(/\d+\.\d/);
  await chooseLanguage(page, "de");
  await expect(page.locator(".editor-win-rate")).toContainText(/\d+,\d\s%/);
  await goTo(page, `/u/${(await server.register()).username}`);
  await expect(page.getByRole("main")).toContainText(/\d\d\.\d\d\.\d{4}/);
});

test("Arabic runs right to left, while boards, clocks and codes do not", async ({ newPage, server }) => {
  const pair = [await server.guest("Ada!"), await server.guest("نور")];
  const page = await newPage({ locale: "ar" });
  await visitAs(page, pair[0]!, `/lobby/${(await openLobby(pair)).code}`);
  await expect(page.locator(".room-code")).toHaveCSS("direction", "ltr");
  const links = await lefts(page, ".site-nav a");
  expect(links).toEqual(ascending(links).reverse());

  for (const game of ["territory", "match3", "sudoku"]) {
    await goTo(page, `/lobby/${(await startMatch(pair, { game })).code}`);
    await expect(page.locator(`.game-${game} [role=grid]`)).toBeVisible();
    const cells = await lefts(page, "[role=gridcell]");
    expect(cells, game).toEqual(ascending(cells));
    await expect(page.getByRole("timer").first()).toHaveCSS("direction", "ltr");
  }
  const keys = await lefts(page, ".sudoku-keypad button");
  expect(keys).toEqual(ascending(keys));
  await enter(page, (await movesOn(page))[0]!);
  await expect(page.locator(".sudoku-cell.entered")).toHaveCount(1);

  await goTo(page, `/replay/${(await wonRace(pair)).matchId}`);
  await expect(page.locator(".transport-timeline")).toHaveCSS("direction", "ltr");
  await expect(page.locator(".transport-caption")).toHaveCSS("direction", "rtl");
});

test("a name in one direction is isolated in a sentence of the other", async ({ newPage, server }) => {
  const pair = [await server.guest("Ada!"), await server.guest("نور 2")];
  for (const [locale, winner] of [["en", 1], ["ar", 0]] as const) {
    const { code, matchId } = await startMatch(pair, { game: "territory" });
    const [loser, name] = [pair[1 - winner]!, ["Ada!", "نور 2"][winner]];
    await ok(loser.post(`/api/matches/${matchId}/resign`));
    const page = await newPage({ locale });
    await visitAs(page, loser, `/lobby/${code}`);
    await expect(page.locator(".result h2")).toContainText(`\u2068${name}\u2069`);
  }
});

for (const [pages, prepare] of Object.entries(TOURS)) {
  test(`${pages} pass axe in Arabic`, async ({ newPage, server }) => {
    test.slow();
    const page = await newPage({ ...PHONE, locale: "ar" });
    for await (const path of walk(page, await prepare(page, server))) await test.step(path, () => expectAccessible(page));
  });
}
