import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, ok, PHONE, type Player, test, visitAs } from "./app.ts";

// A server of their own, since anyone else in the queue would be paired with them.
test.use({ server: async ({ startServer }, use) => use(await startServer()) });

const ticket = async (player: Player) => (await ok(player.get("/api/queue"))).status;

async function search(page: Page, player: Player, ...choices: string[]): Promise<void> {
  await visitAs(page, player, "/quick");
  for (const name of choices) await page.getByRole("radio", { name }).check();
  await button(page, "Find an opponent").click();
  await expect.poll(() => ticket(player)).not.toBe("none");
}

test("two strangers meet in one race", async ({ page, newPage }) => {
  const other = await newPage();
  for (const one of [page, other]) {
    await one.goto("/quick");
    await button(one, "Find an opponent").press("Enter");
  }
  for (const one of [page, other]) await expect(one.getByRole("gridcell")).toHaveCount(81);
  expect(page.url()).toBe(other.url());
  expect(page.url()).toContain("/lobby/");
});

test("the chosen game and mode are the ones played", async ({ page, server }) => {
  const [ada, bo] = [await server.register(), await server.register()];
  await search(page, ada, "Territory", "Ranked");
  await expect(page.getByText("Looking for a ranked Territory opponent")).toBeVisible();
  const { code } = await ok(bo.post("/api/queue", { game: "territory", mode: "ranked" }));
  await expect(page).toHaveURL(`/lobby/${code}`);
});

test("cancelling gives the ticket up, even if the first try is lost, and so does leaving the page", async ({ page, server }) => {
  const ada = await server.guest("Ada");
  await search(page, ada);
  await expect(button(page, "Cancel")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Find an opponent")).toBeFocused();
  expect(await ticket(ada)).toBe("none");

  await page.keyboard.press("Enter");
  await expect.poll(() => ticket(ada)).toBe("waiting");
  await page.route("**/api/queue", (route) => (route.request().method() === "DELETE" ? route.abort() : route.continue()));
  await button(page, "Cancel").click();
  await expect(page.getByText("you are still in the queue")).toBeVisible();
  await page.unrouteAll();
  await expect(button(page, "Find an opponent")).toBeFocused();
  expect(await ticket(ada)).toBe("none");

  await page.keyboard.press("Enter");
  await expect.poll(() => ticket(ada)).toBe("waiting");
  await page.getByRole("link", { name: "Leaderboard" }).click();
  // Asking keeps a ticket alive, so only a cancellation can end this one.
  await expect.poll(() => ticket(ada)).toBe("none");
  await page.goBack();
  await expect(button(page, "Find an opponent")).toBeVisible();
});

test("a dropped ticket is taken again, also after the server was away", async ({ page, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  await search(page, ada);
  await ok(ada.delete("/api/queue"));
  await expect.poll(() => ticket(ada)).toBe("waiting");

  await server.kill();
  await expect(page.getByText("Gridhall is not answering")).toBeVisible();
  await server.restart();
  await expect(page.getByText("Looking for")).toBeVisible();
  await ok(bo.post("/api/queue", {}));
  await expect(page.getByRole("progressbar", { name: "Bo" })).toBeVisible();
});

test("a bot is offered when nobody comes", async ({ newPage, server }) => {
  const page = await newPage(PHONE);
  await search(page, await server.guest("Ada"));
  await expect(button(page, "Play a bot")).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page);
  await button(page, "Play a bot").click();
  await expect(page.getByRole("list", { name: "Progress" }).locator(".badge.bot")).toBeVisible();
});

test("a guest who wants a ranked match is sent to sign up, and the choice is kept", async ({ page }) => {
  await page.goto("/quick");
  await page.getByRole("radio", { name: "Ranked" }).check();
  await expect(page.getByRole("link", { name: "Create an account" })).toHaveAttribute("href", "/register?next=%2Fquick");
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByRole("radio", { name: "Ranked" })).toBeChecked();
});

test("a search that nobody answers stops after ten minutes", async ({ newPage, startServer }) => {
  const server = await startServer();
  const [page, ada] = [await newPage(), await server.guest("Ada")];
  await search(page, ada);
  await expect.poll(() => ticket(ada)).toBe("waiting");
  await page.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 601_000;
  });
  await expect(page.getByRole("alert")).toContainText("Nobody came");
  expect(await ticket(ada)).toBe("none");
});
