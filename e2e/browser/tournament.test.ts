import type { Page } from "@playwright/test";
import {
  button, enter, expect, expectAccessible, finishGrid, heading, movesOn, ok, openTournament, PHONE, playAnyhow, type Player, playSudoku,
  result, takeTurn, test, visitAs,
} from "./app.ts";

const WALL = { viewport: { width: 1280, height: 720 } };
const PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

const ownPlace = (page: Page) => page.getByRole("region", { name: "Your place" });
/** The name in the wall's top row. */
const leader = (wall: Page) => wall.locator(".wall-bars li[style*='--row:0;--column:0'] bdi").first();

async function confirm(page: Page, label: string): Promise<void> {
  await button(page, label).click();
  await button(page.getByRole("dialog"), label).click();
}

test("a class plays two rounds, with a projector and phones, through reloads", async ({ page, newPage, server }) => {
  test.slow();
  await page.goto("/");
  await page.getByRole("link", { name: "Run a tournament" }).click();
  await page.getByLabel("Name of the tournament").fill("7B <b>puzzles</b>");
  await page.getByLabel("Rounds").selectOption("2");
  await expectAccessible(page);
  await button(page, "Create the tournament").click();
  await expect(heading(page, "7B <b>puzzles</b>")).toBeVisible();
  const code = page.url().split("/").at(-1)!;
  const path = `/api/tournaments/${code}`;
  await page.getByLabel("Difficulty").selectOption("Easy");

  const wall = await newPage(WALL);
  await wall.goto(`/t/${code}/screen`);
  await expect(wall.getByRole("img", { name: /QR/ })).toBeVisible();
  const phone = await newPage(PHONE);
  await phone.goto("/");
  await phone.getByRole("textbox").fill(code.toLowerCase());
  await button(phone, "Join").click();
  await phone.getByLabel("Your name").fill("Ada");
  await expectAccessible(phone);
  await button(phone, "Join").click();
  await expect(ownPlace(phone)).toContainText("You are in");
  const bo = await server.guest("Bo");
  await ok(bo.post(`${path}/join`));
  await expect(wall.getByRole("list", { name: "Entrants" })).toHaveText("BoAda");
  for (const each of [page, wall, phone]) await expectAccessible(each);

  await button(page, "Start round 1").click();
  await expect(wall.getByRole("timer")).toBeVisible();
  await expect(phone.getByRole("grid")).toBeVisible({ timeout: 15_000 });
  await expect(button(phone, /^9/)).toBeInViewport();
  await playSudoku(bo, (await ok(bo.get(path))).your_match_id, 2);
  await expect(leader(wall)).toHaveText("Bo");
  for (const move of (await movesOn(phone)).slice(0, 3)) await enter(phone, move);
  await expect(leader(wall)).toHaveText("Ada");
  await phone.goto("/");
  await phone.getByRole("link", { name: "Back to the tournament" }).click();
  for (const each of [page, wall, phone]) await each.reload();
  await expect(leader(wall)).toHaveText("Ada");
  await expect(wall.getByText(code)).toBeInViewport();
  await expect(phone.locator(".sudoku-cell.entered")).toHaveCount(3);
  for (const each of [page, wall, phone]) await expectAccessible(each);

  await finishGrid(phone);
  await expect(phone.getByText("1 is still playing.")).toBeVisible();
  await confirm(page, "End the round");
  await expect(ownPlace(phone)).toContainText("Place 1 of 2");
  await expect(wall.getByRole("list", { name: "Standings" })).toContainText("1000");

  await confirm(page, "Finish here");
  await expect(wall.getByRole("list", { name: "Podium" }).getByRole("listitem").first()).toContainText("Ada");
  await expect(phone.getByRole("list", { name: "Podium" })).toBeVisible();
  for (const each of [wall, phone]) await expectAccessible(each);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download CSV" }).click();
  expect((await download).suggestedFilename()).toBe(`tournament-${code}.csv`);
  await phone.getByRole("link", { name: "Replay: Bo, round 1" }).click();
  await expect(button(phone, "To the start")).toBeVisible();
  await button(page, "Run it again").click();
  await expect(page.getByLabel("Difficulty").locator("option:checked")).toHaveText("Easy");
  expect(page.url()).not.toContain(code);
});

test("an organiser on another device renames, removes, locks the door and brings a puzzle", async ({ page, newPage, server }) => {
  const [host, ada, bo] = [await server.guest("Host"), await server.guest("Rude"), await server.guest("Bo")];
  const hall = await openTournament(host, [ada, bo], { disguised: false });
  const phone = await newPage(PHONE);
  await visitAs(phone, bo, `/t/${hall.code}`);
  await page.goto(`/t/${hall.code}#key=${(await ok(host.get(`${hall.path}/key`))).key}`);
  await page.getByRole("button", { name: /Rename or remove Rude/ }).click();
  expect(page.url()).not.toContain("key");
  await page.getByLabel("Name in this tournament").fill("Ada");
  await button(page, "Rename").click();
  await page.getByRole("button", { name: /Rename or remove Bo/ }).click();
  await button(page, "Remove").click();
  await expect(heading(phone, "You have been removed")).toBeVisible();
  await expect(page.getByRole("rowheader")).toHaveText(["Ada"]);

  await page.getByLabel("Lock the door").check();
  await expect.poll(async () => (await hall.view()).locked).toBe(true);
  await page.getByText("Bring your own").click();
  const bring = (text: string) => page.getByLabel("Choose a file Round 1").setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await bring(PUZZLE.slice(1));
  await expect(page.getByRole("alert")).toContainText("mine.txt");
  await bring(`\uFEFF${PUZZLE}\r\n`);
  await expect(button(page, "Take back")).toBeVisible();

  await page.getByText("Start at a set time").click();
  for (const [days, isSet] of [[-2, false], [2, true]] as const) {
    await page.getByLabel("First round").fill(new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 16));
    await button(page, "Set the time").click();
    await expect(isSet ? button(page, "Clear it") : page.getByText("within the next 30 days")).toBeVisible();
  }
  await expectAccessible(page);
  await button(page, "Start round 1").click();
  await hall.reach("playing");
  expect((await ok(ada.get(`/api/matches/${await hall.matchOf(ada)}`))).givens.join("")).toBe(PUZZLE);
});

test("a guest who has been here before can join under another name", async ({ page, server }) => {
  const hall = await openTournament(await server.guest(), []);
  await visitAs(page, await server.guest("Last Child"), `/t/${hall.code}`);
  await expect(page.getByLabel("Your name")).toHaveValue("Last Child");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Join").click();
  await expect(ownPlace(page)).toContainText("Ada");
});

test("a phone without sockets goes from one game of its pairing to the next", async ({ newPage, server }) => {
  const [host, ada, bo] = [await server.guest("Host"), await server.guest("Ada"), await server.guest("Bo")];
  const hall = await openTournament(host, [ada, bo], { game: "territory" });
  const [phone, wall] = [await newPage(PHONE), await newPage(WALL)];
  await phone.routeWebSocket(/./, (socket) => socket.close());
  await visitAs(phone, ada, `/t/${hall.code}`);
  await visitAs(wall, host, `/t/${hall.code}/screen`);
  await hall.start();
  await expect(phone.getByText("Both games: 0 to 0")).toBeVisible();

  const first = await hall.matchOf(ada);
  const [{ scores }] = await Promise.all([ada, bo].map((player) => playAnyhow(player, first)));
  await expect(phone.getByText(`Both games: ${scores[0]} to ${scores[1]}`)).toBeVisible();
  await expect(wall.getByRole("list", { name: "Pairings" })).toHaveText(`Ada${scores[0]} – ${scores[1]}Bo`);
  await expectAccessible(wall);
  await confirm(phone, "Resign");
  await expect(ownPlace(phone)).toContainText("Place 2 of 2");
});

test("whoever ran out of time is not told that they win, and the wall shows who did", async ({ newPage, server }) => {
  const names = ["Christopher Lang", "Christopher Lee", "Alexandra Johnson", "Maximilian Müller"];
  const entrants = await Promise.all(names.map((name) => server.guest(name)));
  const [late, rival] = entrants as [Player, Player];
  const hall = await openTournament(await server.guest(), entrants, { game: "territory", turn_limit_s: 30 });
  const [phone, rivalsPhone, wall] = [await newPage(PHONE), await newPage(PHONE), await newPage(WALL)];
  await visitAs(phone, late, `/t/${hall.code}`);
  await visitAs(rivalsPhone, rival, `/t/${hall.code}`);
  await wall.goto(`/t/${hall.code}/screen`);
  await hall.start();
  const shownNames = wall.getByRole("list", { name: "Pairings" }).locator("bdi");
  await expect(shownNames).toHaveText(names);
  expect(await shownNames.evaluateAll((all) => all.filter((name) => name.scrollWidth > name.clientWidth).length)).toBe(0);

  await expect(phone.getByText("You ran out of time, and have lost this pairing.")).toBeVisible({ timeout: 60_000 });
  await expect(rivalsPhone.getByText("Move at least once, and the pairing is yours")).toBeVisible();
  await expect.poll(() => hall.view(rival).then(({ your_match_id: id }) => rival.get(`/api/matches/${id}`))).toMatchObject({ body: { your_seat: 1 } });
  const second = await hall.matchOf(rival);
  await takeTurn(rival, second);
  await ok(rival.post(`/api/matches/${second}/resign`));

  await expect(phone.getByText("You have lost this pairing.", { exact: true })).toBeVisible();
  await expect(phone.getByText("2 are still playing.")).toBeVisible();
  await expect(result(phone)).toHaveCount(0);
  await expect(rivalsPhone.getByText("You have won this pairing.")).toBeVisible();
  await expect(wall.getByRole("img", { name: "Won" })).toHaveCount(1);
  await expect(wall.locator(".wall-cup:has([role=img]) + bdi")).toHaveText("Christopher Lee");
});

test("a drawn pairing is not shown as a win to whoever won its last game", async ({ newPage, server }) => {
  const entrants = await Promise.all(["Ada", "Bo", "Cy", "Di"].map((name) => server.guest(name)));
  const [ada, bo] = entrants as [Player, Player];
  const hall = await openTournament(await server.guest(), entrants, { game: "territory", turn_limit_s: null });
  const [phone, wall] = [await newPage(PHONE), await newPage(WALL)];
  await visitAs(phone, ada, `/t/${hall.code}`);
  await wall.goto(`/t/${hall.code}/screen`);
  await hall.start();

  // Both games take the first legal cell at every turn, so they mirror each other.
  let matchId = "";
  for (const seats of [[ada, bo], [bo, ada]]) {
    await expect.poll(() => hall.matchOf(ada)).not.toBe(matchId);
    matchId = await hall.matchOf(ada);
    await Promise.all(seats.map((player) => playAnyhow(player, matchId)));
  }
  expect((await ok(ada.get(`/api/matches/${matchId}`))).result.winner_id).not.toBeNull();
  await expect(phone.getByText("This pairing is a draw.")).toBeVisible();
  await expect(phone.getByText("2 are still playing.")).toBeVisible();
  await expect(result(phone)).toHaveCount(0);
  await expect(wall.getByRole("img", { name: "Draw" })).toHaveCount(2);
});
