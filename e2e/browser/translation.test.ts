// A browser that translates a page swaps its text nodes for others, behind the app's back.
import type { Page } from "@playwright/test";
import { button, expect, heading, playSudoku, race, test } from "./app.ts";
import { clickAll, MIDDLE_ROW, OPENING, resumeLocal, turnsLeft } from "./territory.ts";

/** Translates the page into capitals, now and whenever it changes. `steps` is how a text is swapped. */
async function translate(page: Page, steps: 1 | 2): Promise<void> {
  await page.evaluate((steps) => {
    const translateAll = (): void => {
      for (const element of document.querySelectorAll<HTMLElement>("#app :not(font, textarea, option, svg *)")) {
        for (const text of [...element.childNodes]) {
          if (!(text instanceof Text) || !element.translate) continue;
          const font = Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() });
          if (steps === 1) text.replaceWith(font);
          else text.before(font);
          text.remove();
        }
      }
    };
    new MutationObserver(translateAll).observe(document.body, { childList: true, subtree: true });
    translateAll();
  }, steps);
}

test("a translated race keeps its scores up to date, and goes on to its result and the lobby", async ({ page, server }) => {
  const { bo, matchId } = await race(page, server);
  await translate(page, 1);
  await playSudoku(bo, matchId, 2);
  const bosRow = page.locator(".racer:not(.me)");
  await expect(bosRow.locator(".racer-score")).toHaveText(/^2\/\d+$/);
  await expect(bosRow.locator("bdi")).toHaveText("Bo");
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "RESIGN").click();
  await button(page, "PLAY AGAIN").click();
  await expect(heading(page, "PLAYERS")).toBeVisible();
});

test("a translated game of Territory is played and undone", async ({ page }) => {
  await resumeLocal(page, OPENING);
  await expect(turnsLeft(page)).toHaveText("46 turns left");
  await translate(page, 2);
  await clickAll(page, [41]);
  await expect(turnsLeft(page)).toHaveText("45 TURNS LEFT");
  await expect(page.locator(".side-score")).toHaveText([`${MIDDLE_ROW.length} TILES`, "0 TILES"]);
  await button(page, "UNDO").click();
  await expect(page.locator(".side-score")).toHaveText(["0 TILES", "0 TILES"]);
});
