import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, ok, PHONE, solve, test } from "./app.ts";

const FORMATS = path.join(import.meta.dirname, "../../../shared/data/sudoku/formats");

/** A full grid made by shifting rows, with every fifth cell from `first` on left blank. */
const puzzle = (first: number) =>
  Array.from({ length: 81 }, (_, cell) => {
    const row = Math.floor(cell / 9);
    return cell % 5 === first ? 0 : ((row * 3 + Math.floor(row / 3) + cell) % 9) + 1;
  }).join("");
const PUZZLE = puzzle(0);

const text = (page: Page) => page.getByLabel("Paste or type it");
const verdict = (page: Page) => page.getByRole("region", { name: "Preview" }).getByRole("status");
const open = (page: Page, name: string, buffer: Buffer) =>
  page.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer });

async function shown(page: Page): Promise<string> {
  return (await page.locator(".sudoku-cell").allTextContents()).map((digit) => digit || "0").join("");
}

test("a pasted puzzle is graded and practised", async ({ page }) => {
  await page.goto("/import");
  await text(page).fill(`From the paper\n\n${PUZZLE.replaceAll("0", ".").replace(/(...)(...)(...)/g, "$1|$2|$3\n")}`);
  await expect(verdict(page)).toHaveText("Easy, with 64 givens and one solution.");
  await button(page, "Practise it").click();
  await expect(button(page, "Hint")).toBeVisible();
  expect(await shown(page)).toBe(PUZZLE);
});

test("one of a file's puzzles is chosen and raced", async ({ newPage, server }) => {
  const page = await newPage(PHONE);
  await page.goto("/import");
  await open(page, "three.sdm", Buffer.from(`\ufeff${[0, 1, 2].map(puzzle).join("\r\n")}`, "utf16le"));
  await expect.poll(() => shown(page)).toBe(puzzle(0));
  await page.getByLabel(/Puzzle .* of 3/).fill("3");
  await expect.poll(() => shown(page)).toBe(puzzle(2));
  await button(page, "Previous puzzle").click();
  await expect.poll(() => shown(page)).toBe(puzzle(1));
  await expectAccessible(page);

  await button(page, "Race it with friends").click();
  await page.waitForURL(/\/lobby\//);
  const bo = await server.guest("Bo");
  const lobby = await ok(bo.post(`/api/lobbies/${page.url().split("/").at(-1)}/join`));
  expect(lobby.mode).toBe("casual");
  await button(page, "Start").click();
  await expect.poll(() => shown(page)).toBe(puzzle(1));
});

test("a JSON file gives its puzzle without its solution", async ({ page }) => {
  await page.goto("/import");
  const board = [...PUZZLE].map(Number);
  await open(page, "saved.json", Buffer.from(JSON.stringify({ solution: solve(board), board }, null, 2)));
  await expect(verdict(page)).toHaveText("Easy, with 64 givens and one solution.");
  await expect(button(page, "Previous puzzle")).toHaveCount(0);
  expect(await shown(page)).toBe(PUZZLE);
});

test("each failure has its own message, and the text is kept", async ({ page }) => {
  await page.goto("/import");
  const failures = [
    [`2${PUZZLE.slice(1)}`, "has no solution"],
    [`123${"0".repeat(78)}`, "more than one solution"],
    [PUZZLE.slice(1), "Line 1 has 80 cells"],
    [solve([...PUZZLE].map(Number)).join(""), "already full"],
    ["<b>Dear diary</b>", "No puzzle found"],
  ] as const;
  for (const [input, message] of failures) {
    await text(page).fill(input);
    await expect(verdict(page)).toContainText(message);
    await expect(text(page)).toHaveValue(input);
    await expect(button(page, "Practise it")).toHaveCount(0);
  }

  await text(page).fill(PUZZLE);
  const badFiles = [
    ["photo.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), "This is not a text file"],
    ["huge.txt", Buffer.alloc(2 ** 20 + 1, "1"), "This is more than 1 MB"],
    ["empty.txt", Buffer.alloc(0), "This file is empty"],
  ] as const;
  for (const [name, content, message] of badFiles) {
    await open(page, name, content);
    await expect(page.getByRole("alert")).toContainText(`${name}: ${message}`);
    await expect(text(page)).toHaveValue(PUZZLE);
  }
  await expectAccessible(page);

  await page.context().setOffline(true);
  await button(page, "Practise it").click();
  await expect(page.getByText("Gridhall cannot be reached")).toBeVisible();
  await page.context().setOffline(false);
  await page.reload();
  await expect(text(page)).toHaveValue(PUZZLE);
});

test("every reference layout opens as a playable puzzle", async ({ page }) => {
  test.skip(!existsSync(FORMATS), "../shared/data is not there");
  await page.goto("/import");
  const read = new Set<string>();
  for (const name of readdirSync(FORMATS)) {
    await text(page).clear();
    await expect(verdict(page)).toContainText("will show here");
    await page.getByLabel("Open a file").setInputFiles(path.join(FORMATS, name));
    await expect(verdict(page), name).toContainText("one solution.");
    read.add(await shown(page));
  }
  expect(read.size).toBe(1);
});
