import type { Page } from "@playwright/test";
import { m3labResults } from "../support/m3lab.ts";
import { ANIMATED, button, expect, expectAccessible, goTo, heading, PHONE, test, watchFor } from "./app.ts";
import {
  board, contents, drag, findMove, fragment, level, link, listen, movesLeft, openRows, readHint, score, spendMove, square,
  typeMove,
} from "./match3.ts";

const ending = (page: Page) => page.locator(".level-ending");
const levelCard = (page: Page, title: string) => page.getByRole("link").filter({ hasText: title });

/** Moving the heart at [2, 1] up makes four in a row. */
const FOUR_IN_A_ROW = level(
  ["name Four", "moves 5", "colors 6", "goal color 0 99"],
  ["0 0 1 0 2 3", "4 5 0 3 1 2", "1g 2G 3i 4I b B", "2 3 4 5 # 1"],
);

async function playHint(page: Page, way: "drag" | "click" = "drag"): Promise<void> {
  await button(page, "Hint").click();
  const { from, to } = await readHint(page);
  await expect(square(page, from)).toHaveClass(/hinted/);
  await spendMove(page, async () => {
    if (!to) return square(page, from).press("Enter");
    if (way === "drag") return drag(page, from, to);
    await square(page, from).click();
    await expect(square(page, from)).toHaveAttribute("aria-selected", "true");
    await square(page, to).click();
  });
}

test("a level is won through the board, and the device remembers", async ({ page }) => {
  await page.goto("/match3");
  await expect(page.getByText("0 of 12 levels won")).toBeVisible();
  await expect(link(page, "Play")).toHaveAttribute("href", "/match3/level/01-warm-up");
  await page.emulateMedia(ANIMATED);
  await goTo(page, "/match3/level/01-warm-up?seed=1");
  const shown = await Promise.all([".slide", ".burst", ".drop", ".points"].map((effect) => watchFor(page, effect)));
  await playHint(page, "click");
  for (const wasShown of shown) await wasShown();

  const position = await contents(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  expect(await contents(page)).toEqual(position);
  do await playHint(page);
  while (await ending(page).isHidden());
  await expect(heading(page, "Level complete!")).toBeFocused();
  await expect(ending(page).getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  const points = await score(page).textContent();
  await expectAccessible(page);

  await link(page, "Next level").click();
  await expect(heading(page, "Lift-Off")).toBeVisible();
  await link(page, "All levels").click();
  await expect(levelCard(page, "Warm-Up")).toContainText(`Best ${points}`);
  await expect(link(page, "Continue")).toHaveAttribute("href", "/match3/level/02-lift-off");
});

test("each level keeps its game, and two tabs play the same one", async ({ page }) => {
  const path = "/match3/level/04-moving-day";
  await page.goto(`${path}?seed=1`);
  await playHint(page);
  await playHint(page);
  const position = await contents(page);
  await goTo(page, "/match3/level/01-warm-up");
  await expect(heading(page, "Warm-Up")).toBeVisible();
  await playHint(page);
  await goTo(page, `${path}?seed=2`);
  await expect(heading(page, "Moving Day")).toBeVisible();
  await goTo(page, path);
  await expect.poll(() => contents(page)).toEqual(position);

  const other = await page.context().newPage();
  await other.goto(path);
  expect(await contents(other)).toEqual(position);
  await playHint(other);
  await expect.poll(() => contents(page)).toEqual(await contents(other));
});

test("stars that are won in one tab show in another, and join those stored since it opened", async ({ page }) => {
  await page.goto("/match3");
  await expect(page.getByText("0 of 12 levels won")).toBeVisible();
  const other = await page.context().newPage();
  await other.goto("/match3/level/01-warm-up?seed=1");
  await expect(board(other)).toBeVisible();
  await page.evaluate(() => localStorage.setItem("gridhall.v1.match3-records", '{"12-summit":{"stars":1,"score":9}}'));
  while (await ending(other).isHidden()) await playHint(other);
  await expect(page.getByText("2 of 12 levels won")).toBeVisible();
});

test("a level is won by keyboard alone, and every move is announced", async ({ page }) => {
  await page.goto(`/match3/shared?seed=3${fragment(level(["moves 99", "colors 4", "goal color 0 15"], openRows(6)))}`);
  const said = await listen(page);
  await expect(board(page)).toBeVisible();
  while ((await board(page).locator(":focus").count()) === 0) await page.keyboard.press("Tab");
  let moves = 0;
  for (; await ending(page).isHidden(); moves++) await spendMove(page, async () => typeMove(page, await findMove(page)));

  await expect(heading(page, "Level complete!")).toBeFocused();
  const lines = await said();
  expect(lines).toHaveLength(moves);
  expect(lines[0]).toMatch(/^Cleared \d+ pieces\..* red hearts: \d+ to go\. 98 moves left\.$/);
  expect(lines.at(-1)).toContain("red hearts: done");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(movesLeft(page)).toHaveText("99");
  await expect(board(page).locator(":focus")).toHaveCount(1);
});

test("on a phone a swipe swaps and a tap fires, and a wrong swap, a tremble or a pinch costs nothing", async ({ newPage }) => {
  const page = await newPage(PHONE);
  await page.goto(`/match3/shared?seed=1${fragment(FOUR_IN_A_ROW)}`);
  const start = await contents(page);
  const said = await listen(page);
  for (const part of [page.getByRole("group", { name: "Scoreboard" }), board(page), button(page, "Hint")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const { x, y, width: side } = (await square(page, [0, 0]).boundingBox())!;
  const session = await page.context().newCDPSession(page);
  /** Each finger goes from one point to another, measured in squares. */
  const touch = async (...fingers: [number, number, number, number][]) => {
    const points = (offset: number) => fingers.map((finger, id) => ({ id, x: x + finger[offset]! * side, y: y + finger[offset + 1]! * side }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: points(0) });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: points(2) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };

  await touch([0.5, 1.5, 1.5, 1.5]);
  await expect.poll(said).toEqual(["Not a move: swap row 2, column 1 with row 2, column 2."]);
  await touch([2.5, 1.04, 2.5, 0.96]);
  await expect(square(page, [2, 1])).toHaveAttribute("aria-selected", "true");
  expect(await contents(page)).toEqual(start);

  await spendMove(page, () => touch([2.5, 1.5, 2.5, 0.5]));
  await expect(square(page, [2, 0])).toHaveAccessibleName(/^column rocket/);
  await spendMove(page, () => square(page, [2, 0]).tap());
  await expect(square(page, [2, 2])).not.toHaveAccessibleName(/ice/);
  await expectAccessible(page);

  await button(page, "Restart").tap();
  await expect(movesLeft(page)).toHaveText("5");
  await touch([2.5, 1.5, 2.5, 0.5], [2.5, 2.5, 2.5, 3.5]);
  expect(await contents(page)).toEqual(start);
});

test("no two pieces or obstacles differ by colour alone", async ({ page }) => {
  await page.goto(`/match3/shared?seed=1${fragment(FOUR_IN_A_ROW)}`);
  await spendMove(page, () => drag(page, [2, 1], [2, 0]));

  // Each picture is redrawn as black outlines on white, which leaves nothing of its colours.
  const { pictures, leastDifference } = await page.locator(".m3-board .m3-art, .m3-instructions .m3-art").evaluateAll(async (all) => {
    const outline = async (picture: string) => {
      const style = "<style>svg * { fill: white; stroke: black; stroke-width: 6px }</style>";
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">${style}${picture}</svg>`)}`;
      await image.decode();
      const context = new OffscreenCanvas(100, 100).getContext("2d")!;
      context.drawImage(image, 0, 0);
      return Array.from(new Uint32Array(context.getImageData(0, 0, 100, 100).data.buffer), (pixel) => pixel === 0xff000000);
    };
    const outlines = await Promise.all([...new Set(all.map((art) => art.innerHTML))].map(outline));
    const difference = (a: boolean[], b: boolean[]) => a.filter((ink, at) => ink !== b[at]).length / a.filter((ink, at) => ink || b[at]).length;
    const differences = outlines.flatMap((a, index) => outlines.slice(index + 1).map((b) => difference(a, b)));
    return { pictures: outlines.length, leastDifference: Math.min(...differences) };
  });
  // Six colours, four specials, and three obstacles in two strengths.
  expect(pictures).toBe(16);
  expect(leastDifference).toBeGreaterThan(0.1);
});

test("with ?auto=1 the bot plays the game that m3lab plays, and earns no stars", async ({ newPage }) => {
  const [game] = await m3labResults("sim", "levels/01-warm-up.txt", "--bot=greedy", "--runs=1", "--seed=5");
  const page = await newPage(PHONE);
  await page.goto("/match3?auto=1&seed=5");
  await expect(heading(page, "The bot did it")).toBeVisible();
  await expect(score(page)).toHaveText(String(game.avg_score));
  await expect(movesLeft(page)).toHaveText(String(game.avg_moves_left_when_won));
  await link(page, "All levels").click();
  await expect(page.getByText("0 of 12 levels won")).toBeVisible();
  await expectAccessible(page);
});

test("the bot can take a game over, and a lost game can be tried again", async ({ newPage }) => {
  const page = await newPage(PHONE);
  await page.goto(`/match3/shared${fragment(level(["moves 2", "goal color 0 999"], openRows(8)))}`);
  await button(page, "Let the bot play").click();
  await expect(heading(page, "Out of moves")).toBeVisible();
  await expect(ending(page)).toContainText(/red hearts: \d+ to go/);
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(movesLeft(page)).toHaveText("2");
  await expect(button(page, "Let the bot play")).toHaveAttribute("aria-pressed", "false");
});

test("a link that holds no level says why, and one level's link opens over another's", async ({ page }) => {
  await page.goto("/match3/shared");
  await expect(page.getByRole("main")).toContainText("This link has no level in it");
  await goTo(page, `/match3/shared${fragment(FOUR_IN_A_ROW.replace("moves 5", "moves <b>"))}`);
  await expect(page.getByRole("main")).toContainText("line 3: `<b>` is not a whole number");
  await expectAccessible(page);

  // As if pasted into the address bar. Only the fragment changes, so the browser loads nothing.
  for (const name of ["Four", "Five"]) {
    await page.goto(`/match3/shared${fragment(FOUR_IN_A_ROW.replace("Four", name))}`);
    await expect(heading(page, name)).toBeVisible();
  }
  await page.goBack();
  await expect(page).toHaveTitle("Four · Gridhall");
});
