// Each game, played in the tab from its first move to its last. The API only says which moves there are.
import type { Pos } from "../browser/match3.ts";
import { expect, ok, type Player, rightMoves } from "./fixtures.ts";
import type { Tab } from "./tab.ts";

export interface Match {
  /** The tab's player. */
  ada: Player;
  /** Plays through the API. */
  bo: Player;
  path: string;
}

const square = ([x, y]: Pos) => `[role=grid] > :nth-child(${y + 1}) > :nth-child(${x + 1})`;
const cellOfNine = (cell: number) => square([cell % 9, Math.floor(cell / 9)]);

export async function playSudoku(tab: Tab, { ada, path }: Match): Promise<void> {
  const { givens } = await ok(ada.get(path));
  for (const { cell, value } of rightMoves(givens)) {
    await tab.click(cellOfNine(cell));
    await tab.type(String(value));
  }
}

/** Ada fills rows from the top and Bo from the bottom, so each claims several. */
export async function playTerritory(tab: Tab, { ada, bo, path }: Match): Promise<void> {
  for (let turnsLeft = 49; turnsLeft >= 0; turnsLeft--) {
    const { current_player, your_seat, legal_moves, territory } = await ok(ada.get(path));
    const unclaimed = legal_moves.filter((cell: number) => territory.flat()[cell] === 0);
    const cells = unclaimed.length > 0 ? unclaimed : legal_moves;
    if (current_player === your_seat) await tab.click(`${cellOfNine(cells[0])}.legal`);
    else await ok(bo.post(`${path}/moves`, { cell: cells.at(-1) }));
    await tab.waitFor(".turns-left", new RegExp(`^${turnsLeft} turn`));
  }
}

export async function playMatch3(tab: Tab, { ada, path }: Match): Promise<void> {
  for (let view = await ok(ada.get(path)); view.position.status !== "won"; ) {
    const { from, to } = view.legal_moves.find((move: any) => move.to) ?? view.legal_moves[0];
    await tab.waitFor("[role=grid][aria-busy=false]");
    if (to) await tab.drag(square(from), square(to));
    else await tab.click(square(from));
    const movesLeft = view.position.moves_left - 1;
    await tab.waitFor(".m3-moves strong", new RegExp(`^${movesLeft}$`));
    // The page shows a move before the server has it.
    await expect.poll(async () => (view = await ok(ada.get(path))).position.moves_left).toBe(movesLeft);
  }
}
