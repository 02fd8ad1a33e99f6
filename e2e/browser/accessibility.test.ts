import {
  button, cell, enter, expect, expectAccessible, goTo, heading, ok, openLobby, PHONE, playSudoku, playUntilRated, race, seat, startMatch, test, visitAs, wrongMove,
} from "./app.ts";

test("the hall's pages are accessible on a phone", async ({ newPage, server }) => {
  test.slow();
  const [ada, bo] = [await server.register({ username: "W".repeat(32) }), await server.register()];
  const { matchId } = await startMatch([ada, bo], { mode: "ranked", difficulty: "easy" });
  await playUntilRated([ada], matchId);
  await ok(bo.post(`/api/matches/${matchId}/resign`));
  await expect.poll(async () => (await ok(ada.get(`/api/users/${ada.username}`))).wins).toBe(1);
  const page = await newPage(PHONE);
  await visitAs(page, ada, "/account");
  await expect(button(page, "Sign out")).toBeVisible();
  const pages = {
    "/": "Your rooms",
    "/account": "Leave for good",
    "/leaderboard": "Rating",
    "/rivals": "Friends find you as",
    "/bots": "Rated 1600",
    [`/u/${ada.username}`]: "Sudoku against",
    "/login": "New here?",
    "/register": "Already have one?",
    "/recover": "No code?",
    "/reset#token": "New password",
    "/nowhere": "Page not found",
  };
  for (const [path, text] of Object.entries(pages)) {
    await goTo(page, path);
    await expect(page.getByRole("main")).toContainText(text);
    await expectAccessible(page);
  }
});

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
