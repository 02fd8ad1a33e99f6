// On a slow device Yew puts renders and effects off to a timer. Keys, clicks and reloads that come first lose nothing.
import { button, expect, stall, test } from "./app.ts";
import { downloadBy, drop, fragment, level, movesLeft, square } from "./match3.ts";
import { edit, number, radio, SMALL, source } from "./workbench.ts";

test("edits that were never drawn build on each other, are saved by Ctrl+S, and outlast a reload", async ({ page }) => {
  await edit(page, SMALL);
  await stall(page);
  for (const moves of ["7", "8"]) await number(page, "Moves").fill(moves);
  await radio(page, "hole").check();
  await square(page, [0, 0]).click();
  // A second press takes the hole off again, and a second click finds its goal there already.
  await square(page, [1, 0]).click({ clickCount: 2 });
  await button(page, "Add a goal for blue drops").click({ clickCount: 2 });
  const edited = SMALL.replace("moves 6", "moves 8").replace("grid\n.", "goal color 1 20\ngrid\n#");

  await expect(source(page)).toHaveValue(SMALL);
  const file = await downloadBy(page, () => page.keyboard.press("Control+s"));
  expect(file.text).toBe(edited);
  await page.reload();
  await expect(source(page)).toHaveValue(edited);
});

test("a race is opened on edits that were never drawn", async ({ page }) => {
  await edit(page, SMALL);
  await stall(page);
  for (const moves of ["7", "8"]) await number(page, "Moves").fill(moves);
  await expect(source(page)).not.toHaveValue(/moves 8/);
  const opening = page.waitForRequest("**/api/lobbies");
  await button(page, "Race").click();
  expect((await opening).postData()).toContain("moves 8");
});

test("a match-3 move outlasts a reload straight after it", async ({ page }) => {
  const rows = ["0 0 1 2", "1 2 0 3", "2 3 1 0", "3 1 2 1"];
  await page.goto(`/match3/shared?seed=1${fragment(level(["moves 6", "colors 4", "goal color 0 99"], rows))}`);
  await square(page, [2, 1]).press("Space");
  await expect(square(page, [2, 1])).toHaveAttribute("aria-selected", "true");
  await stall(page);
  await page.keyboard.press("ArrowUp");
  await page.reload();
  await expect(movesLeft(page)).toHaveText("5");
});

test("dropped files outlast a reload straight after they are read", async ({ page }) => {
  await page.goto("/match3/curve");
  await expect(page.getByText("12 built-in levels.")).toBeVisible();
  await stall(page);
  await drop(page, { "small.txt": SMALL });
  await expect.poll(() => page.evaluate(() => sessionStorage.getItem("gridhall.v1.match3-curve"))).toContain("small");
  await page.reload();
  await expect(page.getByText("1 file.")).toBeVisible();
});
