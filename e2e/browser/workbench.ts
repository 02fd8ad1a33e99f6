// The level editor's parts.
import type { Page } from "@playwright/test";
import { expect } from "./app.ts";
import { fragment } from "./match3.ts";

export const source = (page: Page) => page.getByRole("textbox", { name: "Level text" });
export const winRate = (page: Page) => page.getByRole("status", { name: "Win rate" });
export const number = (page: Page, name: string) => page.getByRole("spinbutton", { name, exact: true });
export const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });

export async function edit(page: Page, text: string): Promise<void> {
  await page.goto(`/match3/editor${fragment(text)}`);
  await expect(source(page)).toHaveValue(text);
}

/** Its games would take hours, so a test always finds them under way. */
export const HEAVY_LEVEL = `size 12 12\nmoves 999\ncolors 3\ngoal color 0 4000000000\ngrid\n${`${". ".repeat(12)}\n`.repeat(12)}`;
