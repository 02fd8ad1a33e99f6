// Nim is one folder, games/nim, and a line in each list of games. All else that is seen here comes with that.
import type { Page } from "@playwright/test";
import {
  button, clockError, expect, expectAccessible, goTo, heading, ok, PHONE, progress, result, seat, startMatch, test, TEST_GAME_SITE,
  visitAs,
} from "./app.ts";

test.use({ serverOptions: TEST_GAME_SITE });

const pile = (page: Page) => page.getByRole("img", { name: /sticks? left$/ });
const sticks = (page: Page) => page.locator(".nim-stick");

test("a game of one folder has a card, a lobby, a bot, a spectator and a replay", async ({ newPage }) => {
  const [host, watcher] = [await newPage(), await newPage(PHONE)];
  await host.goto("/");
  await button(host.getByRole("region", { name: "Nim" }), "Create a room").click();
  await expect(host.getByText("Whoever takes the last stick wins.")).toBeVisible();
  await host.getByLabel("Pile").selectOption({ label: "7 sticks" });
  await host.getByLabel("Turn clock").selectOption({ label: "10 min" });
  await button(host.getByRole("group", { name: "Add a bot" }), "Hard").click();
  await expect(seat(host, "Hard").locator(".badge")).toHaveText("bot");

  await watcher.goto(host.url());
  await expect(watcher.getByText("Casual · 7 sticks · 10 min a turn")).toBeVisible();
  await button(watcher, "Watch").click();
  await button(host, "Start").click();
  await expect(button(host, "Take 1")).toBeEnabled();
  await expect(sticks(watcher)).toHaveCount(await sticks(host).count());
  await expect(button(watcher, /^Take \d/)).toHaveCount(0);
  await expectAccessible(host);

  // The hard bot plays perfectly, so it leaves a multiple of four whenever it can.
  await expect(pile(host)).toHaveAccessibleName("7 sticks left");
  await button(host, "Take 1").click();
  await expect(pile(watcher)).toHaveAccessibleName("4 sticks left");
  await button(host, "Take 3").click();
  for (const page of [host, watcher]) await expect(result(page)).toContainText("The last stick was taken.");
  await expect(heading(watcher, /Hard.* wins/)).toBeVisible();

  await watcher.getByRole("link", { name: "Replay" }).click();
  await expect(heading(watcher, "Nim replay")).toBeVisible();
  await expect(progress(watcher, "Hard")).toHaveAttribute("aria-valuenow", "3");
  await button(watcher, "To the start").click();
  await expect(sticks(watcher)).toHaveCount(7);
  await button(watcher, "Next move").click();
  await expect(sticks(watcher)).toHaveCount(6);
  await expect(watcher.locator(".transport-caption")).toContainText("takes 1 stick.");
  await expectAccessible(watcher);
});

test("its turn clock shows the server's time, and ends the match when it runs out", async ({ page, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const slow = await startMatch([ada, bo], { game: "nim", seconds_per_turn: 600 });
  await visitAs(page, ada, `/lobby/${slow.code}`);
  await button(page, "Take 2").click();
  await expect(page.getByText(/Bo's turn, with 19 sticks left/)).toBeVisible();
  await expect(page.getByRole("timer")).toHaveAccessibleName("Time left");
  await expect.poll(() => clockError(page, () => ok(ada.get(`/api/matches/${slow.matchId}`)))).toBeLessThan(2);

  const quick = await startMatch([bo, ada], { game: "nim", seconds_per_turn: 1 });
  await goTo(page, `/lobby/${quick.code}`);
  await expect(heading(page, "You win!")).toBeVisible();
  await expect(result(page)).toContainText("Time ran out.");
});
