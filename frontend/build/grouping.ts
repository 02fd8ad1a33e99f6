// The splitter makes a piece for each set of chunks that share some code: about two hundred, most of them tiny.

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

/** Each chunk keeps a file of its own. Shared pieces are merged, the cheapest pair first, until few enough remain. */
export function regroup(pieces: Group[], mostSharedFiles: number): Group[] {
  const own = pieces.filter(({ chunks }) => chunks.size === 1);
  let shared = pieces.filter(({ chunks }) => chunks.size > 1);
  while (shared.length > mostSharedFiles) {
    const pairs = shared.flatMap((a, index) => shared.slice(0, index).map((b) => ({ a, b, cost: waste(a, b) + waste(b, a) })));
    const { a, b } = pairs.reduce((cheapest, pair) => (pair.cost < cheapest.cost ? pair : cheapest));
    shared = [...shared.filter((group) => group !== a && group !== b), merged(a, b)];
  }
  return [...own, ...shared];
}

/** The bytes of `group` that the chunks of `other` would download for nothing if the two were one file. */
function waste(group: Group, other: Group): number {
  const losers = [...other.chunks].filter((chunk) => !group.chunks.has(chunk));
  return group.bytes * losers.reduce((sum, chunk) => sum + weight(chunk), 0);
}

function merged(a: Group, b: Group): Group {
  return { pieces: [...a.pieces, ...b.pieces], chunks: new Set([...a.chunks, ...b.chunks]), bytes: a.bytes + b.bytes };
}
