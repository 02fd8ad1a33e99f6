import { mkdir, readFile, writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { m3labResults } from "../support/m3lab.ts";
import {
  button, easyLevel, expect, expectAccessible, goTo, hardLevel, heading, ok, PHONE, type Player, playInTurns, playLevel, publish, resign, result,
  secondTab, test, visitAs,
} from "./app.ts";
import { board, drag, findMove, link, spendMove } from "./match3.ts";
import { source } from "./workbench.ts";

const order = (page: Page) => page.getByRole("list", { name: "Levels, in order" }).getByRole("link");
const file = (name: string, content: string | Buffer) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const confirm = (page: Page, label: string) => button(page, label).click().then(() => button(page.getByRole("dialog"), label).click());

async function saved(page: Page, label: string): Promise<string> {
  const download = page.waitForEvent("download");
  await button(page, label).click();
  const path = test.info().outputPath((await download).suggestedFilename());
  await (await download).saveAs(path);
  return path;
}

async function winOnScreen(page: Page, player: Player): Promise<void> {
  await expect(board(page)).toBeVisible();
  await playInTurns([player], page.url().split("/").at(-1)!);
  await expect(result(page)).toBeVisible();
}

test("a designer publishes ten levels, finds the one that is too hard for people, tunes it to them and updates the pack", async ({ page, server }) => {
  test.slow();
  await page.goto("/match3/packs");
  await button(page, "New pack").click();
  const levels = Array.from({ length: 10 }, (_, index) => (index === 3 ? hardLevel("Wall", 14) : easyLevel(`Gate ${index + 1}`, 90 + index)));
  await page.getByLabel("Add files or a zip").setInputFiles(levels.map((text, index) => file(`level${index + 1}.txt`, text)).reverse());
  await expect(order(page).nth(9)).toHaveText("Gate 10");
  await expect(page.getByText("20,000 games played.")).toBeVisible();
  await button(page, "Publish").click();
  await expect(page.getByText("Give the pack a title.")).toBeVisible();
  await page.getByLabel("Title", { exact: true }).fill("=Caves <b>");
  await button(page, "Publish").click();
  const id = (await page.getByLabel("Pack link").inputValue()).split("/").at(-1)!;
  await expectAccessible(page);

  await link(page, "Report").click();
  await button(page, "Fit a bot").click();
  await expect(page.getByText("There are too few plays. Games: 0 of 30 needed.")).toBeVisible();
  await Promise.all(Array.from({ length: 4 }, async () => {
    const player = await server.guest();
    for (const place of [0, 1, 2, 3, 3, 3, 3, 3, 3]) await playLevel(server, player, id, place);
  }));
  await page.reload();
  await expect(page.getByRole("list", { name: "Findings" })).toHaveText(/^Wall is too hard/);
  const wall = page.getByRole("article", { name: "Wall", exact: true });
  await link(page, /^Wall is too hard/).click();
  await expect(wall).toBeFocused();
  await expect(wall).toContainText(/Plays24.*Players4Stopped here4/);
  await expect(wall.getByRole("img", { name: /^Heat map.*row 1, column 1/ })).toBeVisible();
  await button(wall, "Watch lost games").click();
  await expect(page.getByRole("dialog")).toContainText(/Move 2 of 14.*Lost game 1 of 24/);
  await page.keyboard.press("Escape");
  expect((await readFile(await saved(page, "Export CSV"), "utf8")).split("\n")[4]).toMatch(/^4,Wall,\w{16},4,4,24,0,0,0.0000,0.0000,0.1380,0.4500,0.7500,/);

  await button(page, "Fit a bot").click();
  await expect(page.getByText(/^Fitted to \d+ moves in 36 games/)).toBeVisible();
  await expectAccessible(page);
  const [{ bot }] = await m3labResults("fit", await saved(page, "Export plays"));
  expect(JSON.parse(await readFile(await saved(page, "Save the bot"), "utf8")).noise).toBeCloseTo(bot.noise, 3);

  await link(wall, "Edit").click();
  await page.getByLabel("Measured with").selectOption("A bot like the players of =Caves <b>");
  await expect(page.getByText(/^The fitted bot won/)).toBeVisible();
  await page.getByRole("spinbutton", { name: /^Target/ }).fill("30");
  await button(page, "Tune moves").click();
  await expect(page.getByText(/^Tuned from 14 to/)).toBeVisible();
  const tuned = await source(page).inputValue();
  await link(page, "Back to the pack").click();
  await expect(page.getByRole("row", { name: /^Wall fitted In band/ })).toBeVisible();
  await button(page, "Update").click();
  await expect(page.getByText("Players have the pack as it is here.")).toBeVisible();
  expect((await ok(server.client().get(`/api/packs/${id}`))).levels[3].text).toBe(tuned);
  await link(page, "Report").click();
  await expect(page.getByRole("article", { name: "Wall, with 14 moves" })).toContainText("Plays24");
  await expect(wall).toContainText("Plays0");
});

test("a player is told that plays count, goes through a pack in order with stars, and races a level that is still locked", async ({ newPage, server }) => {
  const [ada, { id }] = [await server.guest(), await publish(await server.guest(), [easyLevel("Gate"), hardLevel("Wall"), easyLevel("Far", 50)])];
  const page = await newPage(PHONE);
  await visitAs(page, ada, `/match3/pack/${id}`);
  await expect(page.getByText("Your plays are counted")).toBeVisible();
  await expect(button(page, /^Locked/)).toHaveCount(2);
  await expectAccessible(page);
  await button(page, "Play").click();
  await winOnScreen(page, ada);
  await expect(result(page).getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await button(page, "Next level").click();
  await expect(page.getByRole("main")).toContainText("Wall");
  await page.reload();
  const { from, to } = await findMove(page);
  await spendMove(page, () => drag(page, from, to!));
  const unfinished = page.url();
  await page.goBack();
  await button(page, "Continue").click();
  await expect(page).toHaveURL(unfinished);
  await resign(page, "Give up");
  await expect(button(page, "Try again")).toBeVisible();
  await expect(button(page, "Next level")).toBeHidden();
  await link(page, "All levels").click();
  await expect(page.getByText("1 of 3 levels won.")).toBeVisible();

  await button(page, "Race Far").click();
  await expect(page.getByText("Plays count in its report")).toBeVisible();
  await page.getByLabel("Level", { exact: true }).selectOption("Caves 2: Wall");
  await expect.poll(async () => (await ok(ada.get(`/api/lobbies/${page.url().split("/").at(-1)}`))).level_title).toBe("Wall");
  const other = await publish(ada, [easyLevel("Pond")], "Lakes");
  await page.getByLabel("Use a pack").fill(`${server.url}/match3/pack/${other.id}`);
  await expect(page.locator(".lobby-head")).toContainText("Pond");
  await page.goto(`/match3/pack/${id}`);
  await button(page, "Run a tournament").click();
  await expect(heading(page, "Caves")).toBeVisible();
});

test("a pack comes in as a folder and goes out as a zip that m3lab reads, and a bad file is kept and named with its line", async ({ page }) => {
  const folder = test.info().outputPath("caves");
  await mkdir(folder, { recursive: true });
  const contents = { "1-gate.txt": easyLevel("Gate"), "2-typo.txt": hardLevel("Typo").replace("moves 3", "moves few"), "cover.png": "picture" };
  for (const [name, text] of Object.entries(contents)) await writeFile(`${folder}/${name}`, text);
  await page.goto("/match3/packs");
  await button(page, "New pack").click();
  await page.getByLabel("Add a folder").setInputFiles(folder);
  await expect(page.getByText("2-typo.txt:3: `few` is not a whole number")).toBeVisible();
  await button(page, "Publish").click();
  await expect(page.getByText("Level 2 has a problem.")).toBeVisible();

  const tab = await secondTab(page);
  await tab.goto((await order(page).nth(1).getAttribute("href"))!);
  await source(tab).fill(hardLevel("Mended"));
  await button(page, "Move Mended up").click();
  await page.reload();
  await expect(order(page)).toHaveText(["Mended", "Gate"]);
  const zip = await saved(page, "Save as zip");
  expect((await m3labResults("validate", zip)).map(({ level }) => level)).toEqual(["01-typo", "02-gate"]);

  await page.getByLabel("Add files or a zip").setInputFiles([file("again.zip", await readFile(zip)), file("cut.zip", "PK")]);
  await expect(order(page)).toHaveText(["Mended", "Gate", "Mended", "Gate"]);
  await expect(page.getByRole("alert").filter({ hasText: "Left out" })).toContainText("cut.zip: this is no zip");
});

test("a second device takes up a published pack, neither loses its changes to the other, and withdrawing keeps the levels", async ({ page, newPage, server }) => {
  const designer = await server.register();
  const { id } = await publish(designer, [easyLevel("Gate"), hardLevel("Wall")]);
  const phone = await newPage(PHONE);
  for (const device of [page, phone]) await visitAs(device, designer, `/match3/packs/${id}`);
  await button(phone, "Take Wall out").click();
  await button(page, "Move Wall up").click();
  await button(page, "Update").click();
  await expect(page.getByText("Players have the pack as it is here.")).toBeVisible();

  await phone.reload();
  await expect(phone.getByText("updated from another device")).toBeVisible();
  await expect(order(phone)).toHaveText(["Gate"]);
  await confirm(phone, "Discard changes");
  await expect(order(phone)).toHaveText(["Wall", "Gate"]);

  const tab = await secondTab(page);
  await tab.goto(page.url());
  await expect(heading(tab, "Published")).toBeVisible();
  await confirm(page, "Withdraw");
  for (const each of [page, tab]) await expect(heading(each, "Not published")).toBeVisible();
  await expect(order(page)).toHaveText(["Wall", "Gate"]);
  await phone.goto(`/match3/pack/${id}`);
  await expect(heading(phone, "No such pack")).toBeVisible();
  await phone.goto("/match3/packs");
  await expect(phone.getByRole("list", { name: "Your packs" })).toContainText("Copy on this device");
  await link(phone, "Caves").click();
  await expect(heading(phone, "Not published")).toBeVisible();
  await expect(order(phone)).toHaveText(["Wall", "Gate"]);
});

test("the builder warns of a level that no bot wins, until it is taken out", async ({ page }) => {
  await page.goto("/match3/packs/new-1");
  await page.getByLabel("Add files or a zip").setInputFiles([file("1.txt", easyLevel("Meadow")), file("2.txt", hardLevel("Wall"))]);
  await expect(page.getByText("No bot won a single game of: Wall.")).toBeVisible();
  await button(page, "Take Wall out").click();
  await expect(page.getByText("No bot won")).toBeHidden();
});

test("the list of levels to add stays open from the first pick on, and only a guest is told to make an account", async ({ page, server }) => {
  await page.goto("/match3/packs");
  await button(page, "New pack").click();
  await expect(page.getByText("make an account to keep them")).toBeVisible();
  await visitAs(page, await server.register(), "/");
  await expect(page.getByRole("link", { name: /your account/ })).toBeVisible();
  await goTo(page, "/match3/packs");
  await button(page, "New pack").click();
  await button(page, "Add levels").click();
  await expect(page.getByText("make an account to keep them")).toHaveCount(0);
  for (const level of ["Warm-Up", "Lift-Off"]) await button(page.getByRole("dialog"), level).click();
  await button(page, "Close").click();
  await expect(page.locator(".pack-entry bdi")).toHaveText(["Warm-Up", "Lift-Off"]);
  await expect(button(page, "Add levels")).toBeFocused();
});
