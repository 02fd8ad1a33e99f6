import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import {
  button, expect, goTo, heading, ok, openLobby, progress, race, resign, seat, type Server, test, visitAs, watchFor,
} from "./app.ts";
import { level, openRows } from "./match3.ts";
import { Wire } from "./wire.ts";

/** Ada hosts a lobby on one page, and Bo sits in it on the other. */
async function gather(server: Server, host: Page, friend: Page): Promise<void> {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const { code } = await openLobby([ada, bo]);
  await visitAs(host, ada, `/lobby/${code}`);
  await visitAs(friend, bo, `/lobby/${code}`);
}

test("opening an invite takes no seat and makes no guest; one click does both", async ({ page, server }) => {
  const ada = await server.guest("Ada");
  const { code } = await openLobby([ada]);
  const users = async () => (await server.sql("SELECT count(*) AS count FROM users"))[0].count;
  const before = await users();
  await page.goto(`/lobby/${code.toLowerCase()}`);
  await expect(page.getByText("Ada invites you to", { exact: true })).toBeVisible();
  expect((await ok(ada.get(`/api/lobbies/${code}`))).players).toHaveLength(1);
  expect(await users()).toBe(before);
  await button(page, "Take a seat").click();
  await expect(seat(page, "You")).toContainText("guest");
});

test("the home page joins by code or pasted link, and lists my rooms", async ({ page, server }) => {
  const { code, invite_url } = await openLobby([await server.guest("Ada")]);
  await page.goto("/");
  const join = async (text: string) => {
    await page.getByLabel("Have a code or a link?").fill(text);
    await button(page, "Join").click();
  };
  await join("nonsense!");
  await expect(page.getByRole("alert")).toContainText("8-character code");
  await join("22222222");
  await expect(page.getByRole("alert")).toContainText("No room has that code");
  await join(code.toLowerCase());
  await expect(page).toHaveURL(invite_url);
  await page.goBack();
  await join(`Come and play ${invite_url}?from=chat`);
  await button(page, "Take a seat").click();
  await expect(seat(page, "You")).toBeVisible();
  await goTo(page, "/");
  await page.getByRole("region", { name: "Your rooms" }).getByRole("link", { name: code }).click();
  await expect(seat(page, "You")).toBeVisible();
});

test("a room that is gone, and a page that never was, say so", async ({ page, server }) => {
  await page.goto("/lobby/22222222");
  await expect(heading(page, "This room is gone")).toBeVisible();
  await visitAs(page, await server.guest(), "/lobby/22222222");
  await expect(page.getByRole("link", { name: /your guest page/ })).toBeVisible();
  await expect(heading(page, "This room is gone")).toBeVisible();
  await expect(page).toHaveTitle("This room is gone · Gridhall");
  await page.goto("/no/such/page");
  await expect(heading(page, "Page not found")).toBeVisible();
});

test("the host's settings reach the others, who must be ready again", async ({ page, newPage, server }) => {
  const [ada, bo] = [await server.register(), await server.register()];
  const { code, unrated_reason } = await openLobby([ada, bo]);
  const friend = await newPage();
  await visitAs(page, ada, `/lobby/${code}`);
  await visitAs(friend, bo, `/lobby/${code}`);
  await expect(friend.getByText(unrated_reason)).toBeVisible();
  await expect(friend.getByRole("region", { name: "Settings" })).toHaveCount(0);

  await page.getByLabel("Difficulty").selectOption("Hard");
  await page.getByLabel("Time limit").selectOption("15 min");
  await page.getByLabel("Mistakes allowed").selectOption("1");
  await page.getByLabel("Ranked").click();
  await expect(friend.getByText("Ranked · Hard · 15 min · 1 mistake allowed")).toBeVisible();
  await expect(friend.getByText("This match is ranked")).toBeVisible();
  await expect(button(page, "Start")).toBeDisabled();
  await button(friend, "I am ready").click();
  await expect(button(page, "Start")).toBeEnabled();
});

test("a guest who picks ranked is told why not, and the form stays true", async ({ page, server }) => {
  const ada = await server.guest("Ada");
  await visitAs(page, ada, `/lobby/${(await openLobby([ada])).code}`);
  await page.getByLabel("Ranked").click();
  await expect(page.getByRole("alert").getByRole("link", { name: "Create an account" })).toBeVisible();
  await expect(page.getByLabel("Casual")).toBeChecked();
  await expect(page.getByLabel("Ranked")).toBeFocused();
});

test("an evening on one link: the host switches game, everyone follows, and the score runs on", async ({ page, newPage, server }) => {
  test.slow();
  const friend = await newPage();
  await gather(server, page, friend);
  const link = page.url();
  const playRound = async (board: string, loser: Page) => {
    await button(page, "Start").click();
    await expect(friend.getByRole("grid", { name: board })).toBeVisible();
    await resign(loser);
    for (const one of [friend, page]) await button(one, "Play again").click();
  };

  await page.getByRole("radio", { name: "Territory" }).click();
  await page.getByLabel("Turn clock").selectOption("5 min");
  await expect(friend.getByText("Casual · 5 min a turn")).toBeVisible();
  await playRound("Territory board", friend);

  await page.getByRole("radio", { name: "Match-3" }).click();
  const [, { title }] = await ok(server.client().get("/api/levels"));
  await page.getByLabel("Level").selectOption(title);
  await expect(friend.getByText(`Casual · ${title} · 10 min`)).toBeVisible();

  await page.getByRole("radio", { name: "Sudoku" }).click();
  await expect(heading(page, "Sudoku race")).toBeVisible();
  await playRound("Sudoku grid", friend);
  await playRound("Sudoku grid", page);
  await expect(friend.getByText("3 rounds played")).toBeVisible();
  await expect(seat(friend, "Ada")).toContainText("2 wins");
  await expect(seat(friend, "Bo")).toContainText("1 win");
  expect([page.url(), friend.url()]).toEqual([link, link]);
});

test("a link to a full room lets one watch, and sit down when a seat comes free", async ({ page, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.register({ bot: true })];
  const { code } = await openLobby([ada, bo], { game: "territory" });
  await page.goto(`/lobby/${code}`);
  await expect(page.getByText("Every seat is taken")).toBeVisible();
  await expect(seat(page, bo.username).locator(".badge")).toHaveText("bot");
  await button(page, "Watch").click();
  await expect(page.getByRole("region", { name: "Players" })).toContainText("Every seat is taken");
  await ok(bo.post(`/api/lobbies/${code}/leave`));
  await button(page, "Take a seat").click();
  await expect(seat(page, "You")).toBeVisible();
});

test("bots are added, labelled, removed and raced", async ({ page, server }) => {
  const ada = await server.guest("Ada");
  await visitAs(page, ada, `/lobby/${(await openLobby([ada], { difficulty: "easy" })).code}`);
  await expect(button(page, "Start")).toBeDisabled();
  const bots = page.getByRole("group", { name: "Add a bot" });
  await button(bots, "Easy").click();
  await expect(seat(page, "Easy").locator(".badge")).toHaveText("bot");
  await button(bots, "Hard").click();
  await expect(seat(page, "Hard")).toBeVisible();
  await button(seat(page, "Easy"), /^Remove/).click();
  await expect(seat(page, "Easy")).toHaveCount(0);
  await button(page, "Start").click();
  await expect(progress(page, "Hard")).not.toHaveAttribute("aria-valuenow", "0", { timeout: 60_000 });
});

test("a click is taken while another command's reply is on its way, and a double click acts once", async ({ page, server }) => {
  const ada = await server.guest("Ada");
  await page.route("**/api/lobbies/*/bots", async (route) => void (await route.fetch()));
  await visitAs(page, ada, `/lobby/${(await openLobby([ada])).code}`);
  await button(page.getByRole("group", { name: "Add a bot" }), "Easy").click({ clickCount: 2, delay: 50 });
  await button(page, "Start").click();
  await expect(page.getByRole("progressbar")).toHaveCount(2);
});

test("a kicked player is told and stays out", async ({ page, newPage, server }) => {
  const friend = await newPage();
  await gather(server, page, friend);
  await expect(seat(friend, "You")).toBeVisible();
  await button(page, "Remove Bo").click();
  await button(page.getByRole("dialog"), "Remove Bo").click();
  await expect(heading(friend, "The host removed you")).toBeVisible();
  await friend.reload();
  await expect(heading(friend, "The host removed you")).toBeVisible();
  await expect(seat(page, "Bo")).toHaveCount(0);
});

test("a guest renames themselves, and hosting passes on when the host leaves", async ({ page, newPage, server }) => {
  const friend = await newPage();
  await gather(server, page, friend);
  await button(friend, "Change my name").click();
  await friend.getByRole("textbox", { name: "Your name" }).fill("李雷");
  await friend.keyboard.press("Enter");
  await expect(seat(page, "李雷")).toBeVisible();
  await button(page, "Leave").click();
  await expect(page).toHaveURL("/");
  await expect(seat(friend, "李雷")).toContainText("Host");
});

for (const secure of [true, false]) {
  test(`the link is copied ${secure ? "with" : "without"} the clipboard API`, async ({ page, server }) => {
    if (!secure) await page.addInitScript(() => delete (Navigator.prototype as any).clipboard);
    const ada = await server.guest("Ada");
    const { code, invite_url } = await openLobby([ada]);
    await visitAs(page, ada, `/lobby/${code}`);
    const expectCopied = await watchFor(page, "button:focus", "Copied");
    await button(page, "Copy link").click();
    await expectCopied();
    await button(page, "Change my name").click();
    await page.getByRole("textbox", { name: "Your name" }).clear();
    await page.keyboard.press("ControlOrMeta+V");
    await expect(page.getByRole("textbox", { name: "Your name" })).toHaveValue(invite_url);
  });
}

test("the link goes to the share sheet where there is one", async ({ page, server }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => void sessionStorage.setItem("shared", data!.url!);
  });
  const ada = await server.guest("Ada");
  const { code, invite_url } = await openLobby([ada]);
  await visitAs(page, ada, `/lobby/${code}`);
  await button(page, "Share").click();
  await expect.poll(() => page.evaluate(() => sessionStorage.shared)).toBe(invite_url);
});

test("the QR code scans as the link, in the dark theme too", async ({ page, server }) => {
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  const ada = await server.guest("Ada");
  const { code, invite_url } = await openLobby([ada]);
  await visitAs(page, ada, `/lobby/${code}`);
  await button(page, "QR code").click();
  const png = await page.getByRole("img", { name: /QR code/ }).screenshot();
  const { width, height, pixels } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]), { resizeWidth: 200, resizeHeight: 200 });
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
    canvas.drawImage(image, 0, 0);
    const { width, height, data } = canvas.getImageData(0, 0, image.width, image.height);
    return { width, height, pixels: data };
  }, [...png]);
  expect(jsQR.default(new Uint8ClampedArray(pixels), width, height)?.data).toBe(invite_url);
});

test("an invite opens with the punctuation of the sentence that it came in", async ({ page, server }) => {
  const { code } = await openLobby([await server.guest("Ada")]);
  await page.goto(`/lobby/${code}).`);
  await button(page, "Take a seat").click();
  await expect(seat(page, "You")).toBeVisible();
  await goTo(page, "/");
  await goTo(page, `/lobby/${code}。`);
  await expect(seat(page, "You")).toBeVisible();
});

test("the dialog removes the player that it was opened for, whoever comes or goes meanwhile", async ({ page, server }) => {
  const [ada, al, bo, cy] = await Promise.all(["Ada", "Al", "Bo", "Cy"].map((name) => server.guest(name)));
  const { code } = await openLobby([ada!, al!, bo!]);
  await visitAs(page, ada!, `/lobby/${code}`);
  await button(page, "Remove Bo").click();
  await ok(cy!.post(`/api/lobbies/${code}/join`));
  await ok(al!.post(`/api/lobbies/${code}/leave`));
  await expect(page.locator(".seats bdi")).toHaveText(["Ada", "Bo", "Cy"]);
  await button(page.getByRole("dialog"), "Remove Bo").click();
  await expect(page.locator(".seats bdi")).toHaveText(["Ada", "Cy"]);
});

test("a resignation that could not be sent says so only until the connection is back", async ({ page, server }) => {
  const wire = await Wire.tap(page);
  await race(page, server);
  await wire.disconnect();
  await resign(page);
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await wire.reconnect();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("each game keeps its settings, and an own level stays on offer until the room is ranked", async ({ page, server }) => {
  const ada = await server.register();
  const level_text = level(["name Mine", "moves 6", "colors 4", "goal color 0 30"], openRows(5));
  const { code } = await openLobby([ada], { game: "match3", level_text });
  const expectSummary = (text: string | RegExp) => expect(page.locator(".lobby-head .muted")).toContainText(text);
  const choose = (name: string) => page.getByRole("radio", { name }).click();
  await visitAs(page, ada, `/lobby/${code}`);
  await page.getByLabel("Level").selectOption("Warm-Up");
  await expectSummary("Warm-Up");

  await choose("Sudoku");
  await page.getByLabel("Difficulty").selectOption("Hard");
  await page.getByLabel("Time limit").selectOption("25 min");
  await expectSummary("Hard · 25 min");
  await choose("Match-3");
  await expectSummary("Warm-Up · 10 min");
  await page.reload();
  await page.getByLabel("Level").selectOption("Mine");
  await expectSummary("Mine");
  await choose("Sudoku");
  await expectSummary("Hard · 25 min");

  await choose("Ranked");
  await expectSummary("Ranked");
  await choose("Match-3");
  await expectSummary("Ranked · Warm-Up");
  await expect(page.getByRole("option", { name: "Mine" })).toHaveCount(0);
});
