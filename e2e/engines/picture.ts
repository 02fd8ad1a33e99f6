// Saved pictures, and what their pixels show.
import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Page } from "@playwright/test";
import { expect } from "./fixtures.ts";
import type { Sandbox } from "./sandbox.ts";

/** Waits for the file to be whole: a PNG ends with an IEND chunk. */
export async function savedPicture(sandbox: Sandbox, name: string): Promise<Buffer> {
  const file = path.join(sandbox.home, name);
  await expect(async () => expect((await readFile(file)).subarray(-8, -4).toString()).toBe("IEND")).toPass({ timeout: 60_000 });
  return readFile(file);
}

export async function chromiumsPicture(page: Page): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save picture" }).click()]);
  return readFile(await download.path());
}

/** Chromium's page only decodes the PNG. */
export function inspect(page: Page, png: Buffer) {
  return page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
    context.drawImage(image, 0, 0);

    type Area = [left: number, top: number, width: number, height: number];
    const pixelsIn = (area: Area) => new Uint32Array(context.getImageData(...area).data.buffer);
    const [paper] = pixelsIn([0, 0, 1, 1]);
    const inkIn = (area: Area) => pixelsIn(area).filter((pixel) => pixel !== paper).length / (area[2] * area[3]);
    const squares = (across: number, down: number) =>
      Array.from({ length: across * down }, (_, index): Area => {
        const [wide, high] = [width / across, height / down];
        return [(index % across) * wide, Math.floor(index / across) * high, wide, high];
      });
    const meanColour = (area: Area) => {
      const { data } = context.getImageData(...area);
      const sums = [0, 0, 0, 0];
      for (let index = 0; index < data.length; index++) sums[index % 4]! += data[index]!;
      return sums.map((sum) => sum / (area[2] * area[3]));
    };

    const margin = 70;
    const margins: Area[] = [[0, 0, width, margin], [0, height - margin, width, margin], [0, 0, margin, height], [width - margin, 0, margin, height]];
    // Nothing but the result's card reaches the outermost columns of the picture's right part.
    const columns = Array.from({ length: width - 1300 }, (_, x) => inkIn([1300 + x, 0, 1, height]) * height).filter(Boolean);
    return {
      size: [width, height],
      inkInMargins: margins.map(inkIn),
      inkInQuarters: squares(2, 2).map(inkIn),
      cardSides: { left: columns[0]!, right: columns.at(-1)! },
      colours: squares(16, 9).flatMap(meanColour),
    };
  }, png.toString("base64"));
}
