// Steps that the tests of Territory's pages share.
import type { Locator, Page } from "@playwright/test";
import { button, expect, ok, type Player, type Server, startMatch, visitAs } from "./app.ts";

export const TWO_PEOPLE = "A friend here";

/** After these the first player has two in the middle row, and cell 41 would claim all of that row. */
export const OPENING = [39, 0, 40, 80];
export const MIDDLE_ROW = [36, 37, 38, 39, 40, 41, 42, 43, 44];

const CELL = "[role=gridcell]";

export const tile = (page: Page, index: number): Locator => page.locator(CELL).nth(index);
export const prompt = (page: Page): Locator => page.locator(".territory-prompt");
export const scores = (page: Page): Locator => page.locator(".side-score b");
export const turnsLeft = (page: Page): Locator => page.locator(".turns-left");

/** The cells that match `selector`, or hold something that does. */
export function cellsWith(page: Page, selector: string): Promise<number[]> {
  return page
    .locator(CELL)
    .evaluateAll((cells, wanted) => cells.flatMap((cell, index) => (cell.matches(`${wanted}, :has(${wanted})`) ? [index] : [])), selector);
}

/** Waits until exactly these cells match `selector`, or hold something that does. */
export async function expectCells(page: Page, selector: string, expected: number[]): Promise<void> {
  await expect.poll(() => cellsWith(page, selector), selector).toEqual(expected);
}

/** Every cell as a screen reader has it, less the advice that only the player to move gets. */
export function readBoard(page: Page): Promise<string[]> {
  return page.locator(CELL).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel!.replace(/, claims.*/, "")));
}

export async function clickAll(page: Page, cells: number[]): Promise<void> {
  for (const cell of cells) await tile(page, cell).click();
}

interface Turn {
  /** The first cell that scores, or else the first legal one. Null once the game is over. */
  cell: number | null;
  turnsLeft: string;
}

/** Waits until the page may move again after its `previous` turn, or the game is over. */
async function nextTurn(page: Page, previous?: Turn): Promise<Turn> {
  const turn = await page.waitForFunction((turnsLeftBefore) => {
    const turnsLeft = document.querySelector(".turns-left")?.textContent;
    if (document.querySelector(".result")) return { cell: null, turnsLeft };
    const cell = document.querySelector<HTMLElement>(".legal[aria-label*=claims]") ?? document.querySelector<HTMLElement>(".legal");
    return cell !== null && turnsLeft !== turnsLeftBefore && { cell: Number(cell.dataset.cell), turnsLeft };
  }, previous?.turnsLeft);
  return (await turn.jsonValue()) as Turn;
}

/** Plays the page's turns until the game is over. */
export async function playOut(page: Page): Promise<void> {
  let turn = await nextTurn(page);
  while (turn.cell !== null) {
    await tile(page, turn.cell).click();
    turn = await nextTurn(page, turn);
  }
}

/** Walks from the focused cell to `target` with the arrow keys. */
export async function arrowTo(page: Page, target: number): Promise<void> {
  const from = await page.evaluate(() => Number((document.activeElement as HTMLElement).dataset.cell));
  const [down, right] = [Math.floor(target / 9) - Math.floor(from / 9), (target % 9) - (from % 9)];
  for (let step = 0; step < Math.abs(down); step++) await page.keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
  for (let step = 0; step < Math.abs(right); step++) await page.keyboard.press(right > 0 ? "ArrowRight" : "ArrowLeft");
}

/** Collects what the page's live region says, from the next load on. */
export async function listen(page: Page): Promise<() => Promise<string[]>> {
  await page.addInitScript(() => {
    const said: string[] = ((window as any).said = []);
    new MutationObserver((changes) => {
      const lines = changes.filter(({ target }) => (target as Element).id === "announcer").flatMap(({ addedNodes }) => [...addedNodes]);
      said.push(...lines.map((line) => line.textContent!.replace(/[\u2068\u2069]/g, "")));
    }).observe(document, { childList: true, subtree: true });
  });
  return () => page.evaluate(() => (window as any).said);
}

/** Starts a local game from the page that offers one. `choices` are the labels of its radio buttons. */
export async function startLocal(page: Page, ...choices: string[]): Promise<void> {
  await page.goto("/territory");
  for (const name of choices) await page.getByRole("radio", { name, exact: true }).check();
  await button(page, "Start game").click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
}

export const GAME_KEY = "gridhall.v1.territory-game";

/** Opens the page on a local game that was stored after `moves`. With no `bot` it is for two people. */
export async function resumeLocal(page: Page, moves: number[], bot: object | null = null): Promise<void> {
  const stored = [GAME_KEY, JSON.stringify({ bot, moves })] as const;
  await page.addInitScript(([key, game]) => localStorage.setItem(key, localStorage.getItem(key) ?? game), stored);
  await page.goto("/territory");
}

/** Ada, on the page, is about to begin against Bo, who plays through the API. */
export async function duel(page: Page, server: Server, settings: object = {}) {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const { code, matchId } = await startMatch([ada, bo], { game: "territory", ...settings });
  await visitAs(page, ada, `/lobby/${code}`);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  const view = () => ok(ada.get(`/api/matches/${matchId}`));
  const move = async (player: Player, cell: number) => {
    await expect.poll(async () => (await view()).current_player).toBe(player === ada ? 1 : 2);
    await ok(player.post(`/api/matches/${matchId}/moves`, { cell }));
  };
  return { ada, bo, code, matchId, view, move };
}
