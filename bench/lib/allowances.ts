import type { Usage } from "../workers/usage.ts";

const SOCKET_MESSAGES_PER_REQUEST = 20;
const OBJECT_GB = 0.128;

export interface Allowance {
  what: string;
  /** In a day, on the Free plan. */
  allowed: number;
  used: number;
}

export function allowances(used: Usage): Allowance[] {
  const rows: [string, number, number][] = [
    ["Worker requests", 100_000, used.workerRequests],
    ["object requests", 100_000, used.objectRequests + used.socketMessages / SOCKET_MESSAGES_PER_REQUEST],
    ["object rows written", 100_000, used.objectRowsWritten + used.alarmsSet],
    ["object rows read", 5_000_000, used.objectRowsRead],
    ["GB-seconds awake", 13_000, (used.awakeMs / 1000) * OBJECT_GB],
    ["D1 rows written", 100_000, used.d1RowsWritten],
    ["D1 rows read", 5_000_000, used.d1RowsRead],
    ["KV reads", 100_000, used.kvReads],
    ["KV writes", 1000, used.kvWrites],
  ];
  return rows.map(([what, allowed, used]) => ({ what, allowed, used }));
}

/** The one of which the largest part was used. */
export function scarcest(list: Allowance[]): Allowance {
  return list.reduce((a, b) => (a.used / a.allowed >= b.used / b.allowed ? a : b));
}
