import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { withoutSpeed } from "../support/curve.ts";
import { m3lab } from "../support/m3lab.ts";
import { button, expect, expectAccessible, PHONE, test } from "./app.ts";
import { download, drop, level, link, openRows } from "./match3.ts";
import { HEAVY_LEVEL, number, source } from "./workbench.ts";

const games = (page: Page) => page.getByLabel("Games", { exact: true });
const figures = (page: Page) => page.getByRole("region", { name: "Figures" }).locator("tbody tr");

/** The exported CSV is m3lab's but for its last column, the speed. Returns its rows. */
async function expectCurveOf(page: Page, ...args: string[]): Promise<string[][]> {
  const path = test.info().outputPath("curve.csv");
  await m3lab("curve", ...args, "--csv", path);
  await expect(button(page, "Export CSV")).toBeVisible();
  const exported = withoutSpeed((await download(page, "Export CSV")).text);
  expect(exported).toEqual(withoutSpeed(await readFile(path, "utf8")));
  return exported.slice(1);
}

test("the curve of the built-in levels is the command line's, and a bar leads to the editor", async ({ page }) => {
  await page.goto("/match3/curve");
  await expect(games(page)).toHaveValue("1000");
  await games(page).selectOption("100");
  const rows = await expectCurveOf(page, "levels", "--runs=100");
  await expect(figures(page)).toHaveCount(rows.length);
  await expect(figures(page).filter({ hasText: /In band|Too hard|Too easy/ })).toHaveCount(rows.length / 2);
  await expect(figures(page).filter({ hasText: "Summit" }).first()).toContainText("In band 20–33%");
  await expectAccessible(page);

  const column = page.getByRole("link", { name: /^Edit Summit, greedy/ });
  const parts = [".curve-plot", ".curve-band", "[data-bot=greedy]"];
  const [plot, band, bar] = await Promise.all(parts.map((part) => column.locator(part).boundingBox()));
  expect(bar!.height / plot!.height).toBeCloseTo(Number(rows.find(([name]) => name === "12-summit")![3]), 1);
  expect(bar!.y).toBeGreaterThan(band!.y);
  expect(bar!.y).toBeLessThan(band!.y + band!.height);
  await column.click();
  await expect(source(page)).toHaveValue(await readFile("levels/12-summit.txt", "utf8"));
  expect((await download(page, "Save")).name).toBe("12-summit.txt");
});

test("dropped files are measured as m3lab measures their folder, and a bad one is named", async ({ newPage }) => {
  const text = level(["moves 4", "goal color 1 9"], openRows(5));
  const files = { "b wide.txt": level(["moves 2", "goal color 0 9"], openRows(12)), "=1+1.txt": text, "Été.TXT": Buffer.from(`\ufeff${text}`, "utf16le") };
  const folder = test.info().outputPath("levels");
  await mkdir(folder);
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);

  const page = await newPage(PHONE);
  await page.goto("/match3/curve");
  await games(page).selectOption("100");
  await drop(page, { ...files, "bad.txt": text.replace("goal", "gaol") });
  await expect(page.getByRole("alert")).toContainText("bad.txt:3: unknown key `gaol`");
  await page.getByLabel("Bots").selectOption({ index: 2 });
  await number(page, "First seed").fill("18446744073709551600");
  const rows = await expectCurveOf(page, folder, "--bot=all", "--runs=100", "--seed=18446744073709551600");
  expect(rows[0]![0]).toBe("'=1+1");
  await expectAccessible(page);

  await link(page, "b wide").first().click();
  await expect(source(page)).toHaveValue(files["b wide.txt"]);
  await page.goBack();
  await expect(page.getByText("3 files.")).toBeVisible();
  await button(page, "Built-in levels").click();
  await expect(page.getByText("12 built-in levels.")).toBeVisible();
});

test("files add up, and a level's edits are measured and stay in one draft", async ({ page }) => {
  const text = level(["moves 1", "colors 4", "goal color 0 20"], openRows(5));
  const row = figures(page).filter({ hasText: "cave" }).first();
  await page.goto("/match3/curve");
  await expect(page.getByText("12 built-in levels.")).toBeVisible();
  await drop(page, { "cave.txt": text, "dune.txt": text });
  await drop(page, { "bay.txt": text });
  await expect(figures(page).locator("th")).toHaveText(["bay", "bay", "cave", "cave", "dune", "dune"]);
  await expect(row).not.toContainText("100.0%");

  await link(row, "cave").click();
  await number(page, "Target for red hearts").fill("1");
  await number(page, "Moves").fill("30");
  await page.goBack();
  await expect(page.getByText("Measured with your edits: cave.")).toBeVisible();
  await expect(row).toContainText("100.0%");
  await expectAccessible(page);

  await link(row, "cave").click();
  await expect(number(page, "Moves")).toHaveValue("30");
  await number(page, "Moves").fill("0");
  await button(page, "Open").click();
  await expect(button(page, "cave")).toHaveCount(1);
  await page.goBack();
  await expect(page.getByText("Measured without your edits, which have problems: cave.")).toBeVisible();
  await button(page, "Measure the originals").click();
  await link(row, "cave").click();
  await expect(source(page)).toHaveValue(text);
});

test("a curve shows its progress, asks nothing of the server, and can be cancelled or left", async ({ page }) => {
  const calls: string[] = [];
  page.context().on("request", (request) => /\/api\/(?!auth)/.test(request.url()) && calls.push(request.url()));
  await page.goto("/match3/curve");
  await page.getByLabel("Choose files").setInputFiles(
    [level(["moves 1", "goal color 0 3"], openRows(4)), HEAVY_LEVEL].map((text, index) => ({ name: `${index}.txt`, mimeType: "text/plain", buffer: Buffer.from(text) })),
  );
  await expect(page.getByText("2 files.")).toBeVisible();
  await expect(page.getByRole("progressbar", { name: "Games played" })).toHaveAttribute("aria-valuenow", "50");
  await button(page, "Cancel").click();
  await expect.poll(() => page.workers()).toHaveLength(0);
  await expect(figures(page)).toHaveCount(2);
  await button(page, "Start again").click();
  await expect.poll(() => page.workers()).not.toHaveLength(0);
  await link(page, "Levels").click();
  await expect.poll(() => page.workers()).toHaveLength(0);
  expect(calls).toEqual([]);
});
