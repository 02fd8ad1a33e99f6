// How browser tests reach the app: its fixtures, and the steps that many of them share.
import type { Locator, Page } from "@playwright/test";
import {
  test as base,
  expect,
  ok,
  type Player,
  rightMoves,
  type Server,
  startMatch,
  type SudokuMove,
} from "../support/index.ts";
import { axeViolations, COLOR_RULES } from "./axe.ts";

export * from "../support/index.ts";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Pages ask for reduced motion unless they are given this, through `newPage` or `page.emulateMedia`. */
export const ANIMATED = { reducedMotion: "no-preference" } as const;

/** As the base fixtures, but a script error, a panic or a breach of the content security policy fails the test. */
export const test = base.extend<{ faults: string[]; hasSound: boolean }>({
  hasSound: [false, { option: true }],
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  page: async ({ page, faults, hasSound }, use) => use(await prepared(page, faults, hasSound)),
  newPage: ({ newPage, faults, hasSound }, use) => use(async (options) => prepared(await newPage(options), faults, hasSound)),
});

/** The page's later tabs are watched too. */
async function prepared(page: Page, faults: string[], hasSound: boolean): Promise<Page> {
  // From its first sound on, a page keeps the processor busy mixing audio.
  if (!hasSound) await page.addInitScript("delete window.AudioContext");
  watchTab(page, faults);
  page.context().on("page", (tab) => watchTab(tab, faults));
  return page;
}

function watchTab(page: Page, faults: string[]): void {
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => {
    if (/Content Security Policy|panicked/.test(message.text())) faults.push(message.text());
  });
}

/** Opens the page's address in a second tab of the same browser. */
export async function secondTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

/** Opens `path` as a player who was made through the API. */
export async function visitAs(page: Page, player: Player, path: string): Promise<void> {
  const [name, value] = player.cookie.split(/=(.*)/) as [string, string];
  // The server sets its cookie on a narrower path, so an earlier player's would be sent first.
  await page.context().clearCookies({ name });
  await page.context().addCookies([{ name, value, url: player.url, httpOnly: true }]);
  await page.goto(player.url + path);
}

/** Follows a link to `path` inside the running app, which costs far less than loading a document. */
export async function goTo(page: Page, path: string): Promise<void> {
  await page.locator("html[data-load=ready] #app main").evaluate((main, href) => {
    const link = Object.assign(document.createElement("a"), { href });
    main.append(link);
    link.click();
    link.remove();
  }, path);
}

export const button = (page: Page | Locator, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name, exact: true });
export const seat = (page: Page, name: string) =>
  page.getByRole("list", { name: "Seats" }).getByRole("listitem").filter({ hasText: name });
export const cell = (page: Page, index: number) => page.locator(".sudoku-cell").nth(index);
export const progress = (page: Page, name: string) => page.getByRole("progressbar", { name });
export const result = (page: Page) => page.getByRole("region", { name: "Result" });
export const linkStatus = (page: Page) => page.locator(".link-status");

/** The moves that finish the grid on the page, worked out from what it shows. */
export async function movesOn(page: Page): Promise<SudokuMove[]> {
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  const digits = await page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((one) => (one.matches(".given, .entered") ? Number(one.textContent) : 0)));
  return rightMoves(digits);
}

/** Selects a cell and types a digit, without waiting for the verdict. */
export async function enter(page: Page, move: SudokuMove): Promise<void> {
  await cell(page, move.cell).focus();
  await page.keyboard.press(String(move.value));
}

export async function finishGrid(page: Page): Promise<void> {
  for (const move of await movesOn(page)) await enter(page, move);
}

export async function resign(page: Page, label = "Resign"): Promise<void> {
  await button(page, label).click();
  await button(page.getByRole("dialog"), label).click();
}

/** Ada, on the page, has just begun an easy race against Bo, who plays through the API. */
export async function race(page: Page, server: Server, settings: object = {}) {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const { code, matchId } = await startMatch([ada, bo], { difficulty: "easy", ...settings });
  await visitAs(page, ada, `/lobby/${code}`);
  const moves = (await movesOn(page)) as [SudokuMove, SudokuMove, SudokuMove, ...SudokuMove[]];
  const adasView = () => ok(ada.get(`/api/matches/${matchId}`));
  return { ada, bo, code, matchId, moves, adasView };
}

/** How many seconds the page's clock is from the time that the server says is left. */
export async function clockError(page: Page, view: () => Promise<{ deadline: number; server_time: number }>): Promise<number> {
  const { deadline, server_time } = await view();
  const [minutes, seconds] = (await page.getByRole("timer").innerText()).split(":").map(Number);
  return Math.abs(minutes! * 60 + seconds! - (deadline - server_time));
}

/** Starts watching for something brief, which a busy machine could miss by looking too late. */
export async function watchFor(page: Page, selector: string, text = ""): Promise<() => Promise<void>> {
  const watch = await page.evaluateHandle(
    ({ selector, text }) => {
      const watch = { seen: false };
      new MutationObserver(() => {
        watch.seen ||= Array.from(document.querySelectorAll(selector)).some((one) => one.textContent.includes(text));
      }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
      return watch;
    },
    { selector, text },
  );
  return () => expect.poll(() => watch.evaluate(({ seen }) => seen), `${selector} ${text}`).toBe(true);
}

/** Until the next load, every render counts as slow and no new timer fires, so the page is drawn once more at most. */
export async function stall(page: Page): Promise<void> {
  await page.evaluate(() => {
    let now = Date.now();
    Date.now = () => (now += 20);
    Object.assign(window, { setTimeout: () => 0 });
  });
}

/** Tells the page that its tab went behind another, or came back. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Notes the pitch of each note that the page plays from the next load on. The function gives those since its last call. */
export async function hearNotes(page: Page): Promise<() => Promise<number[]>> {
  await page.addInitScript(() => {
    const pitches: number[] = ((window as any).pitches = []);
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      pitches.push(this.frequency.value);
      start.call(this, when);
    };
  });
  return () => page.evaluate(() => (window as any).pitches.splice(0));
}

/** The page as it stands is clean under axe-core in both themes, and does not scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const [colorScheme, rules] of [["light", undefined], ["dark", COLOR_RULES]] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    expect(await axeViolations(page, rules), `${page.url()} in the ${colorScheme} theme`).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(page.viewportSize()!.width);
}
