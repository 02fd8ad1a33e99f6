import type { Page } from "@playwright/test";
import {
  button, cell, enter, expect, expectAccessible, finishGrid, goTo, heading, movesOn, nearlySolve, ok, PHONE, playSudoku,
  race, resign, result, test, visitAs, wrongMove,
} from "./app.ts";

/** An expert puzzle, played up to where it needs an X-wing. */
const X_WING = "172364859060007200803120467735648002916732584200951070020006708007200040600073025";

const hint = (page: Page) => page.getByRole("status", { name: "Hint" });
const matchIdOn = (page: Page): string => page.url().split("/").at(-1)!;

/** Rows and columns count from 1, as hints name them. */
const cellAt = (row: number, column: number): number => (row - 1) * 9 + (column - 1);

/** Starts an easy puzzle as somebody who has never been here. */
async function practise(page: Page): Promise<void> {
  await page.goto("/sudoku");
  await button(page, /^Easy/).click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
}

test("practice has no limit on mistakes, outlasts a reload, and goes on to another puzzle", async ({ page, server }) => {
  const ada = await server.guest("Ada");
  await visitAs(page, ada, "/sudoku");
  await button(page, /^Easy/).click();
  const [first, ...rest] = await movesOn(page);
  const [address, matchId] = [page.url(), matchIdOn(page)];
  for (const move of rest.slice(0, 5)) await enter(page, wrongMove(move));
  await enter(page, first!);
  await expect(page.getByRole("img", { name: "5 mistakes" })).toBeVisible();
  await expect(cell(page, first!.cell)).toHaveClass(/entered/);

  await page.reload();
  await expect(cell(page, first!.cell)).toHaveText(String(first!.value));
  await goTo(page, "/sudoku");
  await expect(page.getByText(`Easy, 1 of ${rest.length + 1} cells filled.`)).toBeVisible();
  await expectAccessible(page);
  await nearlySolve(ada, matchId);
  await page.getByRole("link", { name: "Continue" }).click();

  await finishGrid(page);
  await expect(heading(page, "Solved!")).toBeVisible();
  await button(page, "Another puzzle").click();
  await expect(page).not.toHaveURL(address);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
});

test("a hint says where, then how, and only then the digit", async ({ newPage }) => {
  const page = await newPage(PHONE);
  await practise(page);
  const moves = await movesOn(page);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));

  await button(page, "Hint").tap();
  await expect(hint(page)).toContainText(/A cell in (row|column|box) \d can be worked out/);
  await expect(page.locator(".hint-area")).toHaveCount(9);
  await expect(page.locator(".hint-target")).toHaveCount(0);

  await button(page, "How?").tap();
  await expect(hint(page)).toContainText("Naked single");
  const [, row, column] = /r(\d)c(\d)/.exec(await hint(page).innerText())!.map(Number);
  const move = moves.find(({ cell }) => cell === cellAt(row!, column!))!;
  expect((await hint(page).innerText()).replace(/r\dc\d|Step \d of \d/g, "")).not.toMatch(/\d/);
  await expect(cell(page, move.cell)).toHaveClass(/hint-target/);
  await expect(hint(page)).toBeInViewport({ ratio: 0.95 });
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.95 });
  await expectAccessible(page);

  await button(page, "Reveal").tap();
  await expect(hint(page)).toContainText(`Row ${row}, column ${column} takes ${move.value}.`);
  await expect(cell(page, move.cell)).toBeEmpty();
  expect(requests).toEqual([]);

  await enter(page, move);
  await expect(hint(page)).toBeEmpty();
  await expect(button(page, "Hint")).toBeVisible();
});

test("the H key steps through an X-wing to a digit that is right", async ({ page }) => {
  await page.goto("/import");
  await page.getByLabel("Paste or type it").fill(X_WING);
  await button(page, "Practise it").click();
  await expect(button(page, "Hint")).toBeVisible();

  await page.keyboard.press("h");
  await expect(hint(page)).toContainText("Where to look Step 1 of 4");
  await page.keyboard.press("h");
  await expect(hint(page)).toContainText("X-wing Step 2 of 4");
  await expect(hint(page)).toContainText("Remove 5 from r8c1.");
  await expect(page.locator(".hint-clue")).toHaveCount(4);
  await expect(button(page, "Then?")).toBeVisible();
  await page.keyboard.press("h");
  await page.keyboard.press("h");
  await expect(hint(page)).toContainText("Step 4 of 4 Row 8, column 1 takes 3.");

  await enter(page, { cell: cellAt(8, 1), value: 3 });
  await expect(cell(page, cellAt(8, 1))).toHaveClass(/entered/);
  await expect(button(page, "Hint")).toBeVisible();
});

test("a puzzle that is left gives up its connection and its keys, and keeps its notes", async ({ page }) => {
  const connecting = page.waitForEvent("websocket", (socket) => socket.url().includes("/ws/match/"));
  await practise(page);
  const socket = await connecting;
  const [move] = await movesOn(page);
  await cell(page, move!.cell).click();
  await page.keyboard.press("Shift+Digit1");

  await page.goBack();
  await expect(page.getByRole("link", { name: "Continue" })).toBeVisible();
  await expect.poll(() => socket.isClosed()).toBe(true);
  await page.keyboard.press("Shift+Digit2");
  await page.goForward();
  await expect(cell(page, move!.cell)).toHaveAccessibleName(/empty, notes 1$/);
});

test("a race has no hints, even opened as a solo match, and its page lacks their code", async ({ page, server }) => {
  const paths: string[] = [];
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.endsWith(".en.json")) paths.push(pathname);
  });
  const { ada, matchId } = await race(page, server);
  await expect(button(page, "Hint")).toHaveCount(0);
  // A chunk's texts come with its code.
  const downloads = await Promise.all(paths.map((path) => ada.get(path)));
  const isDownloaded = (words: string) => downloads.some(({ text }) => text.includes(words));
  expect(isDownloaded("Sudoku grid")).toBe(true);
  expect(isDownloaded("Naked single")).toBe(false);

  await goTo(page, `/sudoku/${matchId}`);
  await expect(page).toHaveTitle(/^Sudoku · /);
  await expect(button(page, "Notes")).toBeVisible();
  await expect(button(page, "Hint")).toHaveCount(0);
});

test("the daily puzzle is the same for all, once, without hints, and has a table", async ({ page, newPage, server }) => {
  const [ada, bo] = [await server.guest("Ada Daily"), await server.guest("Bo Daily")];
  const bos = await ok(bo.post("/api/daily"));
  const { deadline, started_at, mistake_limit } = await ok(bo.get(`/api/matches/${bos.id}`));
  await playSudoku(bo, bos.id);

  await visitAs(page, ada, "/daily");
  expect([Math.round(deadline - started_at), mistake_limit]).toEqual([3600, 3]);
  await expect(page.getByText("An hour at most, three mistakes allowed")).toBeVisible();
  await button(page, "Start").click();
  const moves = await movesOn(page);
  const { board_state: bosGrid } = await ok(bo.get(`/api/matches/${bos.id}`));
  expect(moves).toEqual(bosGrid.flatMap((value: number, cell: number) => (value ? [{ cell, value }] : [])));
  await expect(button(page, "Hint")).toHaveCount(0);

  const [attempt, matchId] = [page.url(), matchIdOn(page)];
  await goTo(page, "/daily");
  await nearlySolve(ada, matchId);
  await button(page, "Continue").click();
  await expect(page).toHaveURL(attempt);
  await finishGrid(page);
  await expect(heading(page, "Solved!")).toBeVisible();
  await expect(result(page)).toContainText("0 mistakes");
  await page.getByRole("link", { name: "See your place" }).click();
  await expect(page.getByText(/Solved in \d+:\d\d/)).toBeVisible();
  await expect(page.locator("tr.mine")).toContainText("Ada Daily");
  await expect(page.getByRole("row", { name: "Bo Daily" })).toBeVisible();
  await expect(button(page, /Start|Continue/)).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Watch your replay" }).click();
  await expect(heading(page, "Sudoku replay")).toBeVisible();
  const stranger = await newPage();
  await stranger.goto(page.url());
  await expect(heading(stranger, "Too early for a replay")).toBeVisible();
});

test("giving up the daily puzzle uses the attempt", async ({ newPage }) => {
  const page = await newPage(PHONE);
  await page.goto("/daily");
  await expect(button(page, "Start")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Start").click();
  await resign(page, "Give up");
  await page.getByRole("link", { name: "See your place" }).click();
  await expect(page.getByText("Your attempt is over.")).toBeVisible();
});

test("the daily puzzle's day and month are Gregorian, whatever calendar the reader's region has", async ({ newPage }) => {
  const page = await newPage({ locale: "ar-SA" });
  await page.goto("/daily");
  const leaf = page.locator(".calendar-leaf");
  const day = new Date((await leaf.getAttribute("datetime"))!);
  const arabic = (part: Intl.DateTimeFormatOptions) => day.toLocaleString("ar-u-ca-gregory-nu-latn", { timeZone: "UTC", ...part });
  await expect(leaf.locator("*")).toHaveText([arabic({ month: "short" }), arabic({ day: "numeric" })]);
});

test("a puzzle that is no longer there says so", async ({ page }) => {
  await page.goto("/sudoku/nothing");
  await expect(heading(page, "This puzzle has been put away")).toBeVisible();
  await expectAccessible(page);
});
