/** What a release's data folder must answer, in order. A reply may gain fields. */
export interface Script {
  /** Session cookies, by user id. */
  cookies: Record<string, string>;
  login: { username: string; password: string };
  blockedAddress: string;
  exchanges: Exchange[];
  /** Matches that must reach the database once the folder is opened. */
  resultsOwed: string[];
}

export interface Exchange {
  as: string;
  path: string;
  /** Makes it a POST. */
  send?: object;
  status: number;
  reply: object;
}

/** Ten years for everything that expires, which is the most that the variables allow. */
export const LASTING = { ROOM_TTL_HOURS: 87_600, SESSION_DAYS: 3650, LIMIT_GUESTS: "1/315360000" };
