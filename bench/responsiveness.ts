// How soon a review is ready, and how soon the Sudoku pad answers on a slow processor.
import { chromium, type Page } from "@playwright/test";
import { goTo, visitAs } from "../e2e/browser/app.ts";
import { type Player, startMatch } from "../e2e/support/client.ts";
import { playAnyhow } from "../e2e/support/finishing.ts";
import { Server } from "../e2e/support/server.ts";
import { playSudoku } from "../e2e/support/sudoku.ts";
import { findChromium } from "../scripts/lib/chromium.ts";
import { atMost, type Figure, median, show } from "./lib/figure.ts";

const FRAME_MS = 1000 / 60;
/** From here on, people notice that a page does not answer. */
const STALL_MS = 100;
const ROUNDS = 5;

const HARDEST = [
  { game: "sudoku", difficulty: "expert" },
  { game: "territory" },
  { game: "match3", level: "12-summit" },
];

export async function* responsiveness(): AsyncGenerator<Figure> {
  await using server = await Server.start();
  await using browser = await chromium.launch({ executablePath: findChromium() });
  const players = [await server.guest(), await server.guest()] as const;

  for (const settings of HARDEST) {
    const matchId = await playedOut(players, settings);
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      await using page = await browser.newPage();
      rounds.push(await openReview(page, players[0], matchId));
    }
    yield atMost(`ms until a ${settings.game} review is ready`, median(rounds.map(({ readyMs }) => readyMs)), 2000, "with its downloads");
    yield atMost("ms of the page's longest stall meanwhile", median(rounds.map(({ stallMs }) => stallMs)), STALL_MS, "between two timers");
  }

  await using page = await browser.newPage();
  const { code } = await startMatch([...players], { difficulty: "expert" });
  await visitAs(page, players[0], `/lobby/${code}`);
  await page.getByRole("button", { name: "More tools" }).click();
  await page.getByRole("button", { name: "Candidates" }).click();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const [what, keys] of [["a move of the selection", ["ArrowRight", "ArrowLeft"]], ["a mark", ["1"]]] as const) {
    const times = await answerTimes(page, keys);
    const detail = `four times slowed, all candidates on show, 9 in 10 within ${show(times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.9)] ?? NaN)}`;
    yield atMost(`ms from a key to ${what}`, median(times), Number(FRAME_MS.toFixed(1)), detail);
  }
}

async function playedOut(players: readonly [Player, Player], settings: { game: string }): Promise<string> {
  const { matchId } = await startMatch([...players], { ...settings, ends: "all" });
  await Promise.all(players.map((player) => (settings.game === "sudoku" ? playSudoku : playAnyhow)(player, matchId)));
  return matchId;
}

async function openReview(page: Page, player: Player, matchId: string): Promise<{ readyMs: number; stallMs: number }> {
  await visitAs(page, player, `/replay/${matchId}`);
  await page.getByRole("link", { name: "Review" }).waitFor();
  const measured = page.evaluate(async () => {
    const tick = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
    let last = performance.now();
    for (; !location.pathname.startsWith("/review"); await tick()) last = performance.now();
    const began = last;
    let stallMs = 0;
    do {
      await tick();
      [last, stallMs] = [performance.now(), Math.max(stallMs, performance.now() - last)];
    } while (!document.querySelector(".review-board"));
    return { readyMs: last - began, stallMs };
  });
  await goTo(page, `/review/${matchId}`);
  return measured;
}

/** From each key's event until the grid has changed and been laid out again. */
async function answerTimes(page: Page, keys: readonly string[]): Promise<number[]> {
  await page.locator(".sudoku-cell.blank:not(:last-child)").first().click();
  return page.evaluate(async (keys) => {
    const times = [];
    for (let press = 0; press < 100; press++) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const key = keys[press % keys.length];
      const changed = Promise.withResolvers<unknown>();
      const observer = new MutationObserver(changed.resolve);
      observer.observe(document.querySelector(".sudoku-grid") ?? document, { subtree: true, attributes: true });
      const began = performance.now();
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: key === "1", bubbles: true }));
      await changed.promise;
      document.body.getBoundingClientRect();
      times.push(performance.now() - began);
      observer.disconnect();
    }
    return times;
  }, keys);
}
