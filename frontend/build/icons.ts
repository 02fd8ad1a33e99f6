// Home screens want PNG. This paints the logo of icon.svg, an arch of four tiles, on paper.
import { crc32, deflateSync } from "node:zlib";
import type { Assets } from "./assets.ts";

const SIZES = [180, 192, 512];
const PAPER = 0xf7f1e5;
const TILES = [0xd9482b, 0xf0b429, 0x12808a, 0x6d4bc4];
/** As shares of the icon's width. They keep the logo within the circle that a launcher's mask is sure to spare. */
const TILE_WIDTH = 0.26;
const HALF_GAP = 0.02;
/** Where a pixel is sampled, along each axis, to smooth the edges. */
const SAMPLES = [0.125, 0.375, 0.625, 0.875];

export async function emitIcons(assets: Assets): Promise<void> {
  for (const size of SIZES) await assets.write(`icon-${size}.png`, encodePng(size, paint(size)));
}

/** The colour at a point measured from the centre. */
function colourAt(x: number, y: number): number {
  const [across, down] = [Math.abs(x) - HALF_GAP, Math.abs(y) - HALF_GAP];
  const reach = y < 0 ? Math.sqrt(across ** 2 + down ** 2) : Math.max(across, down);
  if (across < 0 || down < 0 || reach > TILE_WIDTH) return PAPER;
  return TILES[(y < 0 ? 0 : 2) + (x < 0 ? 0 : 1)] ?? PAPER;
}

/** Rows of red, green and blue bytes, each after the zero that tells PNG it is unfiltered. */
function paint(size: number): Uint8Array {
  const rows = new Float32Array(size * (1 + 3 * size));
  const add = (at: number, channel: number): void => {
    rows[at] = (rows[at] ?? 0) + (channel & 0xff) / SAMPLES.length ** 2;
  };
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const at = y * (1 + 3 * size) + 1 + 3 * x;
      for (const dy of SAMPLES) {
        for (const dx of SAMPLES) {
          const colour = colourAt((x + dx) / size - 0.5, (y + dy) / size - 0.5);
          add(at, colour >> 16);
          add(at + 1, colour >> 8);
          add(at + 2, colour);
        }
      }
    }
  }
  return new Uint8Array(rows);
}

function encodePng(size: number, rows: Uint8Array): Buffer {
  const word = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (name: string, ...data: Buffer[]): Buffer[] => {
    const body = Buffer.concat([Buffer.from(name), ...data]);
    return [word(body.length - name.length), body, word(crc32(body))];
  };
  const eightBitRgb = Buffer.of(8, 2, 0, 0, 0);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    ...chunk("IHDR", word(size), word(size), eightBitRgb),
    ...chunk("IDAT", deflateSync(rows)),
    ...chunk("IEND"),
  ]);
}
