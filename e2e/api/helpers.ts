import { expect, ok, type Player, type Reply, rightMoves, type Server, startMatch } from "../support/index.ts";

/** Checks an error's status, code and shape, and the field that it names. */
export async function refused(pending: Reply | Promise<Reply>, status: number, code: string, field?: string) {
  const reply = await pending;
  expect({ status: reply.status, code: reply.body.code }, reply.text).toEqual({ status, code });
  expect(reply.body.detail).toMatch(/\S/);
  if (field) expect([reply.body.field, reply.body.detail]).toEqual([field, expect.stringContaining(field)]);
  return reply;
}

export const guests = (server: Server, count: number) =>
  Promise.all(Array.from({ length: count }, () => server.guest()));

export const accounts = (server: Server, count: number) =>
  Promise.all(Array.from({ length: count }, () => server.register()));

/** An easy Sudoku race, with its right moves. */
export async function race(players: Player[], settings: object = {}) {
  const { code, matchId } = await startMatch(players, { difficulty: "easy", ...settings });
  const path = `/api/matches/${matchId}`;
  const view = await ok(players[0].get(path));
  return { code, matchId, path, view, moves: rightMoves(view.givens), socket: `/ws/match/${matchId}` };
}

export const roomOf = (matchId: string) => ({ name: matchId.slice(0, 32) });

export async function storedRows(server: Server, room: { name: string }): Promise<number> {
  if ((await server.objectSql("RoomObject", room, "SELECT 1 FROM sqlite_master WHERE name = 'log'")).length === 0) return 0;
  return (await server.objectSql("RoomObject", room, "SELECT count(*) AS n FROM log"))[0].n;
}

/** A result reaches D1 just after it reaches the players. */
export async function recorded(server: Server, matchId: string) {
  await expect.poll(() => server.sql("SELECT id FROM matches WHERE id = ?", matchId)).toHaveLength(1);
}

export const login = (server: Server, username: string, password?: string, address?: string) =>
  server.client(address).post("/api/auth/login", { username, password });

export const levelText = (moves: number, target: number) =>
  `name Test\nsize 7 7\nmoves ${moves}\ncolors 4\ngoal color 0 ${target}\ngrid\n${". . . . . . .\n".repeat(7)}`;
