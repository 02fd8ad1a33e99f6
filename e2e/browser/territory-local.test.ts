import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, heading, result, stall, test } from "./app.ts";
import {
  arrowTo, cellsWith, clickAll, expectCells, GAME_KEY, OPENING, playOut, prompt, readBoard, resumeLocal, scores, startLocal,
  tile, turnsLeft, TWO_PEOPLE,
} from "./territory.ts";

const WORKER_SCRIPT = "**/territory-worker-*.js";
const WORKER_MODULE = "**/territory-worker-*.wasm";

/** After these Ring holds 32 tiles and Arch none, with one turn left for each. */
const RING_FAR_AHEAD = [
  24, 65, 64, 47, 37, 56, 31, 61, 52, 74, 42, 19, 45, 49, 57, 63, 59, 69, 34, 53, 5, 75, 8, 76,
  30, 18, 40, 20, 9, 18, 36, 39, 13, 29, 51, 75, 70, 49, 12, 41, 28, 33, 6, 35, 55, 2, 1, 10,
];

async function playFirstLegalCell(page: Page): Promise<void> {
  const [cell] = await cellsWith(page, ".legal");
  await tile(page, cell!).click();
}

test("two people finish a game with no call to the server, through a reload and an undo", async ({ page }) => {
  const calls: string[] = [];
  page.context().on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  page.on("websocket", (socket) => calls.push(socket.url()));
  await startLocal(page, TWO_PEOPLE);
  await expect(button(page, "Undo")).toBeDisabled();
  await clickAll(page, OPENING);
  await expect(turnsLeft(page)).toHaveText("46 turns left");
  const opening = await readBoard(page);
  await tile(page, 41).click();

  await page.reload();
  await expect(scores(page)).toHaveText(["9", "0"]);
  await expect(prompt(page)).toContainText("Ring");
  await button(page, "Undo").click();
  await expect(scores(page)).toHaveText(["0", "0"]);
  expect(await readBoard(page)).toEqual(opening);

  const nearlyOver = [GAME_KEY, JSON.stringify({ bot: null, moves: RING_FAR_AHEAD })] as const;
  await page.evaluate(([key, game]) => localStorage.setItem(key, game), nearlyOver);
  await page.reload();
  await playOut(page);
  await expect(turnsLeft(page)).toHaveText("0 turns left");
  const [arch, ring] = (await scores(page).allTextContents()).map(Number) as [number, number];
  expect(ring).toBeGreaterThan(arch);
  await expect(heading(page, "Ring wins")).toBeFocused();
  await expectAccessible(page);
  await button(page, "Play again").click();
  await expect(turnsLeft(page)).toHaveText("50 turns left");
  expect(calls).toEqual([]);
});

test("moves that come before any render build on each other, and outlast a reload", async ({ page }) => {
  await startLocal(page, TWO_PEOPLE);
  await expect(tile(page, 40)).toBeFocused();
  await stall(page);
  for (const cell of OPENING) {
    await arrowTo(page, cell);
    await page.keyboard.press("Space");
  }
  await page.reload();
  await expectCells(page, "[aria-label*=piece]", OPENING.toSorted((a, b) => a - b));
});

test("the bot can begin, and undoing takes back a move with its reply", async ({ page }) => {
  await startLocal(page, "Medium", "The bot");
  await expect(prompt(page)).toHaveText("Your turn");
  await expect(page.getByRole("group", { name: "Score" })).toContainText("Medium bot");
  await expect(button(page, "Undo")).toBeDisabled();
  const before = await readBoard(page);
  await playFirstLegalCell(page);
  await expect(turnsLeft(page)).toHaveText("47 turns left");
  await button(page, "Undo").click();
  await expect(turnsLeft(page)).toHaveText("49 turns left");
  expect(await readBoard(page)).toEqual(before);
});

test("leaving the page ends the bot's worker, and Back returns to the game", async ({ page }) => {
  await startLocal(page, "The bot");
  await expect(prompt(page)).toHaveText("Your turn");
  expect(page.workers()).toHaveLength(1);
  await page.getByRole("banner").getByRole("link", { name: "Gridhall" }).click();
  await expect.poll(() => page.workers()).toHaveLength(0);

  await page.goBack();
  await expect(turnsLeft(page)).toHaveText("49 turns left");
  await playFirstLegalCell(page);
  await expect(turnsLeft(page)).toHaveText("47 turns left");
});

test("the hard bot finishes a game that it leads, and the next game swaps sides", async ({ page }) => {
  await resumeLocal(page, RING_FAR_AHEAD, { level: "hard", begins: false, seed: 7 });
  await playOut(page);
  await expect(result(page)).toContainText("Hard bot wins");
  await button(page, "Swap sides and play again").click();
  await expect(turnsLeft(page)).toHaveText("49 turns left");
  await expect(prompt(page)).toHaveText("Your turn");
});

test("the page answers while the bot's worker is held up, and a reload picks its turn up again", async ({ page }) => {
  await page.route(WORKER_SCRIPT, () => undefined);
  await startLocal(page, "Hard");
  await tile(page, 40).click();
  await expect(prompt(page)).toContainText("is thinking");
  await tile(page, 0).click();
  await button(page, "Undo").click();
  await expect(prompt(page)).toHaveText("Your turn");
  await tile(page, 20).click();
  await expectCells(page, "[aria-label*=piece]", [20]);

  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.reload();
  await expect(turnsLeft(page)).toHaveText("48 turns left");
  expect(page.workers()).toHaveLength(1);
});

for (const [part, address] of [["script", WORKER_SCRIPT], ["module", WORKER_MODULE]] as const) {
  test(`a bot whose ${part} cannot load says so, and can be tried again`, async ({ page }) => {
    await page.route(address, (route) => route.abort(), { times: 1 });
    await startLocal(page, "The bot");
    await expect(page.getByRole("alert")).toContainText("The bot could not start.");
    await button(page, "Try again").click();
    await expect(prompt(page)).toHaveText("Your turn");
  });
}

test("looking at a new game's settings does not lose the unfinished one", async ({ page }) => {
  await resumeLocal(page, OPENING);
  await button(page, "New game").click();
  await expect(page.getByRole("radio", { name: TWO_PEOPLE })).toBeChecked();
  await button(page, "Back to the unfinished game").click();
  await expect(turnsLeft(page)).toHaveText("46 turns left");
});

test("a damaged stored game gives way to a new one", async ({ page }) => {
  await resumeLocal(page, [40, 40]);
  await expect(button(page, "Start game")).toBeVisible();
});
