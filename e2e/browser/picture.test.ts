import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, expect, goTo, ok, PHONE, startMatch, test, visitAs } from "./app.ts";
import { finishedMatch } from "./finished.ts";

async function savePicture(page: Page): Promise<{ name: string; png: Buffer }> {
  const pending = page.waitForEvent("download");
  await button(page, "Save picture").click();
  const download = await pending;
  return { name: download.suggestedFilename(), png: await readFile(await download.path()) };
}

/** The picture's size, and the share of each half that is not background. */
function inspect(page: Page, png: Buffer) {
  return page.evaluate(async (base64) => {
    const image = new Image();
    image.src = `data:image/png;base64,${base64}`;
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d")!;
    context.drawImage(image, 0, 0);
    const [board, result] = [0, width / 2].map((left) => {
      const pixels = new Uint32Array(context.getImageData(left, 0, width / 2, height).data.buffer);
      return pixels.filter((pixel) => pixel !== pixels[0]).length / pixels.length;
    });
    return { width, height, board, result };
  }, png.toString("base64"));
}

for (const game of ["sudoku", "territory", "match3"] as const) {
  test(`one click saves a ${game} result as a PNG, from the room and from any moment of the replay`, async ({ newPage, server }, info) => {
    const { ada, code, matchId } = await finishedMatch(server, game);
    const page = await newPage(PHONE);
    await visitAs(page, ada, `/lobby/${code}`);
    const fromRoom = await savePicture(page);
    await goTo(page, `/replay/${matchId}`);
    await expect(button(page, "To the start")).toBeVisible();
    const fromEnd = await savePicture(page);
    await button(page, "To the start").click();
    const fromStart = await savePicture(page);
    expect(fromStart.png.equals(fromEnd.png)).toBe(true);

    for (const { name, png } of [fromRoom, fromEnd]) {
      await info.attach(name, { body: png, contentType: "image/png" });
      expect(name).toBe(`gridhall-${game}.png`);
      const { board, result, ...size } = await inspect(page, png);
      expect(size).toEqual({ width: 2400, height: 1350 });
      expect(board).toBeGreaterThan(0.5);
      expect(result).toBeGreaterThan(0.3);
    }
  });
}

test("the drawing code comes only on the click, and takes any name as text", async ({ page, server }) => {
  const [ada, bo] = [await server.guest(`</p>&"'<b> שלום \uffff`), await server.guest("Bo")];
  const { code, matchId } = await startMatch([ada, bo]);
  await ok(bo.post(`/api/matches/${matchId}/resign`));
  const fetched: string[] = [];
  page.on("request", (request) => request.url().includes("/static/picture") && fetched.push(request.url()));
  await visitAs(page, ada, `/lobby/${code}`);
  await expect(button(page, "Save picture")).toBeVisible();
  expect(fetched).toEqual([]);
  const { png } = await savePicture(page);
  expect((await inspect(page, png)).result).toBeGreaterThan(0.3);
  expect(fetched).toHaveLength(1);
});

test("the pieces that Territory's last move cleared are not in the picture", async ({ page, server }) => {
  const { ada, code } = await finishedMatch(server, "territory");
  await visitAs(page, ada, `/lobby/${code}`);
  const { png } = await savePicture(page);
  // Ada's only three pieces made a line, and Bo's two are still there.
  const piecesOf = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width / 2, image.height).getContext("2d")!;
    context.drawImage(image, 0, 0);
    const colours = new Set(new Uint32Array(context.getImageData(0, 0, image.width / 2, image.height).data.buffer));
    const has = (...rgb: number[]) => colours.has(new Uint32Array(Uint8Array.of(...rgb, 255).buffer)[0]!);
    return { ada: has(0xc2, 0x3a, 0x1e), bo: has(0x0d, 0x6f, 0x78) };
  }, png.toString("base64"));
  expect(piecesOf).toEqual({ ada: false, bo: true });
});
