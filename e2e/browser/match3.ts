// Steps that the tests of match-3 and its workbench share.
import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import type { Locator, Page } from "@playwright/test";
import { button, expect } from "./app.ts";

export type Pos = [x: number, y: number];
export interface Move {
  from: Pos;
  to?: Pos;
}

export const board = (page: Page) => page.getByRole("grid");
export const square = (page: Page, [x, y]: Pos) => board(page).locator(`[aria-label$=", row ${y + 1}, column ${x + 1}"]`);
export const movesLeft = (page: Page) => page.locator(".m3-moves strong");
export const score = (page: Page) => page.locator(".m3-score strong");
export const link = (page: Page | Locator, name: string | RegExp) => page.getByRole("link", { name, exact: true });

export function level(settings: string[], rows: string[]): string {
  return [`size ${rows[0]!.split(" ").length} ${rows.length}`, ...settings, "grid", ...rows, ""].join("\n");
}

export const openRows = (side: number) => Array<string>(side).fill(Array(side).fill(".").join(" "));

/** A link's fragment, made as docs/workbench.md says. */
export const fragment = (text: string) => `#v1.${deflateSync(text).toString("base64url")}`;

/** What a screen reader calls each square, by row, without its place. */
export async function contents(page: Page): Promise<string[][]> {
  await expect(board(page)).toHaveAttribute("aria-busy", "false");
  return board(page).evaluate((grid) =>
    Array.from(grid.children, (row) => Array.from(row.children, (cell) => cell.ariaLabel!.replace(/, row .*/, ""))),
  );
}

/** A move on a board without ice, worked out from what the page shows. */
export async function findMove(page: Page): Promise<Move> {
  const rows = await contents(page);
  const pieces = rows.flatMap((row, y) => row.map((name, x) => ({ name, x, y })));
  for (const { name, x, y } of pieces) {
    if (/rocket|bomb|rainbow/.test(name)) return { from: [x, y] };
  }
  for (const { name, x, y } of pieces) {
    for (const [toX, toY] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]] as Pos[]) {
      if (!rows[toY]?.[toX] || rows[toY][toX] === name || /hole|box|ice/.test(name + rows[toY][toX])) continue;
      const swapped = structuredClone(rows);
      [swapped[y]![x], swapped[toY]![toX]] = [rows[toY][toX], name];
      const lines = [swapped[toY]!, swapped.map((row) => row[toX])];
      if (lines.some((line) => line.join().includes([name, name, name].join()))) return { from: [x, y], to: [toX, toY] };
    }
  }
  throw new Error("The board shows no move");
}

/** The move that the page's hint describes. */
export async function readHint(page: Page): Promise<Move> {
  const words = await page.getByRole("status").filter({ hasText: /^(Swap|Fire) row/ }).textContent();
  const [from, to] = Array.from(words!.matchAll(/row (\d+), column (\d+)/g), ([, row, column]): Pos => [+column! - 1, +row! - 1]);
  return { from: from!, to };
}

export async function drag(page: Page, from: Pos, to: Pos): Promise<void> {
  await square(page, from).hover();
  await page.mouse.down();
  await square(page, to).hover();
  await page.mouse.up();
}

/** Walks the focused board's cursor to the move with the arrow keys, and makes it. */
export async function typeMove(page: Page, { from, to }: Move): Promise<void> {
  const walk = async (start: Pos, end: Pos) => {
    for (const [axis, keys] of [["ArrowLeft", "ArrowRight"], ["ArrowUp", "ArrowDown"]].entries()) {
      const steps = end[axis]! - start[axis]!;
      for (let step = 0; step < Math.abs(steps); step++) await page.keyboard.press(keys[Number(steps > 0)]!);
    }
  };
  const [, row, column] = /row (\d+), column (\d+)/.exec((await board(page).locator(":focus").getAttribute("aria-label"))!)!;
  await walk([+column! - 1, +row! - 1], from);
  await page.keyboard.press(to ? "Space" : "Enter");
  if (to) await walk(from, to);
}

/** Does what spends a move, and waits until the board has settled. */
export async function spendMove(page: Page, act: () => Promise<unknown>): Promise<void> {
  const before = Number(await movesLeft(page).textContent());
  await act();
  await expect(movesLeft(page)).toHaveText(String(before - 1));
  await expect(board(page)).toHaveAttribute("aria-busy", "false");
}

/** Collects what the page has screen readers say from now on. */
export async function listen(page: Page): Promise<() => Promise<string[]>> {
  const said = await page.locator("#announcer").evaluateHandle((region) => {
    const said: string[] = [];
    const note = (changes: MutationRecord[]) => changes.forEach(({ addedNodes }) => addedNodes.forEach((line) => said.push(line.textContent!)));
    new MutationObserver(note).observe(region, { childList: true });
    return said;
  });
  return () => said.jsonValue();
}

export const download = (page: Page, buttonName: string) => downloadBy(page, () => button(page, buttonName).click());

export async function downloadBy(page: Page, act: () => Promise<void>): Promise<{ name: string; path: string; text: string }> {
  const pending = page.waitForEvent("download");
  await act();
  const file = await pending;
  const path = await file.path();
  return { name: file.suggestedFilename(), path, text: await readFile(path, "utf8") };
}

/** Drops files on the page's heading, as from a file manager. */
export async function drop(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  const entries = Object.entries(files).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] }));
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const { name, bytes } of entries) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, entries);
  await page.getByRole("heading", { level: 1 }).dispatchEvent("drop", { dataTransfer });
}
