import type { Page } from "@playwright/test";
import {
  button, cell, enter, expect, expectAccessible, finishGrid, goTo, heading, movesOn, ok, PHONE, race, setHidden, startMatch, test, visitAs, wrongMove,
} from "./app.ts";

const digitKey = (page: Page, digit: number) => page.getByRole("button", { name: new RegExp(`^${digit}, `) });
const practise = (page: Page, grade = "Easy") => page.getByRole("button", { name: new RegExp(`^${grade}`) }).click();

test("marks of three kinds go on several cells, are undone and redone, and survive a reload", async ({ server, page }) => {
  const { moves } = await race(page, server);
  const [one, two] = moves.map((move) => cell(page, move.cell));
  await expect(button(page, "Centre")).toBeHidden();
  await one.click();
  await two.click({ modifiers: ["Shift"] });
  for (const key of ["4", "c", "7", "v", "2"]) await page.keyboard.press(key);
  for (const marked of [one, two]) await expect(marked).toHaveAccessibleName(/notes 4, centre marks 7, colour 2$/);
  await expectAccessible(page);
  await page.keyboard.press("Control+z");
  await button(page, "Undo marks").click();
  await expect(one).toHaveAccessibleName(/notes 4$/);
  await button(page, "Redo marks").click();
  await page.reload();
  await expect(two).toHaveAccessibleName(/notes 4, centre marks 7$/);

  await cell(page, 0).hover();
  await page.mouse.down();
  for (const index of [1, 2]) await cell(page, index).hover();
  await page.mouse.up();
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(3);
});

test("on a phone the digit can come first, and the highlights can be turned off", async ({ server, newPage }) => {
  const page = await newPage(PHONE);
  const { moves } = await race(page, server);
  await button(page, "More tools").tap();
  await button(page, "Settings").tap();
  await page.getByLabel("Choose a digit first").check();
  await page.getByLabel("Shade the selected row").uncheck();
  await button(page, "Close").tap();
  const [first] = moves;
  await digitKey(page, first.value).tap();
  await cell(page, first.cell).tap();
  await expect(cell(page, first.cell)).toHaveClass(/entered/);
  await expect(page.locator(".peer")).toHaveCount(0);
  await button(page, "Candidates").tap();
  await expect(page.locator(".sudoku-cell.blank:not(:has(i))")).toHaveCount(0);
  await expectAccessible(page);
});

test("a ranked race has no candidates to fill in", async ({ server, page }) => {
  const players = [await server.register(), await server.register()];
  await visitAs(page, players[0], `/lobby/${(await startMatch(players, { mode: "ranked" })).code}`);
  await button(page, "More tools").click();
  await expect(button(page, "Centre")).toBeVisible();
  await expect(button(page, "Candidates")).toBeHidden();
});

test("practice pauses by its button, when the page is hidden, and when it is left", async ({ server, page }) => {
  const ada = await server.guest();
  await visitAs(page, ada, "/sudoku");
  await practise(page);
  await button(page, "Pause").click();
  const id = page.url().split("/").at(-1)!;
  const expectPaused = (paused: boolean) => expect.poll(async () => "paused_at" in (await ok(ada.get(`/api/matches/${id}`)))).toBe(paused);
  await expectPaused(true);
  await page.reload();
  await expect(button(page, "Resume")).toBeVisible();
  await expect(page.getByRole("grid")).toBeHidden();
  await button(page, "Resume").click();
  await expectPaused(false);
  for (const hidden of [true, false]) {
    await setHidden(page, hidden);
    await expectPaused(hidden);
  }
  await goTo(page, "/");
  await expectPaused(true);
  await page.goBack();
  await expectPaused(false);
});

test("on paper nothing is checked until the grid is full, the clock stops while hidden, and there is a review", async ({ page }) => {
  await page.clock.install();
  await page.goto("/sudoku");
  await page.getByLabel("Leave my digits unchecked").check();
  await practise(page);
  const [first, ...rest] = await movesOn(page);
  await enter(page, wrongMove(first));
  await expect(cell(page, first.cell)).toHaveClass(/entered/);
  await setHidden(page, true);
  await page.clock.runFor(600_000);
  await setHidden(page, false);
  await page.clock.runFor(120_000);
  await expect(page.getByRole("timer")).toHaveText(/^[23]:\d\d$/);
  await page.reload();
  for (const move of rest) await enter(page, move);
  await button(page, "Show me").click();
  await expect(page.locator(".hint-target")).toHaveAttribute("data-cell", String(first.cell));
  await expectAccessible(page);
  await enter(page, first);
  await expect(heading(page, "Solved!")).toBeVisible();
  await page.clock.runFor(1000);
  await button(page, "Review").click();
  await expect(heading(page, "Where the solving stalled")).toBeVisible();
});

test("practice works offline at every grade", async ({ startServer, newPage }) => {
  const server = await startServer();
  const page = await newPage({ serviceWorkers: "allow" });
  await page.goto(`${server.url}/sudoku`);
  await expect(page.locator("#offline-ready")).toContainText("Sudoku");
  await server.kill();
  for (const grade of ["Expert", "Hard", "Medium", "Easy"]) {
    await page.goto(`${server.url}/sudoku`);
    await practise(page, grade);
    await expect(page.locator(".match-bar")).toContainText(new RegExp(`On this device.*${grade}`));
  }
  const [first] = await movesOn(page);
  await enter(page, wrongMove(first));
  await expect(cell(page, first.cell)).toHaveClass(/wrong/);
  await finishGrid(page);
  await button(page, "Review").click();
  await expect(heading(page, "Where the solving stalled")).toBeVisible();
});
