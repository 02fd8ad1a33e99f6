// Two tabs of one browser share its storage, and neither may undo what the other did.
import type { Page } from "@playwright/test";
import { button, cell, enter, expect, goTo, race, secondTab, type SudokuMove, test, wrongMove } from "./app.ts";
import { prompt, resumeLocal, tile, turnsLeft } from "./territory.ts";

async function note(page: Page, move: SudokuMove): Promise<void> {
  await cell(page, move.cell).focus();
  await page.keyboard.press(`Shift+Digit${move.value}`);
}

async function expectNotes(page: Page, moves: SudokuMove[]): Promise<void> {
  for (const move of moves) await expect(cell(page, move.cell)).toHaveAccessibleName(new RegExp(`notes ${move.value}$`));
}

test("notes made in either tab of a race show in both, and outlast a reload", async ({ page, server }) => {
  const { moves } = await race(page, server);
  const other = await secondTab(page);
  await expect(other.getByRole("gridcell")).toHaveCount(81);
  await note(page, moves[0]);
  await expectNotes(other, [moves[0]]);
  await note(other, moves[1]);
  await expectNotes(page, [moves[0], moves[1]]);
  await page.reload();
  await expectNotes(page, [moves[0], moves[1]]);
});

test("one wrong digit costs one mistake, though it is repeated after a reload and in a second tab", async ({ page, server }) => {
  const { moves, adasView } = await race(page, server);
  const mistake = wrongMove(moves[0]);
  const makeMistake = async (tab: Page): Promise<void> => {
    await enter(tab, mistake);
    await expect(cell(tab, mistake.cell)).toHaveClass(/wrong/);
    await expect(tab.getByRole("img", { name: "1 mistake of 3 allowed" })).toBeVisible();
  };
  await makeMistake(page);
  await page.reload();
  await makeMistake(page);
  await makeMistake(await secondTab(page));
  expect((await adasView()).mistakes).toBe(1);
});

test("tabs share one local game, the sound switch and the choice of a quick match", async ({ page }) => {
  await resumeLocal(page, []);
  const other = await secondTab(page);
  await expect(turnsLeft(other)).toHaveText("50 turns left");
  await tile(page, 40).click();
  await expect(turnsLeft(other)).toHaveText("49 turns left");
  await tile(other, 0).click();
  await expect(turnsLeft(page)).toHaveText("48 turns left");
  await page.reload();
  await expect(turnsLeft(page)).toHaveText("48 turns left");

  await button(page, "Turn sound off").click();
  await button(other, "Turn sound on").click();
  await expect(button(page, "Turn sound off")).toBeVisible();

  const radio = (tab: Page, name: string) => tab.getByRole("radio", { name });
  for (const tab of [page, other]) await goTo(tab, "/quick");
  await expect(radio(other, "Casual")).toBeChecked();
  await radio(page, "Territory").check();
  await expect(radio(other, "Territory")).toBeChecked();
  await radio(other, "Ranked").check();
  for (const name of ["Territory", "Ranked"]) await expect(radio(page, name)).toBeChecked();
});

test("a bot that two tabs ask moves once", async ({ page }) => {
  await resumeLocal(page, [], { level: "easy", begins: false, seed: 7 });
  const other = await secondTab(page);
  await expect(prompt(other)).toHaveText("Your turn");
  await tile(page, 40).click();
  for (const tab of [page, other]) {
    await expect(turnsLeft(tab)).toHaveText("48 turns left");
    await expect(prompt(tab)).toHaveText("Your turn");
  }
});

test("a practice game started in one tab is offered in the other", async ({ page }) => {
  await page.goto("/sudoku");
  const other = await secondTab(page);
  await expect(button(other, /^Easy/)).toBeVisible();
  await button(page, /^Easy/).click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await expect(other.getByRole("link", { name: "Continue" })).toHaveAttribute("href", new URL(page.url()).pathname);
});

test("where storage is full, a local game and the sound switch still work", async ({ page }) => {
  await resumeLocal(page, []);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Storage is full.", "QuotaExceededError");
    };
  });
  for (const index of [40, 0]) await tile(page, index).click();
  await expect(turnsLeft(page)).toHaveText("48 turns left");
  await button(page, "Turn sound off").click();
  await expect(button(page, "Turn sound on")).toBeVisible();
});
