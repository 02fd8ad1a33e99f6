// The splitter makes a piece for each set of chunks that share some code: several hundred, most of them tiny.

/** How many times a byte counts that a chunk downloads for nothing. Someone who follows an invite is waiting to play. */
function weight(chunk: string): number {
  if (chunk.endsWith("_room")) return 600;
  const isInMostVisits = /^(home|hosting|result)$|(settings|replay)$|^territory_pages$/.test(chunk);
  return isInMostVisits ? 30 : 1;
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

/** The bytes of `group` that the chunks of `other` would download for nothing if the two were one file. */
function waste(group: Group, other: Group): number {
  const losers = [...other.chunks].filter((chunk) => !group.chunks.has(chunk));
  return group.bytes * losers.reduce((sum, chunk) => sum + weight(chunk), 0);
}

function merged(a: Group, b: Group): Group {
  return { pieces: [...a.pieces, ...b.pieces], chunks: new Set([...a.chunks, ...b.chunks]), bytes: a.bytes + b.bytes };
}
