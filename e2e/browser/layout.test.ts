// The layout follows the space available: a phone on its side, a narrow screen, large text and a laptop.
import type { Locator, Page } from "@playwright/test";
import { button, expect, goTo, heading, PHONE, result, startMatch, test, visitAs } from "./app.ts";
import { fourGuests, LONGEST_NAME, TOURS, walk, wonRace } from "./tour.ts";

const SIDEWAYS = [{ width: 667, height: 375 }, { width: 844, height: 390 }];
const LAPTOP = { width: 1366, height: 768 };
const BOARD = ".sudoku-grid, .territory-board > .territory-grid, .m3-board";
const SMALLEST_KEY = 44;

/** Pairs of a screen's width and the browser's default font size. */
const TEXT_SIZES = [[320, 16], [320, 24], [320, 32], [768, 24], [1024, 32]] as const;

function boxes(parts: Locator): Promise<DOMRect[]> {
  return parts.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
}

/** At both sizes, the board fills the height, and each of `parts` is wholly on screen beside it. */
async function expectBesideBoard(page: Page, parts: Locator[]): Promise<void> {
  for (const part of parts) await expect(part.first()).toBeVisible();
  for (const screen of SIDEWAYS) {
    await page.setViewportSize(screen);
    await expect(page.locator(BOARD)).toBeInViewport({ ratio: 1 });
    const board = (await boxes(page.locator(BOARD)))[0]!;
    expect(board.height).toBeGreaterThan(0.85 * screen.height);
    for (const box of (await Promise.all(parts.map(boxes))).flat()) {
      expect(box.left).toBeGreaterThan(board.right);
      expect(box.right).toBeLessThanOrEqual(screen.width);
      expect(box.bottom).toBeLessThanOrEqual(screen.height);
    }
  }
}

test("a phone on its side has a full-height board, with names and controls beside it", async ({ newPage, server }) => {
  const players = await fourGuests(server);
  const page = await newPage({ ...PHONE, viewport: SIDEWAYS[0] });
  const names = page.locator(".match-standings bdi");
  const scoreboard = page.getByRole("group", { name: "Scoreboard" });
  const play = async (game: string, seats: number) => {
    const { code } = await startMatch(players.slice(0, seats), { game });
    await goTo(page, `/lobby/${code}`);
    await expect(page.locator(`.game-${game} .match-standings bdi`)).toHaveCount(seats);
    const cutShort = await names.evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent));
    expect(cutShort).toEqual(seats === 4 ? [LONGEST_NAME] : []);
  };
  await visitAs(page, players[0]!, "/");

  await play("sudoku", 4);
  const keys = page.locator(".sudoku-keypad button");
  await expectBesideBoard(page, [names, keys, button(page, "Erase"), button(page, "Resign")]);
  await page.setViewportSize(SIDEWAYS[0]!);
  for (const key of await boxes(keys)) expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(SMALLEST_KEY);

  await play("territory", 2);
  await expectBesideBoard(page, [names, page.locator(".territory-controls"), button(page, "Resign")]);

  await play("match3", 4);
  await expectBesideBoard(page, [names, scoreboard, button(page, "Resign")]);

  await goTo(page, "/match3");
  await page.locator(".level-card").first().click();
  await expectBesideBoard(page, [scoreboard, button(page, "Hint")]);

  await goTo(page, "/territory");
  await button(page, "Start game").click();
  await expectBesideBoard(page, [page.locator(".side-name"), button(page, "Undo"), button(page, "New game")]);
});

for (const [pages, prepare] of Object.entries(TOURS)) {
  test(`nothing scrolls sideways on a narrow screen or with large text, in ${pages}`, async ({ page, server }) => {
    const browser = await page.context().newCDPSession(page);
    for await (const path of walk(page, await prepare(page, server))) {
      for (const [width, fontSize] of TEXT_SIZES) {
        await page.setViewportSize({ width, height: 640 });
        await browser.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
        const shown = await page.locator("html").evaluate((root) => ({
          width: root.scrollWidth,
          fontSize: parseFloat(getComputedStyle(root).fontSize),
        }));
        expect.soft(shown, path).toEqual({ width, fontSize });
      }
    }
  });
}

test("a replay of four has large, level boards, and listed keys that work after choosing a speed", async ({ page, server }) => {
  const players = await fourGuests(server);
  const { matchId } = await wonRace(players);
  const caption = page.locator(".transport-caption");
  const speed = (name: string) => page.getByRole("radio", { name, exact: true });
  const boardTops = async () => (await boxes(page.locator(BOARD))).map((board) => board.top);
  await page.setViewportSize(LAPTOP);
  await page.clock.install();
  await page.goto(`/replay/${matchId}`);
  await expect(heading(page, "Sudoku replay")).toBeVisible();
  await expect(result(page)).toBeVisible();

  await expect(page.locator(BOARD)).toHaveCount(4);
  for (const board of await boxes(page.locator(BOARD))) {
    expect(board.width).toBeGreaterThan(300);
    expect(board.bottom).toBeLessThan((await caption.boundingBox())!.y);
  }
  await expect(page.locator(".replay-keys")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".replay-keys kbd")).toHaveText(["Space", "←", "→", "Home", "End", "↑", "↓"]);
  await expect(page.locator(".racer.out")).toHaveCount(3);
  const withBadges = await boardTops();
  expect(new Set(withBadges).size).toBe(1);

  await page.clock.pauseAt(Date.now() + 3_600_000);
  await speed("3×").click();
  for (const [key, move] of [["Home", 0], ["ArrowRight", 1], ["End", 3], ["ArrowLeft", 2], ["Home", 0]] as const) {
    await page.keyboard.press(key);
    await expect(caption).toContainText(`Move ${move} of 3`);
  }
  expect(await boardTops()).toEqual(withBadges);
  await expect(speed("3×")).toBeChecked();
  await page.keyboard.press("ArrowDown");
  await expect(speed("10×")).toBeChecked();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
});
