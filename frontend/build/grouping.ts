// The splitter makes a piece for each set of chunks that share some code: several hundred, most of them tiny.

/** The chunks of an ordinary visit: home, a room, its matches and their replays. They are counted together, as one. */
const IN_MOST_VISITS = /^(home|hosting|result|territory_pages)$|(room|settings|replay)$/;
const VISIT = "an ordinary visit";

/** How many times a byte counts that is downloaded for nothing. Someone who follows an invite is waiting to play. */
function weight(download: string): number {
  if (download.endsWith("_room")) return 600;
  return download === VISIT ? 300 : download === "home" ? 30 : 1;
}

/** Pieces that are downloaded as one file. */
export interface Group {
  pieces: string[];
  /** The chunks that need any of them. */
  chunks: Set<string>;
  bytes: number;
}

/** Each chunk keeps a file of its own, and the shared pieces are merged. */
export function regroup(pieces: Group[], mostSharedFiles: number): Group[] {
  const own = pieces.filter(({ chunks }) => chunks.size === 1);
  return [...own, ...mergeDown(pieces.filter(({ chunks }) => chunks.size > 1), mostSharedFiles)];
}

/** Merges the cheapest pair, again and again, until few enough groups remain. */
export function mergeDown(groups: Group[], most: number): Group[] {
  let left = groups;
  let pairs = left.flatMap((a, index) => left.slice(0, index).map((b) => pairOf(a, b)));
  while (left.length > most) {
    const { a, b } = pairs.reduce((cheapest, pair) => (pair.cost < cheapest.cost ? pair : cheapest));
    const [both, isOther] = [merged(a, b), (group: Group): boolean => group !== a && group !== b];
    const others = left.filter(isOther);
    pairs = pairs.filter((pair) => isOther(pair.a) && isOther(pair.b)).concat(others.map((other) => pairOf(both, other)));
    left = [...others, both];
  }
  return left;
}

/** Two groups, and the bytes that merging them would add to downloads. */
function pairOf(a: Group, b: Group): { a: Group; b: Group; cost: number } {
  return { a, b, cost: waste(a, b) + waste(b, a) };
}

/** The bytes of `group` that those who need `other` would download for nothing if the two were one file. */
function waste(group: Group, other: Group): number {
  const downloads = downloadsOf(group);
  const losers = downloadsOf(other).filter((download) => !downloads.includes(download));
  return group.bytes * losers.reduce((sum, download) => sum + weight(download), 0);
}

function downloadsOf({ chunks }: Group): string[] {
  const names = [...chunks];
  return names.some((chunk) => IN_MOST_VISITS.test(chunk)) ? [...names, VISIT] : names;
}

function merged(a: Group, b: Group): Group {
  return { pieces: [...a.pieces, ...b.pieces], chunks: new Set([...a.chunks, ...b.chunks]), bytes: a.bytes + b.bytes };
}
