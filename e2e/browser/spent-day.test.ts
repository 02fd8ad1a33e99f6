import { button, expect, expectAccessible, PHONE, test } from "./app.ts";

test.use({ timezoneId: "Asia/Kolkata", locale: "en-GB" });

test("when an allowance is spent, health names it, and pages say when play resumes and offer the offline games", async ({ newPage, startServer }) => {
  const server = await startServer();
  const refusal = "Your account has exceeded D1''s free tier daily row write limit.";
  await server.sql(`CREATE TRIGGER spent BEFORE INSERT ON users BEGIN SELECT RAISE(ABORT, '${refusal}'); END`);
  const page = await newPage({ ...PHONE, baseURL: server.url });
  await page.goto("/");
  await button(page, "Create a room").first().click();
  const notice = page.getByRole("status").filter({ hasText: "Online play resumes at 05:30, your time." });
  await expect(notice).toBeVisible();
  await expect(notice.getByRole("link")).toHaveText([/Territory/, /Match-3/, /Sudoku/]);
  await expectAccessible(page);

  await server.restart();
  const health = await server.client().get("/api/health");
  expect(health).toMatchObject({ status: 503, body: { spent_allowance: "d1_rows_written", detail: expect.stringContaining("D1 rows written") } });
  await notice.getByRole("link", { name: "Territory on one screen" }).click();
  await expect(button(page, "Start game")).toBeVisible();
});

test("Cloudflare's own page for a Worker that is out of requests is understood too", async ({ page }) => {
  await page.route("**/api/**", (route) => route.fulfill({ status: 429, contentType: "text/html", body: "<h1>Error 1027</h1>" }));
  await page.goto("/leaderboard");
  await expect(page.getByText("Online play resumes at 05:30, your time.")).toBeVisible();
});
