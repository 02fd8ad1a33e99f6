import { button, expect, expectAccessible, goTo, linkStatus, LONG_LEVEL, ok, PHONE, playUntilRated, resign, result, startMatch, test, visitAs } from "./app.ts";

test.describe("with a short wait for a claim", () => {
  test.use({ serverOptions: { vars: { CLAIM_AFTER_SECONDS: 2 } } });

  for (const game of ["sudoku", "territory", "match3"]) {
    test(`in ${game}, a rival who closes the tab is shown as away, and the win can be claimed`, async ({ newPage, server }) => {
      const [ada, bo] = [await server.register(), await server.register()];
      const { code, matchId } = await startMatch([ada, bo], { game, mode: "ranked", level: LONG_LEVEL });
      await playUntilRated([ada, bo], matchId);
      const [page, rival] = [await newPage(PHONE), await newPage()];
      await visitAs(page, ada, `/lobby/${code}`);
      await visitAs(rival, bo, `/lobby/${code}`);
      for (const tab of [page, rival]) await expect(linkStatus(tab)).toHaveText("Live");
      const board = await page.locator(".match-board").boundingBox();
      const mark = page.getByText("Away", { exact: true });

      await rival.goto("about:blank");
      await expect(mark).toBeVisible();
      await expect(button(page, "Claim win")).toBeVisible();
      expect(await page.locator(".match-board").boundingBox()).toEqual(board);
      await rival.goto(`/lobby/${code}`);
      await expect(mark).toBeHidden();
      await expect(button(page, "Resign")).toBeVisible();

      await rival.close();
      await page.reload();
      await expect(button(page, "Claim win")).toBeVisible();
      await expectAccessible(page);
      await button(page, "Claim win").click();
      await expect(result(page)).toContainText("You win!");
      await expect(result(page)).toContainText("New rating 1216");
    });
  }
});

test("a match that ends too early says why it is unrated, and quick match says why the leaver waits", async ({ page, server }) => {
  const [ada, bo] = [await server.register(), await server.register()];
  for (let count = 0; count < 2; count++) {
    await ok(ada.post(`/api/matches/${(await startMatch([ada, bo], { mode: "ranked" })).matchId}/resign`));
  }
  await visitAs(page, ada, `/lobby/${(await startMatch([ada, bo], { mode: "ranked" })).code}`);
  await resign(page);
  await expect(result(page)).toContainText("Unrated: it ended before the winner's third move.");
  await expect.poll(async () => (await ok(ada.get("/api/me"))).losses).toBe(3);
  await goTo(page, "/quick");
  await button(page, "Find an opponent").click();
  await expect(page.getByText("You have left several ranked matches early")).toBeVisible();
});

test("a match-3 race shows the goals that decided it, and the history a place among four", async ({ page, server }) => {
  const players = await Promise.all(["Ada", "Bo", "Cy", "Di"].map((name) => server.guest(name)));
  const level = `size 7 7\nmoves 1\ncolors 4\ngoal color 0 500\ngrid\n${". . . . . . .\n".repeat(7)}`;
  const { code, matchId } = await startMatch(players, { game: "match3", level_text: level });
  await ok(players[0]!.post(`/api/matches/${matchId}/resign`));
  await playUntilRated(players.slice(1), matchId);
  await visitAs(page, players[0]!, `/lobby/${code}`);
  await expect(result(page)).toContainText("Places go by goals, then by points.");
  await expect(result(page).getByRole("listitem").first()).toContainText(/goals \d+\/500 · /);
  await expect.poll(() => ok(players[0]!.get(`/api/users/${players[0]!.username}/matches`))).toHaveLength(1);
  await goTo(page, `/u/${players[0]!.username}`);
  await expect(page.getByRole("region", { name: "History" })).toContainText("Place 4 of 4");
});
