// What this release leaves in a browser, as literals. Later releases must keep reading it, so add cases and change none.
import type { Page } from "@playwright/test";
import { button, cell, expect, goTo, heading, ok, openLobby, race, resign, test, visitAs } from "./app.ts";
import { prompt, scores, turnsLeft } from "./territory.ts";

async function store(page: Page, area: "localStorage" | "sessionStorage", values: Record<string, string>): Promise<void> {
  await page.evaluate(([name, entries]) => void Object.assign(window[name], entries), [area, values] as const);
}

test("stored preferences, a local game and a draft are read", async ({ page }) => {
  await page.goto("/login");
  await store(page, "localStorage", {
    "gridhall.v1.theme": '"dark"',
    "gridhall.v1.muted": "true",
    "gridhall.v1.quick-match": '{"game":"territory","mode":"ranked"}',
    "gridhall.v1.territory-game": '{"bot":{"level":"medium","begins":true,"seed":7},"moves":[39,0,40,80,41]}',
  });
  await store(page, "sessionStorage", { "gridhall.v1.import-text": '"..3 .2. 6..\\n9.."' });

  await page.goto("/territory");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".side-name")).toHaveText(["Medium bot", "You"]);
  await expect(scores(page)).toHaveText(["9", "0"]);
  await expect(turnsLeft(page)).toHaveText("45 turns left");
  await expect(prompt(page)).toHaveText("Your turn");
  await expect(button(page, "Turn sound on")).toBeVisible();

  await goTo(page, "/quick");
  for (const name of ["Territory", "Ranked"]) await expect(page.getByRole("radio", { name })).toBeChecked();
  await goTo(page, "/import");
  await expect(page.getByLabel("Paste or type it")).toHaveValue("..3 .2. 6..\n9..");
});

test("a stored session finds the stored practice game, with no cookie", async ({ page, server }) => {
  const ada = await server.guest("Ada");
  const puzzle = await ok(ada.post("/api/puzzles?difficulty=easy"));
  const { id } = await ok(ada.post("/api/matches", { puzzle_id: puzzle.id, practice: true }));
  const user = `{"id":"${ada.id}","username":"${ada.username}","display_name":"Ada","kind":"guest"}`;
  await page.goto("/login");
  await store(page, "localStorage", {
    "gridhall.v1.session": `{"token":"${ada.token}","renew_at":${Date.now() + 600_000},"user":${user}}`,
    "gridhall.v1.sudoku-practice": `"${id}"`,
  });
  await page.goto("/sudoku");
  await expect(page.getByRole("link", { name: "Ada: your guest page" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Continue" })).toHaveAttribute("href", `/sudoku/${id}`);
});

test("a room's stored settings come back with their game, and a stored notice of signing out is shown", async ({ page, server }) => {
  const ada = await server.guest("Ada");
  const { code } = await openLobby([ada]);
  await page.goto("/login");
  await store(page, "localStorage", {
    "gridhall.v1.room-settings": `[["${code} territory",{"turn_limit_s":300}]]`,
    "gridhall.v1.session-ended": "true",
  });
  await visitAs(page, ada, `/lobby/${code}`);
  await page.getByRole("radio", { name: "Territory" }).click();
  await expect(page.getByText("Casual · 5 min a turn")).toBeVisible();
  await button(page, "Not now").click();
  await expect(page.getByText("You have been signed out")).toHaveCount(0);
});

test("stored notes return to their race, and a result that was left stays left", async ({ page, server }) => {
  const { ada, code, matchId, moves } = await race(page, server);
  const onesAndNines = Array(81).fill(514).join();
  await store(page, "localStorage", { "gridhall.v1.sudoku-notes": `[["${matchId}",[${onesAndNines}]]]` });
  await page.reload();
  await expect(cell(page, moves[0].cell)).toHaveAccessibleName(/empty, notes 1 9$/);

  await resign(page);
  await expect(button(page, "Play again")).toBeVisible();
  await store(page, "sessionStorage", { "gridhall.v1.result-left": `"${matchId}"` });
  await visitAs(page, ada, `/lobby/${code}`);
  await expect(heading(page, "Players")).toBeVisible();
});
