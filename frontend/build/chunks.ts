// Turns the split app into its files: the main module, its script, and a few files of pieces.
import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PIECE_SECTION, type Release } from "../loader/release.ts";
import type { Assets } from "./assets.ts";
import { type Group, regroup } from "./grouping.ts";

/** More files waste fewer bytes, and take more requests. */
const MOST_SHARED_FILES = 20;
const EMPTY_MODULE = Buffer.from("\0asm\x01\0\0\0", "latin1");
const CUSTOM_SECTION_ID = 0;

/** The names of the pieces that each chunk needs. */
type Needs = Record<string, string[]>;

export async function emitApp(assets: Assets, folder: string): Promise<Pick<Release, "app" | "chunks">> {
  const needs = await readNeeds(folder);
  const chunks: Release["chunks"] = Object.fromEntries(Object.keys(needs).sort().map((chunk) => [chunk, []]));
  for (const group of regroup(await readPieces(folder), MOST_SHARED_FILES)) {
    const name = group.chunks.size === 1 ? [...group.chunks].join() : "shared";
    const url = await assets.add(name, ".wasm", await pack(group.pieces));
    for (const chunk of group.chunks) chunks[chunk]?.push(url);
  }

  await writeFile(join(folder, "chunk-loaders.js"), Object.keys(chunks).map(loaderOf).join("\n"));
  const script = await assets.addScript("app", join(folder, "index.js"), "esm");
  return { app: { script, wasm: await assets.addFile("app", join(folder, "index_bg.wasm")) }, chunks };
}

/** The function that the app imports to load a chunk. The splitter's own would fetch each piece by itself. */
function loaderOf(chunk: string): string {
  return `export const __wasm_split_load_${chunk} = (callback, data) => gridhall.loadChunk("${chunk}", callback, data);`;
}

async function readNeeds(folder: string): Promise<Needs> {
  return JSON.parse(await readFile(join(folder, "pieces/pieces.json"), "utf8")) as Needs;
}

/** Each piece as a group of its own, in an order that is the same in every build. */
export async function readPieces(folder: string): Promise<Group[]> {
  const needs = await readNeeds(folder);
  const chunks = Object.keys(needs).sort();
  const names = [...new Set(Object.values(needs).flat())].sort();
  return Promise.all(
    names.map(async (name) => {
      const file = join(folder, `pieces/${name}.wasm`);
      const users = chunks.filter((chunk) => needs[chunk]?.includes(name));
      return { pieces: [file], chunks: new Set(users), bytes: (await stat(file)).size };
    }),
  );
}

/** A module with no code of its own, which carries each piece as a custom section. Browsers can unpack those. */
async function pack(pieces: string[]): Promise<Buffer> {
  const name = withLength(Buffer.from(PIECE_SECTION));
  // The small pieces are much alike, so they compress best side by side.
  const modules = (await Promise.all(pieces.map((piece) => readFile(piece)))).sort((a, b) => a.length - b.length);
  const sections = modules.flatMap((module) => [Buffer.of(CUSTOM_SECTION_ID), withLength(Buffer.concat([name, module]))]);
  return Buffer.concat([EMPTY_MODULE, ...sections]);
}

/** Wasm writes a length in LEB128: seven bits to a byte, lowest first, with the top bit set on all but the last. */
function withLength(content: Buffer): Buffer {
  const length: number[] = [];
  let rest = content.length;
  for (; rest >= 0x80; rest >>>= 7) length.push((rest & 0x7f) | 0x80);
  return Buffer.concat([Buffer.of(...length, rest), content]);
}
