// The splitter makes a piece for each set of chunks that share some code: over a hundred, most of them tiny.

/** Pieces that are downloaded as one file. */
export interface Group {
  pieces: string[];
  /** The chunks that need any of them. */
  chunks: Set<string>;
  bytes: number;
}

/** Each chunk keeps a file of its own. The shared pieces are merged, smallest first, until few enough files remain. */
export function regroup(pieces: Group[], mostSharedFiles: number): Group[] {
  const own = pieces.filter(({ chunks }) => chunks.size === 1);
  let shared = pieces.filter(({ chunks }) => chunks.size > 1);
  while (shared.length > mostSharedFiles) {
    const smallest = leastBy(shared, (group) => group.bytes);
    const others = shared.filter((group) => group !== smallest);
    const partner = leastBy(others, (group) => waste(smallest, group) + waste(group, smallest));
    shared = others.map((group) => (group === partner ? merged(partner, smallest) : group));
  }
  return [...own, ...shared];
}

/** The bytes of `group` that the chunks of `other` would download for nothing if the two were one file. */
function waste(group: Group, other: Group): number {
  return group.bytes * [...other.chunks].filter((chunk) => !group.chunks.has(chunk)).length;
}

function merged(a: Group, b: Group): Group {
  return { pieces: [...a.pieces, ...b.pieces], chunks: new Set([...a.chunks, ...b.chunks]), bytes: a.bytes + b.bytes };
}

function leastBy(groups: Group[], measure: (group: Group) => number): Group {
  return groups.reduce((least, group) => (measure(group) < measure(least) ? group : least));
}
