import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import {
  ADMIN_KEY, button, expect, expectAccessible, goTo, makeAdmin, ok, openLobby, PHONE, playSudoku, startMatch, test, visitAs,
} from "./app.ts";

const openTab = (page: Page, name: string) => page.getByRole("main").getByRole("link", { name, exact: true }).click();
const confirm = (page: Page, name: string) => button(page.getByRole("dialog"), name).click();

test("the owner takes the role with the key, finds a guest, and renames, bans and closes", async ({ page, newPage, startServer }) => {
  const server = await startServer();
  const [owner, pest] = [await server.register({ username: "owner" }), await server.guest("<i>Rude</i>")];
  const { code } = await openLobby([pest]);
  const pestPage = await newPage();
  await visitAs(pestPage, pest, `/lobby/${code}`);

  await visitAs(page, owner, "/admin");
  for (const key of ["a guess", ADMIN_KEY]) {
    await page.getByLabel("Admin key").fill(key);
    await button(page, "Become an admin").click();
    if (key !== ADMIN_KEY) await expect(page.getByRole("alert")).toContainText("not this site’s admin key");
  }
  await expect(page.getByRole("region", { name: "Players" })).toContainText("0 today");

  await openTab(page, "People");
  await page.getByLabel("Name", { exact: true }).fill("<I>ru");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main").getByRole("listitem")).toContainText("<i>Rude</i>");
  await button(page, "Rename").click();
  await page.getByLabel("New name").fill("Polite");
  await confirm(page, "Rename");
  await expect(page.getByRole("main").getByRole("listitem")).toContainText("Polite");
  await expect(pestPage.getByRole("list", { name: "Seats" })).toContainText("Polite");

  await openTab(page, code);
  await button(page, "Close room").click();
  await confirm(page, "Close room");
  await expect(pestPage.getByRole("heading", { level: 1 })).toContainText("gone");
  await page.goBack();
  await button(page, "Ban").click();
  await confirm(page, "Ban");
  await expect(button(page, "Unban")).toBeVisible();

  await openTab(page, "Log");
  await expect(page.locator(".console-log li")).toHaveText([/^owner banned Polite/, /^owner closed the room/, /^owner renamed/, /^owner made owner an admin/]);
});

test("a report from a replay and a too fast solve reach the owner, who voids one and clears the other", async ({ newPage, startServer }) => {
  const server = await startServer({ vars: { FASTEST_MOVE_MS: 60_000 } });
  const [owner, ada, bo] = [await makeAdmin(await server.register()), await server.guest("Ada"), await server.guest("Bo")];
  const { matchId } = await startMatch([ada, bo], { game: "territory" });
  await ok(ada.post(`/api/matches/${matchId}/resign`));
  await playSudoku(ada, (await ok(ada.post("/api/daily"))).id);
  await expect.poll(() => ok(ada.get(`/api/users/${ada.username}/matches`))).toHaveLength(2);

  const player = await newPage(PHONE);
  await visitAs(player, ada, "/daily");
  await expect(player.getByText("once the site’s owner has cleared it")).toBeVisible();
  await goTo(player, `/replay/${matchId}`);
  await button(player, "Report").click();
  await player.getByLabel("What happened?").fill("<b>Too good</b>");
  await expectAccessible(player);
  await button(player, "Send to the site’s owner").click();
  await expect(player.getByText("Thank you.")).toBeVisible();

  const page = await newPage(PHONE);
  await visitAs(page, owner, "/admin?tab=reports");
  const reports = page.getByRole("main").getByRole("listitem");
  await expect(reports).toHaveText([/^Bo.*Cheating<b>Too good<\/b>Reported by Ada/, /^Ada.*Too fastSolved with \d+ moves/]);
  await expectAccessible(page);
  await button(reports.first(), "Void match").click();
  await confirm(page, "Void match");
  await expect(reports.first()).toContainText("Done.");
  await button(page, "Clear the solve").click();
  await expect(reports).toHaveCount(1);
  for (const [tab, text] of [["Overview", "Object time"], ["Rooms and matches", "Void match"], ["Site", "Registration"], ["Log", "cleared the solve"]]) {
    await openTab(page, tab);
    await expect(page.getByRole("main")).toContainText(text);
    await expectAccessible(page);
  }

  await goTo(player, "/daily");
  await expect(player.locator("tr.mine")).toBeVisible();
  await goTo(player, `/u/${bo.username}`);
  await expect(player.getByRole("region", { name: "History" })).toContainText("Voided");
});

test("the site's name and notice show as text, at once for the owner and on a visitor's next load", async ({ page, newPage, startServer }) => {
  const server = await startServer();
  await visitAs(page, await makeAdmin(await server.register()), "/account");
  await openTab(page, "Console");
  await openTab(page, "Site");
  await page.getByLabel("Name of the site").fill("<b>Club</b>");
  await page.getByLabel("Notice on the home page").fill("<img src=x>\nFriday at six");
  await button(page, "Save").click();
  await expect(page).toHaveTitle("Console · <b>Club</b>");
  await page.reload();
  await expect(page.getByLabel("Notice on the home page")).toHaveValue("<img src=x>\nFriday at six");

  const visitor = await newPage();
  await visitor.goto(`${server.url}/sudoku`);
  await expect(visitor.getByRole("banner")).toContainText("<b>Club</b>");
  await goTo(visitor, "/");
  await expect(visitor.getByRole("main")).toContainText("<img src=x>\nFriday at six");
  await goTo(visitor, "/admin");
  await expect(visitor.getByText("Sign in to your account first.")).toBeVisible();
});

test("a long name for the site is shown whole, and leaves the header one row", async ({ page, startServer }) => {
  const owner = await makeAdmin(await (await startServer()).register({ username: "Margaret" }));
  const site = { name: "Riverside Community Puzzle Club", notice: "", registration_open: true };
  await ok(owner.post("/api/admin/actions", { action: "configure_site", site }));
  await visitAs(page, owner, "/");
  const names = page.getByRole("banner").locator("bdi");
  await expect(names).toHaveText([site.name, "Margaret"]);
  for (const width of [1280, 1024, 800, 360]) {
    await page.setViewportSize({ width, height: 700 });
    const [brand, menu] = [await names.first().boundingBox(), await page.getByRole("banner").getByRole("button").last().boundingBox()];
    expect(menu!.y).toBeLessThan(brand!.y + brand!.height);
    expect(await names.first().evaluate((name) => name.scrollHeight - name.clientHeight), `at ${width} px`).toBeLessThan(5);
  }
});

test("a person downloads their data with every match, however many pages that takes", async ({ page, startServer }) => {
  const server = await startServer();
  const ada = await server.register();
  const numbers = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 205)";
  await server.sql(`${numbers} INSERT INTO matches (id, game, mode, reason, record) SELECT n, 'territory', 'casual', 'resigned', '{}' FROM numbers`);
  await server.sql(`${numbers} INSERT INTO match_players (match_id, seat, user_id, game, ended_at, place, result, score)
                    SELECT n, 1, ?, 'territory', n, 1, 'win', 0 FROM numbers`, ada.id);
  await visitAs(page, ada, "/account");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download my data").click()]);
  const data = JSON.parse(await readFile(await download.path(), "utf8"));
  expect([download.suggestedFilename(), data.email, data.matches.length]).toEqual([`${ada.username}.json`, ada.email, 205]);
});
