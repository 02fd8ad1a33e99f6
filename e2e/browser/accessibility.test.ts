import type { Page } from "@playwright/test";
import { button, cell, enter, expect, expectAccessible, heading, openLobby, PHONE, playSudoku, race, seat, test, visitAs, wrongMove } from "./app.ts";
import { TOURS, walk } from "./tour.ts";

/** More than any page has stops for the Tab key. */
const MOST_TABS = 400;

/** Presses Tab until the focus has been all round the page, and gives the controls on show that it never reached. */
async function missedByTab(page: Page): Promise<string[]> {
  const reached = await page.evaluateHandle(() => new Set<Element>());
  const comesRound = () => reached.evaluate((reached) => reached.size === reached.add(document.activeElement!).size && document.activeElement === [...reached][0]);
  let tabs = 0;
  do await page.keyboard.press("Tab");
  while (!(await comesRound()) && ++tabs < MOST_TABS);
  expect(tabs, "the focus is trapped").toBeLessThan(MOST_TABS);
  return reached.evaluate((reached) => {
    // In a grid or among radio buttons, Tab reaches one and the arrows the others.
    const groupOf = (control: Element) => control.closest("[role=grid], [role=radiogroup], fieldset:has([type=radio])") ?? control;
    const groups = new Set([...reached].map(groupOf));
    const controls = [...document.querySelectorAll("a[href], button, input, select, textarea, summary, [role=button], [role=grid]")];
    const offered = controls.filter((control) => control.checkVisibility({ visibilityProperty: true }) && !control.matches(":disabled, [inert] *"));
    return offered.filter((control) => !groups.has(groupOf(control))).map((control) => control.outerHTML.slice(0, 120));
  });
}

for (const [pages, prepare] of Object.entries(TOURS)) {
  test(`${pages} pass axe on a phone, and Tab reaches every control`, async ({ newPage, server }) => {
    test.slow();
    const page = await newPage(PHONE);
    for await (const path of walk(page, await prepare(page, server))) {
      await expectAccessible(page);
      expect.soft(await missedByTab(page), path).toEqual([]);
    }
  });
}

test("an invitation and a lobby are accessible on a phone", async ({ newPage, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("W".repeat(32))];
  const { code } = await openLobby([ada, bo]);
  const page = await newPage(PHONE);
  await page.goto(`/lobby/${code}`);
  await expect(button(page, "Take a seat")).toBeVisible();
  await expectAccessible(page);
  await visitAs(page, ada, `/lobby/${code}`);
  await expect(seat(page, "You")).toBeVisible();
  await expectAccessible(page);
  await button(page, "QR code").click();
  await expectAccessible(page);
});

test("a race and its result are accessible", async ({ page, server }) => {
  const { ada, matchId, moves } = await race(page, server);
  await enter(page, wrongMove(moves[0]));
  await expect(cell(page, moves[0].cell)).toHaveClass(/wrong/);
  await expectAccessible(page);
  await cell(page, moves[1].cell).click();
  await page.keyboard.press("Shift+Digit1");
  await enter(page, moves[2]);
  await expect(cell(page, moves[2].cell)).toHaveClass(/entered/);
  await expectAccessible(page);
  await playSudoku(ada, matchId);
  await expect(heading(page, "You win!")).toBeVisible();
  await expectAccessible(page);
});
