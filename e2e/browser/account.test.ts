import { readFile } from "node:fs/promises";
import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import {
  button, expect, expectAccessible, freshName, goTo, heading, ok, openLobby, PHONE, playSudoku, race, resign, seat, startMatch, test, visitAs,
} from "./app.ts";
import { fragment, level, movesLeft, openRows } from "./match3.ts";

const PASSWORD = "correct horse battery";

async function register(page: Page, username: string) {
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Email").fill(`${freshName()}@example.com`);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Create an account").click();
}

async function signIn(page: Page, username: string, password: string) {
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
}

test("signing up from a ranked invite returns to it", async ({ page, server }) => {
  const host = await server.register();
  const { code } = await openLobby([host], { mode: "ranked" });
  await page.goto(`/lobby/${code}`);
  await page.getByRole("link", { name: "Create an account" }).click();
  await register(page, host.username.toUpperCase());
  await expect(page.getByRole("alert")).toContainText(/taken/);
  await expect(page.getByLabel("Password")).toHaveValue(PASSWORD);

  const username = freshName();
  await register(page, username);
  await button(page, "Continue").click();
  await expect(page).toHaveURL(`/lobby/${code}`);
  await button(page, "Take a seat").click();
  await expect(seat(page, username)).toContainText("You");
});

test("a guest who registers keeps their history and their seat", async ({ page, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.register({ bot: true })];
  const { code, matchId } = await startMatch([ada, bo], { difficulty: "easy" });
  await playSudoku(ada, matchId);
  await expect.poll(async () => (await ok(ada.get(`/api/users/${ada.username}/matches`))).length).toBe(1);
  const username = freshName();
  await visitAs(page, ada, `/register?next=/u/${username}`);
  await register(page, username);
  await button(page, "Continue").click();
  await expect(page.getByRole("region", { name: "History" }).getByRole("listitem")).toHaveText([
    new RegExp(`^WonSudoku against ${bo.username}bot`),
  ]);
  await goTo(page, `/lobby/${code}`);
  await button(page, "Play again").click();
  await expect(seat(page, "You")).toContainText("1 win");
  await expect(seat(page, "You").locator(".badge")).toHaveCount(0);
});

test("signing in refuses a wrong password and never leaves the site; signing out reaches every tab", async ({ page, server }) => {
  const { username } = await server.register();
  await page.goto(`/login?next=${encodeURIComponent(`//${new URL(server.url).host}/leaderboard`)}`);
  await signIn(page, username, "not the password");
  await expect(page.getByRole("alert")).toBeVisible();
  await signIn(page, username, PASSWORD);
  await expect(page).toHaveURL("/");

  const other = await page.context().newPage();
  await other.goto("/account");
  await button(other, "Sign out").click();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  await page.goto("/account");
  await expect(page).toHaveURL("/login?next=%2Faccount");
});

test("a password is changed, and then the account deleted", async ({ page, server }) => {
  const ada = await server.register();
  const login = async (password: string) =>
    (await server.client().post("/api/auth/login", { username: ada.username, password })).status;
  await visitAs(page, ada, "/account");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("пароль подлиннее");
  await button(page, "Change password").click();
  await expect(page.getByText("Your password is changed")).toBeVisible();
  expect([await login(PASSWORD), await login("пароль подлиннее")]).toEqual([401, 200]);

  await button(page, "Delete my account").click();
  await page.getByLabel("Your password").fill(PASSWORD);
  await button(page, "Delete for good").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByLabel("Your password").fill("пароль подлиннее");
  await button(page, "Delete for good").click();
  await expect(page).toHaveURL("/");
  await goTo(page, `/u/${ada.username}`);
  await expect(heading(page, "No such player")).toBeVisible();
});

test("a reset link sets a new password and signs in, once", async ({ page, server }) => {
  const ada = await server.register();
  const token = freshName();
  const hash = createHash("sha256").update(token).digest("hex");
  await server.sql("INSERT INTO password_resets VALUES (?, ?, ?)", hash, ada.id, Date.now() + 3_600_000);
  const follow = async () => {
    await page.goto(`/reset#${token}`);
    await page.getByLabel("New password").fill("a brand new password");
    await button(page, "Set a new password").click();
  };
  await follow();
  await expect(page.getByRole("link", { name: `${ada.username}: your account page` })).toBeVisible();
  await expect(page).toHaveURL("/");
  await ok(server.client().post("/api/auth/login", { username: ada.username, password: "a brand new password" }));
  await follow();
  await expect(page.getByRole("alert")).toContainText(/link/);
});

test("closed registration and a rate limit are explained, the limit with how long it lasts", async ({ newPage, startServer }) => {
  const server = await startServer({ vars: { REGISTRATION: "closed", LIMIT_ROOMS: "1/86400" } });
  const page = await newPage({ baseURL: server.url });
  await page.goto("/register");
  await expect(page.getByRole("main")).toContainText(/takes no new accounts.*guest/);

  await goTo(page, "/");
  await button(page, "Create a room").first().click();
  await expect(seat(page, "You")).toBeVisible();
  await goTo(page, "/");
  await button(page, "Create a room").first().click();
  await expect(page.getByRole("alert")).toHaveText(/^Too many .*rooms.* Try again in \d+ (second|minute|hour)s?\.$/);
});

test("history comes a page at a time, newest first", async ({ page, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const { code } = await openLobby([ada, bo], { game: "territory" });
  for (let round = 0; round < 21; round++) {
    const { match_id } = await ok(ada.post(`/api/lobbies/${code}/start`));
    await ok((round === 0 ? ada : bo).post(`/api/matches/${match_id}/resign`));
  }
  await expect.poll(async () => (await ok(ada.get(`/api/users/${ada.username}/matches?limit=50`))).length).toBe(21);
  await page.goto(`/u/${ada.username}`);
  const rows = page.getByRole("region", { name: "History" }).getByRole("listitem");
  await expect(rows).toHaveText(Array(20).fill(/^Won/));
  await page.getByRole("link", { name: "Older" }).click();
  await expect(rows).toHaveText([/^Lost/]);
  await expect(page.getByRole("link", { name: "Older" })).toHaveCount(0);
  await expect(rows.getByRole("link", { name: "Replay" })).toHaveAttribute("href", /^\/replay\/./);
});

test("a shared level outlasts the skip link and signing in", async ({ page, server }) => {
  const ada = await server.register();
  await page.goto(`/match3/shared${fragment(level(["moves 17", "goal color 0 9"], openRows(7)))}`);
  await page.getByRole("link", { name: "Skip to content" }).press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
  await page.reload();
  await page.getByRole("link", { name: "Sign in" }).click();
  await signIn(page, ada.username, ada.password!);
  await expect(movesLeft(page)).toHaveText("17");
});

test("a guest who registers at a result plays again as an account", async ({ page, server }) => {
  const [{ code }, name] = [await race(page, server), freshName()];
  await resign(page);
  await expect(button(page, "Play again")).toBeVisible();
  await goTo(page, `/register?next=/lobby/${code}`);
  await register(page, name);
  await button(page, "Continue").click();
  await button(page, "Play again").click();
  await expect(seat(page, "You")).toContainText(name);
});

test("the account page follows the session when another tab signs in as someone else", async ({ page, server }) => {
  const [ada, bo] = [await server.register(), await server.register()];
  await visitAs(page, ada, "/account");
  await page.getByLabel("Display name").fill("Meant for Ada");
  const other = await page.context().newPage();
  await other.goto("/login");
  await signIn(other, bo.username, PASSWORD);
  await expect(heading(page, bo.username)).toBeVisible();
  await expect(page.getByLabel("Display name")).toHaveValue(bo.username);
});

test("a session that was ended elsewhere is told of, on every page, until the person signs in again", async ({ page, server }) => {
  const ada = await server.register();
  // Installed later, it could not cancel the timers that the page had already set.
  await page.clock.install();
  await visitAs(page, ada, "/account");
  await expect(heading(page, ada.username)).toBeVisible();
  await ok(ada.post("/api/me/password", { current_password: PASSWORD, new_password: "a brand new password" }));
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.goto("/");
  await button(page, "Create a room").first().click();
  await expect(seat(page, "You")).toBeVisible();
  const [room, notice] = [page.url(), page.getByText("You have been signed out")];
  await page.reload();
  await expect(notice).toBeVisible();
  await page.getByRole("link", { name: "Sign in again" }).click();
  await signIn(page, ada.username, "a brand new password");
  await expect(page).toHaveURL(room);
  await expect(notice).toHaveCount(0);
});

test("a name or a password that does not fit is refused in the form's own words", async ({ page, server }) => {
  await visitAs(page, await server.register(), "/account");
  await page.getByLabel("Display name").fill("a".repeat(33));
  await button(page, "Change name").click();
  await expect(page.getByRole("alert")).toContainText("A name has 1 to 32 visible characters");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("short");
  await button(page, "Change password").click();
  await expect(page.getByRole("alert").first()).toHaveText("A password has 8 to 72 characters.");
});

test("the recovery code from registering gets a new device in, and the account page makes another", async ({ page, newPage }) => {
  const username = freshName();
  await page.goto("/register");
  await register(page, username);
  const code = await page.locator(".recovery-code").innerText();
  await expectAccessible(page);
  const saved = page.waitForEvent("download");
  await button(page, "Download").click();
  expect(await readFile(await (await saved).path(), "utf8")).toContain(code);

  const phone = await newPage(PHONE);
  await phone.goto("/login?next=%2Faccount");
  await phone.getByRole("link", { name: "Forgot your password?" }).click();
  await phone.getByLabel("Recovery code").fill("not it");
  await phone.getByLabel("Username").fill(username);
  await phone.getByLabel("New password").fill("another password");
  await button(phone, "Recover your account").click();
  await expect(phone.getByRole("alert")).toContainText("recovery code is wrong");
  await phone.getByLabel("Recovery code").fill(code);
  await button(phone, "Recover your account").click();
  const next = await phone.locator(".recovery-code").innerText();
  await button(phone, "Continue").click();

  await button(phone, "Make a new code").click();
  await phone.getByRole("dialog").getByLabel("Your password").fill("another password");
  await button(phone, "Show the code").click();
  expect(new Set([code, next, await phone.locator(".recovery-code").innerText()]).size).toBe(3);
  await expectAccessible(phone);
});

test("the daily attempt follows the person through signing in and out", async ({ page, server }) => {
  const ada = await server.register();
  await page.goto("/daily");
  await button(page, "Start").click();
  await resign(page, "Give up");
  await goTo(page, "/login?next=%2Fdaily");
  await signIn(page, ada.username, ada.password!);
  await expect(page.getByRole("main")).toContainText(/Your attempt is over|Your clock is running/);
  const { attempt } = await ok(ada.get("/api/daily"));

  await goTo(page, "/account");
  await button(page, "Sign out").click();
  await expect(page).toHaveURL("/");
  await goTo(page, "/daily");
  await expect(page.getByText("has been made in this browser")).toBeVisible();
  const again = await page.request.post("/api/daily", { headers: { Authorization: `Bearer ${(await server.guest()).token}` } });
  expect([again.status(), (await again.json()).id]).toEqual([200, attempt.match_id]);
});

test("practice games are offered on another device, and a new one replaces none", async ({ page, newPage, server }) => {
  const ada = await server.register();
  await visitAs(page, ada, "/sudoku");
  for (const grade of [/^Easy/, /^Medium/]) {
    await button(page, grade).click();
    await expect(page.getByRole("gridcell")).toHaveCount(81);
    await page.goBack();
  }
  const phone = await newPage(PHONE);
  await visitAs(phone, ada, "/sudoku");
  await expect(phone.getByRole("region", { name: "Your puzzles on the go" })).toContainText(/Medium, 0 of.*Easy, 0 of/);
  await phone.getByRole("link", { name: "Continue" }).last().click();
  await expect(button(phone, "Give up")).toBeVisible();
});
