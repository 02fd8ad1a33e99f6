export interface Figure {
  what: string;
  /** What was measured, in words, with its baseline. */
  measured: string;
  target?: string;
  holds?: boolean;
}

export type Benchmark = () => AsyncGenerator<Figure>;

export function atMost(what: string, value: number, limit: number, detail: string): Figure {
  return { what, measured: `${show(value)} (${detail})`, target: `at most ${limit}`, holds: value <= limit };
}

export function atLeast(what: string, value: number, limit: number, detail: string): Figure {
  return { what, measured: `${show(value)} (${detail})`, target: `at least ${limit}`, holds: value >= limit };
}

export function describe({ what, measured, target, holds }: Figure): string {
  const verdict = target === undefined ? "" : `\n        target: ${target}`;
  return `  ${holds === undefined ? "    " : holds ? "ok  " : "MISS"}  ${what}: ${measured}${verdict}`;
}

/** Three digits, or all that come before the point. */
export function show(value: number): string {
  return value.toLocaleString("en-US", value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}
