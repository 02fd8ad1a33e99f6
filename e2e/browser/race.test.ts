import {
  button, cell, clockError, enter, expect, expectAccessible, finishGrid, goTo, heading, hearNotes, movesOn, nearlySolve, ok,
  openLobby, PHONE, playSudoku, progress, race, resign, result, seat, setHidden, startMatch, test, visitAs, watchFor,
} from "./app.ts";

test("two people race from a link to the result, and play again on it", async ({ page: host, newPage }) => {
  test.slow();
  await host.goto("/");
  await button(host.getByRole("region", { name: "Sudoku race" }), "Create a room").click();
  await expect(host.getByLabel("Invite link")).toHaveValue(/\/lobby\/\w{8}$/);
  const link = await host.getByLabel("Invite link").inputValue();
  await host.getByLabel("The race ends").selectOption("At the first finish");
  await host.getByLabel("Difficulty").selectOption("Easy");
  await expect(host.getByText("Casual · Easy · 10 min · 3 mistakes allowed")).toBeVisible();

  const friend = await newPage(PHONE);
  await friend.goto(link);
  await friend.getByLabel("Your name").fill("Zoë <b>");
  await button(friend, "Take a seat").click();
  await expect(seat(host, "Zoë <b>")).toContainText("Ready");

  const expectCountdown = await watchFor(host, ".countdown");
  await button(host, "Start").click();
  await expectCountdown();
  const [first] = await movesOn(friend);
  await cell(friend, first!.cell).tap();
  await button(friend, new RegExp(`^${first!.value},`)).tap();
  await expect(progress(host, "Zoë <b>")).toHaveAttribute("aria-valuenow", "1");
  await expect(cell(host, first!.cell)).toBeEmpty();

  await finishGrid(host);
  await expect(heading(host, "You win!")).toBeFocused();
  await expect(heading(friend, /wins$/)).toBeVisible();
  await friend.reload();
  await expect(result(friend)).toContainText("1 cell · 0 mistakes");

  for (const player of [friend, host]) await button(player, "Play again").click();
  await expect(seat(friend, "Host")).toContainText("1 win");
  await button(host, "Start").click();
  await expect(progress(friend, "Zoë <b>")).toHaveAttribute("aria-valuenow", "0");
  expect(friend.url()).toBe(link);
});

test("a ranked race of four moves profiles, histories and the leaderboard", async ({ startServer, newPage }) => {
  test.slow();
  const server = await startServer();
  const names = ["ada", "bo", "cy", "di"];
  const players = await Promise.all(names.map((username) => server.register({ username })));
  const { code } = await openLobby(players, { mode: "ranked", difficulty: "easy" });
  const pages = await Promise.all(players.map(() => newPage({ baseURL: server.url })));
  for (const [index, page] of pages.entries()) await visitAs(page, players[index]!, `/lobby/${code}`);
  const winner = pages[0]!;
  await expect(winner.getByText("This match is ranked")).toBeVisible();
  await button(winner, "Start").click();

  for (const [index, cells] of [[1, 2], [2, 1]] as const) {
    for (const move of (await movesOn(pages[index]!)).slice(0, cells)) await enter(pages[index]!, move);
    await expect(progress(winner, names[index]!)).toHaveAttribute("aria-valuenow", String(cells));
  }
  const { match_id: matchId } = await ok(players[0]!.get(`/api/lobbies/${code}`));
  await nearlySolve(players[0]!, matchId);
  await expect(winner.locator(".sudoku-cell.blank")).toHaveCount(2);
  await finishGrid(winner);

  const ratings = ["1216 +16", "1205 +5", "1195 −5", "1184 −16"];
  for (const page of pages) {
    const places = result(page).getByRole("listitem");
    await expect(places).toContainText(ratings);
    await expect(places).toContainText(names);
  }
  await expect.poll(async () => (await ok(server.client().get("/api/leaderboard"))).length).toBe(4);
  await goTo(winner, "/leaderboard");
  await expect(winner.locator("tbody tr")).toContainText(["adaYou1216", "bo1205", "cy1195", "di1184"]);
  await winner.getByRole("link", { name: "cy" }).click();
  await expect(winner.getByRole("region", { name: "Sudoku" })).toContainText("11950 won · 1 lost");
  await expect(winner.getByRole("region", { name: "History" }).getByRole("listitem")).toHaveText([/^Place 3 of 4.*ada.*−5/]);
});

test("resigning asks first, and ends a race of two", async ({ page, server }) => {
  await race(page, server);
  await button(page, "Resign").click();
  await button(page, "Cancel").click();
  await expect(button(page, "Resign")).toBeFocused();
  await resign(page);
  await expect(heading(page, /Bo.? wins/)).toBeVisible();
});

test("a spectator sees progress and no digits, then the grids, then takes a seat", async ({ page, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const { code, matchId } = await startMatch([ada, bo], { difficulty: "easy" });
  await page.goto(`/lobby/${code}`);
  await expect(page.getByText("A match is under way")).toBeVisible();
  await button(page, "Watch").click();

  await playSudoku(bo, matchId, 3);
  await expect(progress(page, "Bo")).toHaveAttribute("aria-valuenow", "3");
  await expect(page.locator(".sudoku-cell, .sudoku-keypad")).toHaveCount(0);
  await expect(button(page, "Resign")).toHaveCount(0);
  await expectAccessible(page);

  await playSudoku(ada, matchId);
  await expect(page.locator(".sudoku-cell:is(.given, .entered)")).toHaveCount(81);
  await page.getByLabel("Whose grid").selectOption("Bo");
  await expect(page.locator(".sudoku-cell.entered")).toHaveCount(3);
  await button(page, "Take a seat").click();
  await expect(seat(page, "You")).toBeVisible();
});

test("the server's clock ends a race", async ({ startServer, newPage }) => {
  const server = await startServer({ vars: { MIN_TIME_LIMIT_MINUTES: 0.01 } });
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const { code } = await openLobby([ada, bo], { time_limit_min: 0.03 });
  const page = await newPage();
  await visitAs(page, ada, `/lobby/${code}`);
  await button(page, "Start").click();
  await expect(heading(page, "A draw")).toBeVisible();
  await expect(result(page)).toContainText("Time ran out.");
});

test("a device whose clock is five minutes off shows the right time left", async ({ newPage, server }) => {
  for (const minutes of [5, -5]) {
    const page = await newPage();
    await page.clock.setSystemTime(Date.now() + minutes * 60_000);
    const { adasView } = await race(page, server, { time_limit_min: 10 });
    await expect.poll(() => clockError(page, adasView)).toBeLessThan(3);
  }
});

test("a result takes no tap as it appears, and marks the viewer as the standings did", async ({ newPage, server }) => {
  const page = await newPage(PHONE);
  const { bo, matchId } = await race(page, server);
  await expect(page.locator(".racer.me").getByText("You")).toBeVisible();
  const first = await page.evaluateHandle(() => ({
    takesTaps: new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        const control = document.querySelector(".result button");
        if (!control) return;
        observer.disconnect();
        control.scrollIntoView();
        const { x, y, width, height } = control.getBoundingClientRect();
        resolve(document.elementFromPoint(x + width / 2, y + height / 2) === control);
      }).observe(document.body, { childList: true, subtree: true });
    }),
  }));
  await ok(bo.post(`/api/matches/${matchId}/resign`));
  expect(await first.evaluate(({ takesTaps }) => takesTaps)).toBe(false);
  await expect(page.locator(".places li").filter({ hasText: "You" })).toContainText("Ada");
  await button(page, "Play again").tap();
  await expect(heading(page, "Players")).toBeVisible();
});

test.describe("with sound", () => {
  test.use({ hasSound: true });

  test("a race that starts in a hidden tab says so in the title and with a sound", async ({ page, server }) => {
    const takeNotes = await hearNotes(page);
    const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
    const { code } = await openLobby([bo, ada], { difficulty: "easy" });
    await visitAs(page, ada, `/lobby/${code}`);
    // A browser allows sound only once the page has been touched.
    await heading(page, "Players").click();
    await setHidden(page, true);
    await ok(bo.post(`/api/lobbies/${code}/start`));
    await expect(page).toHaveTitle("Your match has started! · Gridhall");
    await expect.poll(takeNotes).not.toEqual([]);
    await setHidden(page, false);
    await expect(page).toHaveTitle("Sudoku race · Gridhall");
  });
});
