import { button, expect, expectAccessible, heading, result, test } from "./app.ts";
import { cellsWith, clickAll, OPENING, playOut, prompt, readBoard, scores, startLocal, tile, turnsLeft, TWO_PEOPLE } from "./territory.ts";

const KEY = "gridhall.v1.territory-game";

test("two people finish a game with no call to the server, through a reload and an undo", async ({ page }) => {
  const calls: string[] = [];
  page.context().on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  page.on("websocket", (socket) => calls.push(socket.url()));
  await startLocal(page, TWO_PEOPLE);
  await expect(button(page, "Undo")).toBeDisabled();
  await clickAll(page, OPENING);
  const opening = await readBoard(page);
  await tile(page, 41).click();

  await page.reload();
  await expect(scores(page)).toHaveText(["9", "0"]);
  await expect(prompt(page)).toContainText("Ring");
  await button(page, "Undo").click();
  await expect(scores(page)).toHaveText(["0", "0"]);
  expect(await readBoard(page)).toEqual(opening);

  await playOut(page);
  await expect(turnsLeft(page)).toHaveText("0 turns left");
  const [arch, ring] = (await scores(page).allTextContents()).map(Number) as [number, number];
  await expect(heading(page, arch === ring ? "A draw" : arch > ring ? "Arch wins" : "Ring wins")).toBeFocused();
  await expectAccessible(page);
  await button(page, "Play again").click();
  await expect(turnsLeft(page)).toHaveText("50 turns left");
  expect(calls).toEqual([]);
});

for (const level of ["Easy", "Medium"]) {
  test(`the ${level.toLowerCase()} bot can begin, and undoing takes back a move with its reply`, async ({ page }) => {
    await startLocal(page, level, "The bot");
    await expect(prompt(page)).toHaveText("Your turn");
    await expect(page.getByRole("group", { name: "Score" })).toContainText(`${level} bot`);
    await expect(button(page, "Undo")).toBeDisabled();
    const before = await readBoard(page);
    await tile(page, (await cellsWith(page, ".legal"))[0]!).click();
    await expect(turnsLeft(page)).toHaveText("47 turns left");
    await button(page, "Undo").click();
    await expect(turnsLeft(page)).toHaveText("49 turns left");
    expect(await readBoard(page)).toEqual(before);
  });
}

test("the hard bot beats simple play, and the next game swaps sides", async ({ page }) => {
  test.slow();
  await startLocal(page, "Hard");
  await playOut(page);
  await expect(result(page)).toContainText("Hard bot wins");
  await button(page, "Swap sides and play again").click();
  await expect(turnsLeft(page)).toHaveText("49 turns left");
  await expect(prompt(page)).toHaveText("Your turn");
});

test("the page answers while the bot's worker is held up, and a reload picks its turn up again", async ({ newPage }) => {
  const page = await newPage({ serviceWorkers: "block" });
  await page.route("**/territory-local-worker-*", () => undefined);
  await startLocal(page, "Hard");
  await tile(page, 40).click();
  await expect(prompt(page)).toContainText("is thinking");
  await tile(page, 0).click();
  await button(page, "Undo").click();
  await tile(page, 20).click();
  expect(await cellsWith(page, "[aria-label*=piece]")).toEqual([20]);

  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.reload();
  await expect(turnsLeft(page)).toHaveText("48 turns left");
  expect(page.workers()).toHaveLength(1);
});

test("a bot that cannot load says so, and can be tried again", async ({ newPage }) => {
  const page = await newPage({ serviceWorkers: "block" });
  await page.route("**/territory-local-worker-*", (route) => route.abort(), { times: 1 });
  await startLocal(page, "The bot");
  await expect(page.getByRole("alert")).toContainText("The bot could not start.");
  await button(page, "Try again").click();
  await expect(prompt(page)).toHaveText("Your turn");
});

test("looking at a new game's settings does not lose the unfinished one", async ({ page }) => {
  await startLocal(page, TWO_PEOPLE);
  await clickAll(page, OPENING);
  await button(page, "New game").click();
  await expect(page.getByRole("radio", { name: TWO_PEOPLE })).toBeChecked();
  await button(page, "Back to the unfinished game").click();
  await expect(turnsLeft(page)).toHaveText("46 turns left");
});

test("a damaged stored game gives way to a new one", async ({ page }) => {
  await page.goto("/territory");
  for (const stored of ["{", "[]", '{"bot":null,"moves":[40,40]}', '{"bot":null,"moves":[81]}', '{"bot":{},"moves":[]}']) {
    await page.evaluate(([key, value]) => localStorage.setItem(key!, value!), [KEY, stored]);
    await page.reload();
    await expect(button(page, "Start game"), stored).toBeVisible();
  }
});
