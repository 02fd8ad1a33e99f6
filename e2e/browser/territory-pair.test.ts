import { button, expect, expectAccessible, ok, PHONE, playAnyhow, result, test, visitAs } from "./app.ts";

test("a ranked quick match is a pair of games, with a running total, counted and rated once", async ({ newPage, startServer }) => {
  const server = await startServer();
  const [ada, bo] = [await server.register({ username: "Ada" }), await server.register({ username: "Bo" })];
  const page = await newPage(PHONE);
  await ok(bo.post("/api/queue", { game: "territory", mode: "ranked", games: 2 }));
  await visitAs(page, ada, "/quick");
  await page.getByRole("radio", { name: "Territory" }).check();
  await page.getByRole("radio", { name: "Ranked" }).check();
  await button(page, /^Find/).click();
  await expect(page.getByText("Game 1 of 2")).toBeInViewport({ timeout: 20_000 });
  const ticket = await ok(bo.get("/api/queue"));

  const [first] = await Promise.all([ada, bo].map((player) => playAnyhow(player, ticket.match_id)));
  const total = first.result.places.map(({ user_id, score }: any) => new RegExp(`${user_id === ada.id ? "Ada" : "Bo"} ${score}`));
  for (const part of total) await expect(page.getByText("Game 2 of 2")).toHaveText(part, { timeout: 20_000 });
  await page.reload();
  await expect(page.getByText("Game 2 of 2")).toBeInViewport();
  await expectAccessible(page);
  expect(await ok(bo.get("/api/queue"))).toEqual(ticket);

  await Promise.all([ada, bo].map((player) => playAnyhow(player, first.result.next_match_id)));
  await expect(result(page)).toContainText("7 tiles over both games");
  await expect
    .poll(() => server.sql("SELECT rating, wins + losses AS decided, draws, ranked_matches FROM ratings WHERE user_id = ?", ada.id))
    .toEqual([{ rating: 1200, decided: 0, draws: 1, ranked_matches: 1 }]);
  expect(await ok(bo.get("/api/queue"))).toEqual({ status: "none" });
});

test("choosing Ranked for Territory chooses a pair", async ({ page, server }) => {
  const ada = await server.register();
  const { code, games } = await ok(ada.post("/api/lobbies", { game: "territory" }));
  expect(games).toBe(1);
  await visitAs(page, ada, `/lobby/${code}`);
  await page.getByRole("radio", { name: "Ranked" }).check();
  await expect(page.getByLabel("Sides").locator("option:checked")).toHaveText("One game from each side");
  await expect.poll(async () => (await ok(ada.get(`/api/lobbies/${code}`))).games).toBe(2);
});
