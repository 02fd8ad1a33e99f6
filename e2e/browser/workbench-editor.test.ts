import { writeFile } from "node:fs/promises";
import { m3labResults } from "../support/m3lab.ts";
import { button, expect, expectAccessible, heading, PHONE, test, watchFor } from "./app.ts";
import { board, contents, download, drag, drop, findMove, level, link, movesLeft, openRows, score, spendMove, square, typeMove } from "./match3.ts";
import { edit, HEAVY_LEVEL, number, radio, SMALL, source, winRate } from "./workbench.ts";

async function saved(text: string): Promise<string> {
  const path = test.info().outputPath("level.txt");
  await writeFile(path, text);
  return path;
}

test("a level is painted, tuned into its band and saved, and passes m3lab check", async ({ page }) => {
  await page.goto("/match3/editor");
  await page.getByLabel("Name").pressSequentially("Lawn & Order");
  for (const side of ["Width", "Height"]) await page.getByLabel(side).selectOption("7");
  await drag(page, [1, 2], [5, 2]);
  await radio(page, "thick grass").check();
  await drag(page, [2, 4], [4, 4]);
  for (const [brush, at] of [["ice", [3, 2]], ["box", [0, 6]], ["hole", [6, 0]], ["blue drop", [1, 2]]] as const) {
    await radio(page, brush).check();
    await square(page, [...at]).click();
  }
  await button(page, "Add a goal for grass").click();
  await button(page, "Remove the goal for red hearts").click();
  await number(page, "Moves").fill("50");
  await expect(winRate(page)).toContainText("Too easy");

  await button(page, "Tune moves").click();
  await expect(page.getByText(/^Tuned from 50 to \d+ moves/)).toBeVisible();
  await expect(winRate(page)).toContainText("In band");
  const file = await download(page, "Save");
  expect(file.name).toBe("lawn-order.txt");
  expect(file.text).toBe(`name Lawn & Order
size 7 7
moves ${await number(page, "Moves").inputValue()}
band 45 75
colors 5
goal grass 11
grid
. . . . . . #
. . . . . . .
. 1g .g .gi .g .g .
. . . . . . .
. . .G .G .G . .
. . . . . . .
b . . . . . .
`);
  const [checked] = await m3labResults("check", file.path);
  expect(checked.verdict).toBe("in_band");
  await expect(winRate(page)).toContainText(`${(checked.wins / 10).toFixed(1)}% ± ${(100 * checked.win_rate_se).toFixed(1)}`);
  await expectAccessible(page);
});

test("a typed target stays as it is painted past, and tuning writes the band that it aimed for", async ({ page }) => {
  const lawn = [...Array<string>(3).fill(".g .g .g .g .g"), ...openRows(5).slice(3)];
  await edit(page, level(["moves 50", "colors 4", "goal grass 15"], lawn));
  await number(page, "Target for grass").fill("17");
  for (const x of [0, 1, 2, 3]) await square(page, [x, 3]).click();
  await expect(page.getByText("grass of 19")).toBeVisible();
  await expect(number(page, "Target for grass")).toHaveValue("17");

  // Ctrl+Z and Ctrl+Y on a Russian layout.
  for (const [key, code, supply] of [["я", "KeyZ", 18], ["н", "KeyY", 19]] as const) {
    await board(page).dispatchEvent("keydown", { key, code, ctrlKey: true });
    await expect(page.getByText(`grass of ${supply}`)).toBeVisible();
  }

  await button(page, "Tune moves").click();
  await expect(page.getByText(/^Tuned from 50 to \d+ moves?, which fits 45–75%/)).toBeVisible();
  expect((await m3labResults("check", (await download(page, "Save")).path))[0].verdict).toBe("in_band");
});

test("text, board and form stay in step, with undo and live validation", async ({ newPage }) => {
  const page = await newPage(PHONE);
  await edit(page, SMALL);
  const painted = SMALL.replace(". . . . .", ".g .g .g . .");
  await square(page, [0, 0]).press("Space");
  for (let step = 0; step < 2; step++) await page.keyboard.press("Shift+ArrowRight");
  await expect(source(page)).toHaveValue(painted);

  const typed = painted.replace("moves 6", "moves 9").replace(/\.\n$/, "B\n");
  await source(page).fill(typed);
  await expect(number(page, "Moves")).toHaveValue("9");
  await expect(square(page, [4, 4])).toHaveAccessibleName(/^strong box/);
  await button(page, "Undo").click();
  await expect(source(page)).toHaveValue(painted);
  await page.keyboard.press("Control+z");
  await expect(source(page)).toHaveValue(SMALL);
  for (let step = 0; step < 2; step++) await button(page, "Redo").click();
  await expect(source(page)).toHaveValue(typed);

  const problems = page.getByRole("list", { name: "Problems" });
  await source(page).fill(typed.replace("B", "5"));
  await expect(problems).toContainText("Line 13: there is no colour 5");
  await expect(square(page, [4, 4])).toHaveAccessibleName(/faulty/);
  await expect(button(page, "Share")).toBeDisabled();
  await page.getByLabel("Colours").selectOption("6");
  await expect(problems).toBeHidden();

  await source(page).fill("size 5");
  await expect(problems).toContainText("Line 1: wrong number of values");
  await expectAccessible(page);
  await page.reload();
  await expect(source(page)).toHaveValue("size 5");
});

test("drafts outlast a reload and each other, and two tabs do not undo each other's work", async ({ page }) => {
  await edit(page, SMALL);
  await number(page, "Moves").fill("7");
  await page.reload();
  await expect(number(page, "Moves")).toHaveValue("7");

  const other = await page.context().newPage();
  await other.goto("/match3/editor");
  await number(other, "Moves").fill("8");
  await expect(number(page, "Moves")).toHaveValue("8");
  await button(other, "Open").click();

  await button(page, "Open").click();
  await button(page, "Garden Path").click();
  await expect(page.getByLabel("Name")).toHaveValue("Garden Path");
  await page.getByLabel("Name").fill("Mine");
  await expect(button(other, "Mine")).toBeVisible();
  expect((await download(page, "Save")).name).toBe("mine.txt");
  await button(page, "Open").click();
  await expectAccessible(page);
  await button(page, "Small").click();
  await expect(source(page)).toHaveValue(SMALL.replace("moves 6", "moves 8"));
  await button(page, "Open").click();
  await button(page, "Delete Mine").click();
  await button(page, "Delete for good").click();
  for (const tab of [page, other]) await expect(button(tab, "Mine")).toBeHidden();
});

test("a bad file is named with its line and the draft is kept; a good one is saved as it came", async ({ page }) => {
  await edit(page, SMALL);
  const open = async (name: string, buffer: Buffer) => {
    await button(page, "Open").click();
    await page.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer });
  };
  await open("typo.txt", Buffer.from(SMALL.replace("moves 6", "moves six")));
  await expect(page.getByRole("alert")).toContainText("typo.txt:4: `six` is not a whole number");
  await expect(source(page)).toHaveValue(SMALL);
  await expectAccessible(page);
  await drop(page, { "huge.txt": SMALL.padEnd(70_000) });
  await expect(page.getByRole("alert")).toContainText("huge.txt:1: the file is over 64 KiB");
  await expect(source(page)).toHaveValue(SMALL);

  const fromNotepad = `\ufeff${SMALL.replace("Small", "Été 雪").replaceAll("\n", "\r\n")}`;
  await open("Notepad.TXT", Buffer.from(fromNotepad, "utf16le"));
  await expect(page.getByLabel("Name")).toHaveValue("Été 雪");
  await number(page, "Moves").fill("7");
  await source(page).press("Control+Home");
  await page.keyboard.type("# New.\n");
  expect(await download(page, "Save")).toMatchObject({
    name: "Notepad.txt",
    text: fromNotepad.replace("moves 6", "moves 7").replace("#", "# New.\r\n#"),
  });
});

test("a play-test starts from the seed's board, and the bot's lost game can be watched", async ({ newPage }) => {
  const page = await newPage(PHONE);
  const file = await saved(SMALL);
  await edit(page, SMALL);
  await radio(page, "Play-test").check();
  await number(page, "Seed").fill("41");
  await button(page, "Next seed").click();
  const [{ start }] = await m3labResults("show", file, "--seed=42");
  const names = ["red heart", "blue drop", "yellow star", "green triangle"];
  expect(await contents(page)).toEqual(start.board.map((row: string) => row.split(" ").map((colour) => names[+colour])));
  await square(page, [0, 0]).focus();
  await spendMove(page, async () => typeMove(page, await findMove(page)));

  await button(page, "Watch a lost game").click();
  await expect(board(page)).toBeInViewport();
  await expect(heading(page, "Out of moves")).toBeVisible();
  await expect(movesLeft(page)).toHaveText("0");
  const [game] = await m3labResults("sim", file, "--bot=greedy", "--runs=1", `--seed=${await number(page, "Seed").inputValue()}`);
  expect(game.wins).toBe(0);
  await expect(score(page)).toHaveText(String(game.avg_score));
  await expectAccessible(page);
});

test("a lost game plays each time that it is asked for, and leaves the focus alone", async ({ page }) => {
  await edit(page, SMALL.replace("moves 6", "moves 2"));
  const [watch, ending] = [button(page, "Watch a lost game"), heading(page, "Out of moves")];
  await watch.press("Enter");
  await expect(ending).toBeVisible();
  await expect(watch).toBeFocused();

  const wasReplayed = await watchFor(page, ".m3-moves strong", "1");
  await watch.press("Enter");
  await page.getByLabel("Name").focus();
  await wasReplayed();
  await expect(ending).toBeVisible();
  await page.keyboard.type("Still here");
  await expect(page.getByLabel("Name")).toHaveValue(/Still here/);
});

test("an evolved layout is shown beside the old one, to reject or accept", async ({ page }) => {
  const tooEasy = SMALL.replace("color 0 30", "color 0 12");
  await edit(page, tooEasy);
  const dialog = page.getByRole("dialog", { name: "Evolved layout" });
  await button(page, "Evolve layout").click();
  await expect(dialog).toContainText(/Before.*Too easy.*After.*In band/);
  await expect(dialog.getByRole("grid")).toHaveCount(2);
  await expectAccessible(page);
  await button(dialog, "Reject").click();
  await expect(source(page)).toHaveValue(tooEasy);

  await button(page, "Evolve layout").click();
  await button(dialog, "Accept").click();
  await expect(winRate(page)).toContainText("In band");
  expect((await m3labResults("check", (await download(page, "Save")).path))[0].verdict).toBe("in_band");
  await button(page, "Undo").click();
  await expect(source(page)).toHaveValue(tooEasy);
});

test("a search that would take hours leaves the page usable, and cancelling or leaving ends its workers", async ({ page }) => {
  await edit(page, HEAVY_LEVEL);
  await expect(page.getByRole("progressbar", { name: "Games played" })).toBeVisible();
  await expect.poll(() => page.workers()).not.toHaveLength(0);
  await button(page, "Stop").click();
  await expect.poll(() => page.workers()).toHaveLength(0);
  for (const search of ["Tune moves", "Evolve layout"]) {
    await button(page, search).click();
    await expect.poll(() => page.workers()).not.toHaveLength(0);
    await radio(page, "ice").check();
    await button(page, "Cancel").click();
    await expect.poll(() => page.workers()).toHaveLength(0);
  }
  await expect(source(page)).toHaveValue(HEAVY_LEVEL);
  await source(page).fill(SMALL);
  await expect(winRate(page)).toContainText("±");

  expect(page.workers()).not.toHaveLength(0);
  await link(page, "Levels").click();
  await expect.poll(() => page.workers()).toHaveLength(0);
  await page.keyboard.press("Control+z");
  await page.goBack();
  await expect(source(page)).toHaveValue(SMALL);
});

test("a simulator that cannot be fetched says so, and can be tried again", async ({ page }) => {
  await page.context().route("**/match3-worker-*.wasm", (route) => route.abort());
  await edit(page, SMALL);
  await expect(page.getByText("The simulator could not run.")).toBeVisible();
  await page.context().unrouteAll();
  await button(page, "Measure").click();
  await expect(winRate(page)).toContainText("±");
});
