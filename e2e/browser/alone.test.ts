import type { Page } from "@playwright/test";
import {
  button, cell, enter, expect, expectAccessible, finishGrid, goTo, heading, movesOn, nearlySolve, ok, PHONE, playAnyhow, playSudoku, progress,
  race, resign, result, slowDown, startMatch, test, visitAs,
} from "./app.ts";
import { link } from "./match3.ts";

const lesson = (page: Page) => page.getByRole("region", { name: "How to play" });
const playNow = (page: Page, title: string) => button(page.getByRole("region", { name: title }), "Play now").click();
const matchIdOf = (page: Page) => page.url().split("/").at(-1)!;

test("a stranger on an empty site is playing after one tap, is taught once, and finds the game again", async ({ startServer, newPage }) => {
  const server = await startServer();
  const page = await newPage(PHONE);
  await page.goto(server.url);
  await playNow(page, "Sudoku race");
  await expect(lesson(page)).toContainText("1/3");
  await expect(progress(page, "Easy bot")).toBeVisible();
  await expect(button(page, "Erase")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.locator(".hint-target").tap();
  const [, digit] = (await lesson(page).filter({ hasText: "2/3" }).innerText()).match(/Enter (\d)/)!;
  await page.getByRole("button", { name: new RegExp(`^${digit}, `) }).tap();
  await expect(lesson(page)).toContainText("3/3");
  await button(page, "Got it").tap();

  await goTo(page, "/");
  await page.getByRole("region", { name: "Your games" }).getByRole("link", { name: "Sudoku Against a bot" }).tap();
  await expect(page.locator(".sudoku-cell.entered")).toHaveCount(1);
  await finishGrid(page);
  await expect(heading(page, "You win!")).toBeVisible();
  await button(page, "Play another").click();
  await expect(result(page)).toBeHidden();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await expect(lesson(page)).toBeHidden();
});

test("Territory and match-3 teach themselves on the board", async ({ startServer, page }) => {
  await page.goto((await startServer()).url);
  await playNow(page, "Territory");
  await expect(lesson(page)).toContainText("1/3");
  await page.locator(".territory-cell.marked").click();
  await expect(lesson(page)).toContainText("2/3");

  await goTo(page, "/");
  await playNow(page, "Match-3 race");
  await expect(lesson(page)).toContainText("1/3");
  for (const square of await page.locator(".m3-cell.hinted").elementHandles()) await square.click();
  await expect(lesson(page)).toContainText("2/3");
});

test("a friend opens “Beat my time”, races a recording that moves by itself, and both see the result", async ({ server, page, newPage }) => {
  const { ada, matchId } = await race(page, server);
  await playSudoku(ada, matchId);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Beat my time").click();
  await expect(button(page, "Copied")).toBeVisible();
  const [address] = (await page.evaluate(() => navigator.clipboard.readText())).match(/http\S+/)!;
  await slowDown(server, matchId, 2500);

  const friend = await newPage(PHONE);
  await friend.goto(address);
  await expect(heading(friend, "Beat this time")).toBeVisible();
  await expectAccessible(friend);
  await button(friend, "Start the race").tap();
  await expect(friend.locator(".racer", { hasText: "Ada" }).getByText("recording")).toBeVisible();
  await expect(progress(friend, "Ada")).not.toHaveAttribute("aria-valuenow", "0");
  await finishGrid(friend);
  await expect(heading(friend, "You win!")).toBeVisible();
  await expect(result(friend)).toContainText("You raced a recording");

  await expect.poll(() => ok(ada.get("/api/me/ghost-races"))).toHaveLength(1);
  await goTo(page, "/");
  await page.getByRole("region", { name: "Your ghosts" }).getByRole("link", { name: /beat the ghost of Ada/ }).click();
  await expect(page.locator(".sudoku-grid")).toHaveCount(3);
});

test("in a casual room everyone gets to finish, and the first watches the rest", async ({ server, page }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  await visitAs(page, ada, "/");
  await button(page.getByRole("region", { name: "Sudoku race" }), "Create a room").click();
  await expect(page.getByLabel("The race ends")).toHaveValue("When all are done");
  const code = matchIdOf(page);
  await ok(bo.post(`/api/lobbies/${code}/join`));
  await ok(ada.patch(`/api/lobbies/${code}`, { countdown_s: 0 }));
  const { match_id: matchId } = await ok(ada.post(`/api/lobbies/${code}/start`));
  await playSudoku(ada, matchId);
  await expect(page.getByText("You have finished.")).toBeVisible();
  await playSudoku(bo, matchId, 4);
  await expect(page.locator(".sudoku-cell.entered")).toHaveCount(4);
  await page.reload();
  await expect(page.locator(".sudoku-cell.entered")).toHaveCount(4);
  await expectAccessible(page);
  await playSudoku(bo, matchId);
  await expect(heading(page, "You win!")).toBeVisible();
});

test("after a loss, one tap continues the board", async ({ server, page }) => {
  const { bo, matchId, moves } = await race(page, server);
  await enter(page, moves[0]);
  await expect(cell(page, moves[0].cell)).toHaveClass(/entered/);
  await playSudoku(bo, matchId);
  await button(page, "Continue my board").click();
  await expect(button(page, "Hint")).toBeVisible();
  expect(await movesOn(page)).toEqual(moves.slice(1));
  await finishGrid(page);
  await expect(heading(page, "Solved!")).toBeVisible();
});

test("a daily gives a place, a streak and a text with no spoiler, and earlier days are in the calendar", async ({ startServer, page }) => {
  const server = await startServer();
  const ada = await server.guest("Ada");
  await visitAs(page, ada, "/");
  await link(page, "Territory To play").click();
  await button(page, "Start").click();
  await expect(page.locator(".turns-left")).toHaveText("14 turns left");
  await playAnyhow(ada, matchIdOf(page));
  await expect.poll(async () => (await ok(ada.get("/api/me/streak"))).current).toBe(1);
  await link(page, "See your place").click();
  await expect(page.getByText("Place 1 of 1.")).toBeVisible();
  await expectAccessible(page);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share result").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Gridhall daily Territory, [\d-]+\n[\w ]+\.\nPlace 1 of 1\.\nhttp\S+$/);

  await link(page, "The month before").click();
  await button(page, "Play it").click();
  await resign(page);
  await link(page, "Back to the calendar").click();
  await expect(page.getByText("It counts for no table or streak now.")).toBeVisible();
  await goTo(page, "/");
  await expect(link(page, "Territory Done")).toBeVisible();
  await expect(page.getByText("1-day streak")).toBeVisible();
});

test("a Sudoku review draws the deduction that was there, leads to its drill, and feeds the profile", async ({ server, page }) => {
  const { ada, bo, matchId } = await race(page, server, { difficulty: "hard" });
  await nearlySolve(ada, matchId, 40);
  await playSudoku(bo, matchId);
  await link(page, "Review").click();
  await expect(button(page, /^The end/)).toBeVisible();
  await expect(page.locator(".hint-target").first()).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Drill: / }).click();
  await enter(page, (await movesOn(page))[0]);
  await button(page, "Next position").click();
  await expect(page.getByText("Position 2")).toBeVisible();
  await goTo(page, "/sudoku/drill/hidden-triple");
  await expect(page.locator(".sudoku-cell i").first()).toBeVisible();
  await expectAccessible(page);

  await goTo(page, `/u/${ada.username}`);
  await expect(page.getByRole("region", { name: "Your Sudoku pace" }).getByRole("row").nth(1)).toContainText(/\d s/);
  await expectAccessible(page);
});

test("a Territory review has the lead and a better move to try, and a match-3 review the expert's moves", async ({ server, page }) => {
  const players = [await server.guest("Ada"), await server.guest("Bo")];
  const played = async (settings: object) => {
    const { matchId } = await startMatch(players, settings);
    await Promise.all(players.map((player) => playAnyhow(player, matchId)));
    return `/review/${matchId}`;
  };
  await visitAs(page, players[0], await played({ game: "territory" }));
  await expect(page.getByRole("region", { name: "Who led" }).getByRole("img")).toBeVisible();
  const marked = await page.locator(".territory-cell.marked").getAttribute("data-cell");
  await button(page, "Try the better move").click();
  await expect(page.locator(`[data-cell="${marked}"] .last-move`)).toBeVisible();
  await expectAccessible(page);

  await goTo(page, await played({ game: "match3", level: "06-short-fuse", ends: "all" }));
  await expect(page.locator(".m3-cell.hinted").first()).toBeVisible();
  const better = await page.locator(".review-explanation p").innerText();
  await page.getByLabel("The move played").check();
  await expect(page.locator(".review-explanation p")).not.toHaveText(better);
  await expectAccessible(page);
});

test("a person keeps their games from strangers", async ({ server, page }) => {
  const ada = await server.guest("Ada");
  await visitAs(page, ada, "/account");
  await page.getByLabel("Let strangers race my finished games").uncheck();
  await expect.poll(async () => (await ok(ada.get("/api/me"))).preferences).toEqual({ lends_ghosts: false, challengers: "anyone" });
});
