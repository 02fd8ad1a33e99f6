// What releases leave in a browser, as literals. Later ones must keep reading it, so add cases and change none.
import type { Page } from "@playwright/test";
import { button, cell, enter, expect, goTo, heading, ok, openLobby, race, resign, test, visitAs } from "./app.ts";
import { prompt, scores, turnsLeft } from "./territory.ts";

/** Leaves the app first, which could otherwise write over a value, as when a late answer from the server arrives. */
async function store(page: Page, area: "localStorage" | "sessionStorage", values: Record<string, string>): Promise<void> {
  await page.goto("/api/health");
  await page.evaluate(([name, entries]) => void Object.assign(window[name], entries), [area, values] as const);
}

test("stored preferences, a local game and a draft are read", async ({ page }) => {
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
  await page.goto(`/lobby/${code}`);
  await expect(cell(page, moves[0].cell)).toHaveAccessibleName(/empty, notes 1 9$/);

  await resign(page);
  await expect(button(page, "Play again")).toBeVisible();
  await store(page, "sessionStorage", { "gridhall.v1.result-left": `"${matchId}"` });
  await visitAs(page, ada, `/lobby/${code}`);
  await expect(heading(page, "Players")).toBeVisible();
});

test("release 0.2.0's marks, pad, lesson and muted phrases return to a race", async ({ page, server }) => {
  const { code, matchId, moves } = await race(page, server);
  const everywhere = (bits: number) => `[["${matchId}",[${Array(81).fill(bits).join()}]]]`;
  await store(page, "localStorage", {
    "gridhall.v1.sudoku-centre-marks": everywhere(514),
    "gridhall.v1.sudoku-colours": everywhere(4),
    "gridhall.v1.sudoku-pad":
      '{"shows_more_tools":true,"is_digit_first":true,"shades_peers":false,"lights_digits":false,"lights_marks":false,"shows_counts":false}',
    "gridhall.v1.lessons": `[["territory",null],["sudoku","${matchId}"]]`,
    "gridhall.v1.phrases-muted": "true",
  });
  await page.goto(`/lobby/${code}`);
  await expect(cell(page, moves[0].cell)).toHaveAccessibleName(/centre marks 1 9, colour 2$/);
  await expect(page.getByRole("region", { name: "How to play" })).toBeVisible();

  await button(page, "Settings").click();
  await expect(page.getByRole("dialog").getByRole("checkbox", { checked: true })).toHaveAccessibleName(/^Choose a digit first/);
  await button(page, "Close").click();
  await button(page, "Say something").click();
  await expect(page.getByLabel("Turn phrases off")).toBeChecked();
});

test("release 0.2.0's Sudoku game and pace are read", async ({ page, server }) => {
  const ada = await server.guest("Ada");
  const solution = "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
  const grids = `"givens":"00${solution.slice(2)}","solution":"${solution}","entries":"1${"0".repeat(80)}"`;
  await visitAs(page, ada, "/login");
  await store(page, "localStorage", {
    "gridhall.v1.sudoku-on-paper": "true",
    "gridhall.v1.sudoku-games":
      `[{"id":"2a","difficulty":"hard","is_on_paper":false,${grids},"moves":[[4000,{"cell":0,"value":1}]],"elapsed_ms":3000000}]`,
    "gridhall.v1.sudoku-pace": '[{"id":"1f","user_id":null,"ended_at":1798189200000,"techniques":[["x-wing",2,84000]]}]',
  });

  await page.goto(`/u/${ada.username}`);
  await expect(page.getByRole("region", { name: "Your Sudoku pace" }).getByRole("row", { name: /X-wing/i })).toContainText("42");
  await goTo(page, "/sudoku");
  await expect(page.getByLabel("Leave my digits unchecked")).toBeChecked();
  await goTo(page, "/sudoku/here/2a");
  await expect(page.getByRole("timer")).toHaveText(/^5\d:\d\d$/);
  await enter(page, { cell: 1, value: 2 });
  await expect(heading(page, "Solved!")).toBeVisible();
});

test("release 0.2.0's way back to a tournament, site and language are read", async ({ page, server }) => {
  await visitAs(page, await server.guest("Ada"), "/login");
  await page.route("**/api/site", (route) => route.abort());
  await store(page, "localStorage", {
    "gridhall.v1.tournament": `["ABCDEF","Friday cup",${Date.now()}]`,
    "gridhall.v1.site": '{"name":"Puzzle club","notice":"Closed on Monday","registration_open":true}',
    "gridhall.v1.language": '"de"',
  });
  await page.goto("/");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.locator(".site-header .brand")).toHaveText("Puzzle club");
  await expect(page.getByText("Closed on Monday")).toBeVisible();
  await expect(page.locator(".notice", { hasText: "Friday cup" }).getByRole("link")).toHaveAttribute("href", /\/ABCDEF$/);
});
