import { expect, test } from "@playwright/test";
import { type Group, regroup } from "../../frontend/build/grouping.ts";

const piece = (name: string, bytes: number, ...chunks: string[]): Group => ({ pieces: [name], chunks: new Set(chunks), bytes });
const contents = (groups: Group[]) => groups.map(({ pieces }) => pieces.toSorted().join("+")).sort();

const PIECES = [
  piece("own", 1, "a"),
  piece("large", 1000, "a", "b", "c"),
  piece("small", 10, "a", "b"),
  piece("apart", 500, "d", "e"),
];

test("shared pieces are merged where the fewest bytes are downloaded for nothing", () => {
  expect(contents(regroup(PIECES, 3))).toEqual(["apart", "large", "own", "small"]);
  expect(contents(regroup(PIECES, 2))).toEqual(["apart", "large+small", "own"]);
});

test("however few the files, each piece is in one, and its chunks load that file", () => {
  const groups = regroup(PIECES, 1);
  expect(contents(groups)).toEqual(["apart+large+small", "own"]);
  for (const { pieces, chunks } of PIECES) {
    const file = groups.find((group) => group.pieces.includes(pieces[0]!))!;
    expect([...file.chunks]).toEqual(expect.arrayContaining([...chunks]));
  }
});
