// The site is one document, and the app does what a browser would: Back, scrolling, the focus and the title.
import type { Page } from "@playwright/test";
import { button, cell, enter, expect, finishGrid, heading, movesOn, openLobby, PHONE, resign, result, seat, test, visitAs } from "./app.ts";
import { drag, findMove, spendMove } from "./match3.ts";
import { OPENING, prompt, scores, tile } from "./territory.ts";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const scrollTop = (page: Page) => page.evaluate(() => Math.round(scrollY));

/** The addresses of the documents and sockets that the page opens from now on. */
function watchLoads(page: Page) {
  const loads = { documents: [] as string[], sockets: [] as string[] };
  page.on("request", (request) => {
    if (request.isNavigationRequest()) loads.documents.push(request.url());
  });
  page.on("websocket", (socket) => loads.sockets.push(socket.url()));
  return loads;
}

test("two browsers play all three games from one invite to their replays, in one document each", async ({ newPage }) => {
  test.slow();
  const [host, friend] = [await newPage(), await newPage(PHONE)];
  const [hostLoads, friendLoads] = [watchLoads(host), watchLoads(friend)];
  await host.goto("/");
  await button(host.getByRole("region", { name: "Sudoku race" }), "Create a room").click();
  await host.getByLabel("The race ends").selectOption("At the first finish");
  await host.getByLabel("Countdown").selectOption("None");
  await host.getByLabel("Difficulty").selectOption("Easy");
  await expect(host.getByText("Casual · Easy")).toBeVisible();
  await friend.goto(await host.getByLabel("Invite link").inputValue());
  await friend.getByLabel("Your name").fill("Bo");
  await button(friend, "Take a seat").click();
  await expect(seat(host, "Bo")).toBeVisible();

  const start = async (game: string, title: string) => {
    await host.getByRole("radio", { name: game }).check();
    await expect(heading(friend, title)).toBeVisible();
    await expect(friend).toHaveTitle(`${title} · Gridhall`);
    await button(host, "Start").click();
  };
  const watchReplays = async (game: string, lastMove: RegExp) => {
    for (const page of [friend, host]) {
      await result(page).getByRole("link", { name: "Replay" }).click();
      await expect(heading(page, `${game} replay`)).toBeVisible();
      await expect(page.getByRole("region", { name: "Playback" })).toContainText(lastMove);
      await page.goBack();
      await button(page, "Play again").click();
    }
  };

  await start("Sudoku", "Sudoku race");
  const [first] = await movesOn(friend);
  await expect(host.locator("main:focus-within")).toBeVisible();
  await enter(friend, first!);
  await expect(cell(friend, first!.cell)).toHaveClass(/entered/);
  await finishGrid(host);
  await watchReplays("Sudoku", /Move (\d\d) of \1\./);

  const socketsBefore = [hostLoads.sockets.length, friendLoads.sockets.length];
  await start("Territory", "Territory");
  await expect(prompt(host)).toBeVisible();
  const sides = (await prompt(host).innerText()) === "Your turn" ? [host, friend] : [friend, host];
  for (const [turn, index] of [...OPENING, 41].entries()) {
    await expect(prompt(sides[turn % 2]!)).toHaveText("Your turn");
    await tile(sides[turn % 2]!, index).click();
  }
  await expect(scores(friend)).toHaveText(["9", "0"]);
  await resign(friend);
  await watchReplays("Territory", /Move 6 of 6\./);

  await start("Match-3", "Match-3 race");
  for (const page of [host, friend]) {
    const { from, to } = await findMove(page);
    await spendMove(page, () => drag(page, from, to));
  }
  await resign(friend);
  await watchReplays("Match-3", /Move 3 of 3\./);

  await expect(friend.getByText("3 rounds played")).toBeVisible();
  expect([hostLoads.documents.length, friendLoads.documents.length]).toEqual([1, 1]);
  // Each return from a replay connects again. The two changes of game did not.
  expect([hostLoads.sockets.length, friendLoads.sockets.length]).toEqual(socketsBefore.map((count) => count + 2));
});

test("no link of the home page loads a document, and each page names the tab and takes the focus", async ({ page }) => {
  const loads = watchLoads(page);
  await page.goto("/");
  await expect(button(page, "Create a room").first()).toBeVisible();
  const addresses = await page.locator('a[href^="/"]').evaluateAll((links) => links.map((one) => one.getAttribute("href")));
  const others = new Set(addresses.filter((address) => address !== "/"));
  expect(others.size).toBeGreaterThanOrEqual(11);
  for (const address of others) {
    await page.locator(`a[href="${address}"]`).last().click();
    await expect(page.getByRole("heading", { level: 1 }), address!).toBeAttached();
    await expect(page, address!).toHaveTitle(/. · Gridhall$/);
    await expect(page.locator("main:focus-within"), address!).toBeVisible();
    expect(await scrollTop(page), address!).toBe(0);
    await page.goBack();
    await expect(page).toHaveTitle("Gridhall");
  }
  expect(loads.documents).toHaveLength(1);
});

test("Back, Forward and a reload return to where a page was scrolled", async ({ newPage }) => {
  const page = await newPage(PHONE);
  await page.goto("/");
  await link(page, "API for bots").scrollIntoViewIfNeeded();
  const onHome = await scrollTop(page);
  expect(onHome).toBeGreaterThan(0);
  await link(page, "API for bots").click();
  // The docs arrive after the page that holds them, so restoring has to wait for its height.
  await page.getByRole("heading", { level: 2 }).nth(3).scrollIntoViewIfNeeded();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const onDocs = await scrollTop(page);
  expect(onDocs).toBeGreaterThan(onHome);

  await page.goBack();
  await expect.poll(() => scrollTop(page)).toBe(onHome);
  await page.goForward();
  await expect.poll(() => scrollTop(page)).toBe(onDocs);
  await page.reload();
  await expect.poll(() => scrollTop(page)).toBe(onDocs);
});

test("a link to the current page adds nothing to the history, and one with a modifier opens a tab", async ({ page }) => {
  await page.goto("/");
  for (let click = 0; click < 2; click++) await link(page, "Leaderboard").click();
  await expect(link(page, "Leaderboard")).toHaveAttribute("aria-current", "page");
  const opened = page.context().waitForEvent("page");
  await link(page, "Quick match").click({ modifiers: ["ControlOrMeta"] });
  await expect(await opened).toHaveURL("/quick");
  await page.goBack();
  await expect(page).toHaveURL("/");
});

test("a room's connection ends with its page, and the host's form keeps the focus through a change of game", async ({ page, server }) => {
  const ada = await server.guest("Ada");
  const opened = page.waitForEvent("websocket", (socket) => socket.url().includes("/ws/lobby/"));
  await visitAs(page, ada, `/lobby/${(await openLobby([ada])).code}`);
  await page.getByRole("radio", { name: "Sudoku" }).press("ArrowRight");
  await expect(page.getByLabel("Turn clock")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Territory" })).toBeFocused();

  const closed = (await opened).waitForEvent("close");
  await link(page, "Leaderboard").click();
  await closed;
});

test("the theme that was chosen lasts", async ({ page }) => {
  await page.goto("/");
  await button(page, "Switch to the dark theme").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Switch to the light theme").click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});
