// A solver that shares nothing with the server's, which never reveals a solution.
import { ok, type Player } from "./client.ts";

const CELLS = [...Array(81).keys()];
const row = (cell: number) => Math.floor(cell / 9);
const box = (cell: number) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
const PEERS = CELLS.map((a) => CELLS.filter((b) => row(a) === row(b) || a % 9 === b % 9 || box(a) === box(b)));

function fill(grid: number[]): boolean {
  const [tightest] = CELLS.filter((cell) => grid[cell] === 0)
    .map((cell) => ({ cell, digits: [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((d) => PEERS[cell]!.every((p) => grid[p] !== d)) }))
    .sort((a, b) => a.digits.length - b.digits.length);
  if (!tightest) return true;
  for (const digit of tightest.digits) {
    grid[tightest.cell] = digit;
    if (fill(grid)) return true;
  }
  grid[tightest.cell] = 0;
  return false;
}

export function solve(givens: number[]): number[] {
  const grid = [...givens];
  if (!fill(grid)) throw new Error(`No solution for ${givens.join("")}`);
  return grid;
}

export interface SudokuMove {
  cell: number;
  value: number;
}

/** The right digit for every blank, in cell order. */
export function rightMoves(givens: number[]): SudokuMove[] {
  return solve(givens).flatMap((value, cell) => (givens[cell] === 0 ? [{ cell, value }] : []));
}

export function wrongMove({ cell, value }: SudokuMove): SudokuMove {
  return { cell, value: (value % 9) + 1 };
}

async function remainingMoves(player: Player, matchId: string): Promise<SudokuMove[]> {
  const view = await ok(player.get(`/api/matches/${matchId}`));
  return rightMoves(view.givens).filter(({ cell }) => view.board_state[cell] === 0);
}

async function send(player: Player, matchId: string, moves: SudokuMove[]): Promise<void> {
  for (const move of moves) await ok(player.post(`/api/matches/${matchId}/moves`, { type: "move", ...move }));
}

/** Fills the player's remaining blanks over HTTP: all of them, or the first `count`. */
export async function playSudoku(player: Player, matchId: string, count = 81): Promise<void> {
  const moves = await remainingMoves(player, matchId);
  await send(player, matchId, moves.slice(0, count));
}

/** Fills all but the last `left` blanks over HTTP, which is much quicker than typing them on a page. */
export async function nearlySolve(player: Player, matchId: string, left = 2): Promise<void> {
  const moves = await remainingMoves(player, matchId);
  await send(player, matchId, moves.slice(0, moves.length - left));
}
