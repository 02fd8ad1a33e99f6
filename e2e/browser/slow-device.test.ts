// However slow a render is, the next key, click or reload finds it finished.
import type { Page } from "@playwright/test";
import { expect, test } from "./app.ts";
import { downloadBy, drop, fragment, level, movesLeft, openRows, square, STILL } from "./match3.ts";
import { arrowTo, cellsWith, OPENING, startLocal, tile, TWO_PEOPLE } from "./territory.ts";
import { edit, number, radio, source } from "./workbench.ts";

const SMALL = level(["moves 6", "colors 4", "goal color 0 99"], openRows(5));

/** Until the next load, every render counts as slow and no new timer fires. */
async function stall(page: Page): Promise<void> {
  await page.evaluate(() => {
    let now = Date.now();
    Date.now = () => (now += 20);
    Object.assign(window, { setTimeout: () => 0 });
  });
}

test("edits outlast a reload straight after them", async ({ page }) => {
  await edit(page, SMALL);
  await stall(page);
  for (const moves of ["7", "8"]) await number(page, "Moves").fill(moves);
  await page.reload();
  await expect(source(page)).toHaveValue(SMALL.replace("moves 6", "moves 8"));
});

test("Ctrl+S saves the edit made just before it", async ({ page }) => {
  await edit(page, SMALL);
  await stall(page);
  await number(page, "Moves").fill("7");
  const file = await downloadBy(page, () => page.keyboard.press("Control+s"));
  expect(file.text).toBe(SMALL.replace("moves 6", "moves 7"));
});

test("a brush paints as soon as it is chosen", async ({ page }) => {
  await edit(page, SMALL);
  await stall(page);
  await radio(page, "hole").check();
  await square(page, [0, 0]).click();
  await expect(source(page)).toHaveValue(SMALL.replace(". . . . .", "# . . . ."));
});

test("quick Territory moves each build on the one before", async ({ page }) => {
  await startLocal(page, TWO_PEOPLE);
  await expect(tile(page, 40)).toBeFocused();
  await stall(page);
  for (const cell of OPENING) {
    await arrowTo(page, cell);
    await page.keyboard.press("Space");
  }
  expect(await cellsWith(page, "[aria-label*=piece]")).toEqual(OPENING.toSorted((a, b) => a - b));
});

test("a match-3 move outlasts a reload straight after it", async ({ newPage }) => {
  const page = await newPage(STILL);
  const rows = ["0 0 1 2", "1 2 0 3", "2 3 1 0", "3 1 2 1"];
  await page.goto(`/match3/shared?seed=1${fragment(level(["moves 6", "colors 4", "goal color 0 99"], rows))}`);
  await square(page, [2, 1]).press("Space");
  await expect(square(page, [2, 1])).toHaveAttribute("aria-selected", "true");
  await stall(page);
  await page.keyboard.press("ArrowUp");
  await page.reload();
  await expect(movesLeft(page)).toHaveText("5");
});

test("dropped files outlast a reload straight after them", async ({ page }) => {
  await page.goto("/match3/curve");
  await expect(page.getByText("12 built-in levels.")).toBeVisible();
  await stall(page);
  await drop(page, { "small.txt": SMALL });
  await expect(page.getByText("1 file.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("1 file.")).toBeVisible();
});
