// The level editor's parts.
import type { Page } from "@playwright/test";
import { expect } from "./app.ts";
import { fragment, level, openRows } from "./match3.ts";

export const source = (page: Page) => page.getByRole("textbox", { name: "Level text" });
export const winRate = (page: Page) => page.getByRole("status", { name: "Win rate" });
export const number = (page: Page, name: string) => page.getByRole("spinbutton", { name, exact: true });
export const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });

export async function edit(page: Page, text: string): Promise<void> {
  await page.goto(`/match3/editor${fragment(text)}`);
  await expect(source(page)).toHaveValue(text);
}

/** Quick to measure, which the editor does with every level that it opens. */
export const SMALL = `# Keep me.\n${level(["name Small", "moves 6", "band 40 70", "colors 4", "goal color 0 30"], openRows(5))}`;

/** Its games would take hours, so a test always finds them under way. */
export const HEAVY_LEVEL = level(["moves 999", "colors 3", "goal color 0 4000000000"], openRows(12));
