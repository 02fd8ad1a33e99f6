import { ANIMATED, button, expect, expectAccessible, PHONE, test } from "./app.ts";
import {
  arrowTo, cellsWith, clickAll, expectCells, listen, MIDDLE_ROW, OPENING, resumeLocal, scores, startLocal, tile, turnsLeft,
  TWO_PEOPLE,
} from "./territory.ts";

test("pointing at a cell previews its claim, and playing it clears the run and claims the line", async ({ page }) => {
  await page.emulateMedia(ANIMATED);
  await resumeLocal(page, OPENING);
  await expectCells(page, ".last-move", [80]);
  expect(await cellsWith(page, ".legal")).toHaveLength(77);

  await tile(page, 41).hover();
  await expect(page.getByText("Claims 9 tiles.")).toBeVisible();
  await expectCells(page, ".preview", MIDDLE_ROW);
  await expect(scores(page)).toHaveText(["0", "0"]);

  await page.evaluate(() => {
    const started: string[] = ((window as any).started = []);
    addEventListener("animationstart", (event) => started.push(event.animationName));
  });
  await tile(page, 41).click();
  await expect(scores(page)).toHaveText(["9", "0"]);
  await expect(turnsLeft(page)).toHaveText("45 turns left");
  await expectCells(page, "[aria-label*='Arch territory']", MIDDLE_ROW);
  await expectCells(page, "[aria-label*=piece]", [0, 80]);
  expect(await cellsWith(page, ".legal")).toHaveLength(70);
  const runs = (name: string) => page.evaluate((wanted) => (window as any).started.filter((one: string) => one === wanted).length, name);
  await expect.poll(() => runs("claim-tile")).toBe(9);
  expect(await runs("clear-piece")).toBe(3);
});

test("an illegal cell says why, and costs no turn", async ({ page }) => {
  await resumeLocal(page, [...OPENING, 41]);
  await tile(page, 0).click();
  await expect(page.getByRole("main")).toContainText("There is already a piece on that cell.");
  await tile(page, 36).click();
  await expect(page.getByRole("main")).toContainText("That cell is in your opponent's territory.");
  await expect(turnsLeft(page)).toHaveText("45 turns left");
});

test("the sides' pieces and territory differ with every colour taken away", async ({ page }) => {
  await resumeLocal(page, [39, 0, 40, 1, 41, 2, 60, 62, 78]);
  await expect(tile(page, 40)).toBeFocused();
  await tile(page, 40).blur();
  // One colour for both sides, so that only shape and pattern can be left to differ.
  await page.evaluate(() => document.documentElement.style.setProperty("--teal", "var(--red)"));
  const screenshot = (await page.screenshot()).toString("base64");
  const shades = (cell: number): Promise<number[]> =>
    tile(page, cell).evaluate(async (element, png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const { x, y, width, height } = element.getBoundingClientRect();
      const canvas = new OffscreenCanvas(48, 48).getContext("2d")!;
      canvas.drawImage(image, x, y, width, height, 0, 0, 48, 48);
      return [...canvas.getImageData(0, 0, 48, 48).data].filter((_, index) => index % 4 === 1);
    }, screenshot);
  const unlike = async (a: number, b: number): Promise<number> => {
    const [first, second] = [await shades(a), await shades(b)];
    return first.filter((shade, index) => Math.abs(shade - second[index]!) > 40).length / first.length;
  };
  expect(await unlike(60, 62), "pieces").toBeGreaterThan(0.08);
  expect(await unlike(37, 5), "territory").toBeGreaterThan(0.2);
  expect(await unlike(37, 46), "territory and a free tile").toBeGreaterThan(0.2);
  expect(await unlike(46, 47), "two free tiles").toBeLessThan(0.03);
});

test("on a phone the game fits the screen, a first tap previews and a second plays", async ({ newPage }) => {
  const page = await newPage(PHONE);
  await resumeLocal(page, OPENING);
  await tile(page, 10).tap();
  await expect(page.getByText("Tap again to place.").first()).toBeVisible();
  await tile(page, 41).tap();
  await expect(page.getByRole("main")).toContainText("Tap again to claim 9 tiles.");
  await expectCells(page, ".preview", MIDDLE_ROW);
  await expect(turnsLeft(page)).toHaveText("46 turns left");
  await tile(page, 41).tap();
  await expect(scores(page)).toHaveText(["9", "0"]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(PHONE.viewport.height);

  // As on a laptop with a touch screen, whose mouse rests on the board meanwhile.
  await tile(page, 20).click();
  for (const cell of [60, 60, 62, 62]) await tile(page, cell).tap();
  await expect(turnsLeft(page)).toHaveText("42 turns left");
});

test("the keyboard moves the focus, previews, and hears what a cell would claim", async ({ page }) => {
  const said = await listen(page);
  await startLocal(page, TWO_PEOPLE);
  await expect(tile(page, 40)).toBeFocused();
  await page.keyboard.press("End");
  await expect(tile(page, 44)).toBeFocused();
  for (const cell of OPENING) {
    await arrowTo(page, cell);
    await page.keyboard.press("Space");
  }
  await arrowTo(page, 41);
  await expect(tile(page, 41)).toHaveAccessibleName("Row 5, column 6: empty, claims 9 tiles");
  await expectCells(page, ".preview", MIDDLE_ROW);
  await page.keyboard.press("Enter");
  await expect.poll(said).toContain("Arch played row 5, column 6 and claimed 9 tiles. Arch 9, Ring 0. Ring to play");
  await page.keyboard.press("Tab");
  await expect(button(page, "Undo")).toBeFocused();
});

test("the rules are three pictures, before a game and during one, and each view is accessible", async ({ newPage }) => {
  const page = await newPage(PHONE);
  await page.goto("/territory");
  await expect(page.getByRole("region", { name: "How to play" }).getByRole("img")).toHaveCount(3);
  await expectAccessible(page);
  await page.getByRole("radio", { name: TWO_PEOPLE }).check();
  await button(page, "Start game").click();
  await clickAll(page, [...OPENING, 41, 36]);
  await expectAccessible(page);
  await button(page, "How to play").click();
  await expect(page.getByRole("dialog").getByRole("img")).toHaveCount(3);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "How to play")).toBeFocused();
});
