import type { Page } from "@playwright/test";
import {
  button, expect, expectAccessible, heading, ok, PHONE, playSudoku, playUntilRated, progress, startMatch, test, visitAs,
} from "./app.ts";
import { finishedMatch } from "./finished.ts";

const caption = (page: Page) => page.locator(".transport-caption");
const timeline = (page: Page) => page.getByRole("slider", { name: "Timeline" });
const entries = (page: Page, name: string) => page.getByRole("table", { name: `Grid of ${name}` }).locator(".entered");

test("a result leads to a replay that steps, scrubs and plays", async ({ page, server }) => {
  const { ada, code, matchId } = await finishedMatch(server, "sudoku");
  const { moves } = await ok(ada.get(`/api/matches/${matchId}/replay`));
  const blanks = moves.length - 4;
  await visitAs(page, ada, `/lobby/${code}`);
  await page.getByRole("link", { name: "Replay" }).click();

  await expect(heading(page, /Ada.? wins/)).toBeVisible();
  await expect(entries(page, "Ada")).toHaveCount(blanks);
  await expect(entries(page, "Bo")).toHaveCount(3);
  await expect(page.getByRole("img", { name: `Cells filled over time: Ada ends on ${blanks}, Bo ends on 3.` })).toBeVisible();
  await expectAccessible(page);

  await button(page, "To the start").click();
  await expect(page.locator(".entered")).toHaveCount(0);
  await button(page, "Next move").click();
  await expect(caption(page)).toContainText(/Move 1 of \d+\. Bo tries \d in row \d, column \d, which is wrong/);
  await expect(page.locator(".sudoku-cell.wrong")).toHaveCount(1);
  await timeline(page).focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(entries(page, "Bo")).toHaveCount(2);

  const moment = moves[20].time_ms;
  await timeline(page).fill(String(moment));
  const played = moves.filter((move: any) => move.time_ms <= moment).length;
  await expect(caption(page)).toContainText(`Move ${played} of`);
  await expect(progress(page, "Ada")).toHaveAttribute("aria-valuenow", String(played - 4));

  await page.keyboard.press("Space");
  await expect(entries(page, "Ada")).toHaveCount(blanks);
  await expect(button(page, "Play")).toBeVisible();
});

test("speed sets how far a moment of playing goes, and pausing holds it", async ({ page, server }) => {
  const { matchId } = await finishedMatch(server, "sudoku");
  await page.clock.install();
  await page.goto(`/replay/${matchId}`);
  await expect(timeline(page)).toBeVisible();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const duration = Number(await timeline(page).getAttribute("max"));
  for (const speed of [1, 3]) {
    await page.getByRole("radio", { name: `${speed}×`, exact: true }).check();
    await button(page, "To the start").click();
    await button(page, "Play").click();
    await expect(button(page, "Pause")).toBeVisible();
    await page.clock.runFor(50);
    await expect(timeline(page)).toHaveValue(String(Math.min(duration, 50 * speed)));
  }
  await button(page, "To the start").click();
  await button(page, "Play").click();
  await button(page, "Pause").click();
  await page.clock.runFor(500);
  await expect(timeline(page)).toHaveValue("0");
});

test("four boards fit a phone, and a history row leads to them", async ({ newPage, server }) => {
  const players = await Promise.all(["W".repeat(32), "Bo", "Cy", "Di"].map((name) => server.guest(name)));
  const { matchId } = await startMatch(players, { difficulty: "easy" });
  await ok(players[3]!.post(`/api/matches/${matchId}/resign`));
  await playSudoku(players[0]!, matchId);
  const history = `/api/users/${players[0]!.username}/matches`;
  await expect.poll(() => ok(server.client().get(history))).toHaveLength(1);

  const page = await newPage(PHONE);
  await page.goto(`/u/${players[0]!.username}`);
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.getByRole("table")).toHaveCount(4);
  await expect(page.locator(".racer.out")).toContainText("Di");
  await expect(button(page, "Play")).toBeInViewport();
  await expectAccessible(page);
});

test("a Territory replay shows the claim being made", async ({ page, server }) => {
  const { matchId } = await finishedMatch(server, "territory");
  await page.goto(`/replay/${matchId}`);
  await expect(caption(page)).toContainText(/Bo resigns/);
  await button(page, "Previous move").click();
  await expect(caption(page)).toContainText("claims 9 tiles");
  await expect(progress(page, "Ada")).toHaveAttribute("aria-valuenow", "9");
  await expectAccessible(page);
  await button(page, "Previous move").click();
  await expect(progress(page, "Ada")).toHaveAttribute("aria-valuenow", "0");
  await expect(page.getByRole("gridcell")).toHaveCount(81);
});

test("a match-3 replay arrives at the server's scores from one shared start", async ({ page, server }) => {
  const { ada, matchId } = await finishedMatch(server, "match3");
  const { result } = await ok(ada.get(`/api/matches/${matchId}/replay`));
  const squares = (name: string) =>
    page.getByRole("grid", { name: `Board of ${name}` }).getByRole("gridcell").evaluateAll((cells) => cells.map((one) => one.ariaLabel));
  await page.goto(`/replay/${matchId}`);
  for (const { seat, score } of result.places) {
    await expect(page.locator(".replay-board").nth(seat - 1)).toContainText(`${score} points`);
  }
  await expectAccessible(page);
  const last = await squares("Ada");
  await button(page, "To the start").click();
  await expect.poll(() => squares("Ada")).not.toEqual(last);
  expect(await squares("Ada")).toEqual(await squares("Bo"));
});

test("only a match-3 replay downloads the match-3 engine", async ({ newPage, server }) => {
  const hasEngine: Record<string, boolean> = {};
  for (const game of ["sudoku", "territory", "match3"] as const) {
    const { ada, matchId } = await finishedMatch(server, game);
    const page = await newPage();
    const modules: string[] = [];
    page.on("request", (request) => request.url().endsWith(".wasm") && modules.push(new URL(request.url()).pathname));
    await page.goto(`/replay/${matchId}`);
    await expect(timeline(page)).toBeVisible();
    const contents = await Promise.all(modules.map(async (path) => (await ada.get(path)).text));
    // Every game is dealt from a level, so the engine never comes without the parser.
    hasEngine[game] = contents.some((text) => text.includes("games/match3/rules/src/level/"));
  }
  expect(hasEngine).toEqual({ sudoku: false, territory: false, match3: true });
});

test("a replay opens after its room was deleted", async ({ newPage, startServer }) => {
  const server = await startServer({ vars: { ROOM_TTL_HOURS: 0.0005 } });
  const { ada, code, matchId } = await finishedMatch(server, "sudoku");
  const swept = async () => (await server.runScheduled(), await server.sql("SELECT id FROM rooms"));
  await expect.poll(swept, { timeout: 60_000 }).toEqual([]);
  expect((await ada.get(`/api/lobbies/${code}`)).status).toBe(404);
  expect((await ada.get(`/api/matches/${matchId}`)).status).toBe(404);

  const page = await newPage({ baseURL: server.url });
  await page.goto(`/replay/${matchId}`);
  await expect(entries(page, "Bo")).toHaveCount(3);
  await expect(heading(page, /Ada.? wins/)).toBeVisible();
});

test("a running or unknown match has no replay, and says why", async ({ page, server }) => {
  const { matchId } = await startMatch([await server.guest(), await server.guest()]);
  await page.goto(`/replay/${matchId}`);
  await expect(heading(page, "Too early for a replay")).toBeVisible();
  await page.goto("/replay/nothing");
  await expect(heading(page, "No such replay")).toBeVisible();
});

test("a profile charts the rating in each game that has one", async ({ page, server }) => {
  const [ada, bo] = [await server.register(), await server.register()];
  const ratings = (game: string) => ok(ada.get(`/api/users/${ada.username}/ratings?game=${game}`));
  for (const [game, loser, count] of [["sudoku", bo, 1], ["sudoku", ada, 2], ["territory", ada, 1]] as const) {
    const { matchId } = await startMatch([ada, bo], { game, mode: "ranked" });
    await playUntilRated([ada, bo], matchId);
    await ok(loser.post(`/api/matches/${matchId}/resign`));
    await expect.poll(() => ratings(game)).toHaveLength(count);
  }
  await page.goto(`/u/${ada.username}`);
  const chart = (name: string) => page.getByRole("region", { name }).getByRole("img");
  await expect(chart("Sudoku")).toHaveAccessibleName(/^From 1200 on .* to 1199 on .* highest was 1216/);
  // 1200, 1216 and 1199, on a scale from 1220 at the top to 1180.
  await expect(chart("Sudoku").locator("polyline")).toHaveAttribute("points", "0,500 500,100 1000,525 ");
  await expect(chart("Territory")).toHaveAccessibleName(/to 1184/);
  await expect(chart("Match-3")).toHaveCount(0);
  await expectAccessible(page);
});
