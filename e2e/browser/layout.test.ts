// The layout follows the space available: a phone on its side, a narrow screen, large text and a laptop.
import type { Locator, Page } from "@playwright/test";
import {
  button, expect, goTo, heading, makeAdmin, ok, openLobby, openTournament, PHONE, type Player, playUntilRated, result, type Server, startMatch, test, visitAs,
} from "./app.ts";

const SIDEWAYS = [{ width: 667, height: 375 }, { width: 844, height: 390 }];
const LAPTOP = { width: 1366, height: 768 };
const BOARD = ".sudoku-grid, .territory-board > .territory-grid, .m3-board";
const SMALLEST_KEY = 44;
const LONGEST_NAME = "W".repeat(32);

/** Pairs of a screen's width and the browser's default font size. */
const TEXT_SIZES = [[320, 16], [320, 24], [320, 32], [768, 24], [1024, 32]] as const;

const fourGuests = (server: Server) => Promise.all(["Ada", "Bo", "Cy", LONGEST_NAME].map((name) => server.guest(name)));

function boxes(parts: Locator): Promise<DOMRect[]> {
  return parts.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
}

/** A race that the first player wins, since all the others resign. */
async function wonRace(players: Player[], settings: { mode?: string } = {}) {
  const race = await startMatch(players, { difficulty: "easy", ...settings });
  if (settings.mode === "ranked") await playUntilRated(players.slice(0, 1), race.matchId);
  for (const loser of players.slice(1)) await ok(loser.post(`/api/matches/${race.matchId}/resign`));
  return race;
}

/** At both sizes, the board fills the height, and each of `parts` is wholly on screen beside it. */
async function expectBesideBoard(page: Page, parts: Locator[]): Promise<void> {
  for (const part of parts) await expect(part.first()).toBeVisible();
  for (const screen of SIDEWAYS) {
    await page.setViewportSize(screen);
    await expect(page.locator(BOARD)).toBeInViewport({ ratio: 1 });
    const board = (await boxes(page.locator(BOARD)))[0]!;
    expect(board.height).toBeGreaterThan(0.85 * screen.height);
    for (const box of (await Promise.all(parts.map(boxes))).flat()) {
      expect(box.left).toBeGreaterThan(board.right);
      expect(box.right).toBeLessThanOrEqual(screen.width);
      expect(box.bottom).toBeLessThanOrEqual(screen.height);
    }
  }
}

test("a phone on its side has a full-height board, with names and controls beside it", async ({ newPage, server }) => {
  const players = await fourGuests(server);
  const page = await newPage({ ...PHONE, viewport: SIDEWAYS[0] });
  const names = page.locator(".match-standings bdi");
  const scoreboard = page.getByRole("group", { name: "Scoreboard" });
  const play = async (game: string, seats: number) => {
    const { code } = await startMatch(players.slice(0, seats), { game });
    await goTo(page, `/lobby/${code}`);
    await expect(page.locator(`.game-${game} .match-standings bdi`)).toHaveCount(seats);
    const cutShort = await names.evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent));
    expect(cutShort).toEqual(seats === 4 ? [LONGEST_NAME] : []);
  };
  await visitAs(page, players[0]!, "/");

  await play("sudoku", 4);
  const keys = page.locator(".sudoku-keypad button");
  await expectBesideBoard(page, [names, keys, button(page, "Erase"), button(page, "Resign")]);
  await page.setViewportSize(SIDEWAYS[0]!);
  for (const key of await boxes(keys)) expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(SMALLEST_KEY);

  await play("territory", 2);
  await expectBesideBoard(page, [names, page.locator(".territory-controls"), button(page, "Resign")]);

  await play("match3", 4);
  await expectBesideBoard(page, [names, scoreboard, button(page, "Resign")]);

  await goTo(page, "/match3");
  await page.locator(".level-card").first().click();
  await expectBesideBoard(page, [scoreboard, button(page, "Hint")]);

  await goTo(page, "/territory");
  await button(page, "Start game").click();
  await expectBesideBoard(page, [page.locator(".side-name"), button(page, "Undo"), button(page, "New game")]);
});

/** Visits each path, waits for what its selector finds, and tries every text size. */
async function expectNoSidewaysScrolling(page: Page, pages: Record<string, string>): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  for (const [path, loaded] of Object.entries(pages)) {
    await goTo(page, path);
    await expect(page.getByRole("main").locator(loaded).first()).toBeVisible();
    for (const [width, fontSize] of TEXT_SIZES) {
      await page.setViewportSize({ width, height: 640 });
      await browser.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
      const shown = await page.locator("html").evaluate((root) => ({
        width: root.scrollWidth,
        fontSize: parseFloat(getComputedStyle(root).fontSize),
      }));
      expect.soft(shown, path).toEqual({ width, fontSize });
    }
  }
}

test.describe("nothing scrolls sideways on a narrow screen or with large text", () => {
  test("on a visitor's pages", async ({ page, server }) => {
    const { code } = await openLobby([await server.guest(LONGEST_NAME)]);
    await page.goto("/nowhere");
    await expectNoSidewaysScrolling(page, {
      "/login": "text=New here?",
      "/register": "text=Already have one?",
      "/recover": "text=No code?",
      "/reset#token": "text=New password",
      "/docs": ".entries",
      "/nowhere": "text=Page not found",
      [`/lobby/${code}`]: ".door",
    });
  });

  test("on a tournament's pages", async ({ page, server }) => {
    const [host, ...entrants] = await fourGuests(server);
    const [own, finished] = [await openTournament(host!, entrants, { name: "W".repeat(60) }), await openTournament(host!, entrants, { rounds: 1 })];
    const [entered, strange] = [await openTournament(entrants[0]!, [host!, entrants[2]!]), await openTournament(entrants[0]!, [])];
    for (const hall of [own, finished, entered]) await hall.start().then(hall.endRound);
    await visitAs(page, host!, "/");
    await expectNoSidewaysScrolling(page, {
      "/rivals": "text=Friends find you as",
      "/bots": "text=Rated 1600",
      "/tournaments": "text=Your tournaments",
      [`/t/${own.code}`]: "text=Mistakes",
      [`/t/${finished.code}`]: ".podium-steps",
      [`/t/${entered.code}`]: ".tournament-rivals",
      [`/t/${strange.code}`]: ".door",
    });
  });

  test("on an account's pages", async ({ page, server }) => {
    const [ada, bo] = [await server.register({ username: "M".repeat(32) }), await server.register()];
    const ranked = await wonRace([ada, bo], { mode: "ranked" });
    await expect.poll(async () => (await ok(ada.get(`/api/users/${ada.username}`))).wins).toBe(1);
    await makeAdmin(ada);
    await ok(bo.post("/api/reports", { username: ada.username, reason: "cheating", match_id: ranked.matchId, note: "W".repeat(500) }));
    await ok(ada.post("/api/admin/actions", { action: "unban", user_id: bo.id }));
    await visitAs(page, ada, "/nowhere");
    await expectNoSidewaysScrolling(page, {
      "/admin": ".chart",
      [`/admin?tab=people&name=${ada.username}`]: "text=Latest rooms",
      "/admin?tab=reports": "text=Close report",
      "/admin?tab=play": "text=Invite link or code",
      "/admin?tab=site": "textarea",
      "/admin?tab=log": ".console-log li",
      "/": ".my-rooms",
      "/quick": ".segmented",
      "/leaderboard": "tr.mine",
      [`/u/${ada.username}`]: ".history",
      "/account": "text=Leave for good",
      [`/lobby/${ranked.code}`]: ".new-rating",
    });
  });

  test("on the games' own pages", async ({ page }) => {
    await page.goto("/nowhere");
    await expectNoSidewaysScrolling(page, {
      "/sudoku": ".sudoku-grades",
      "/daily": ".daily",
      "/sudoku/drill/pointing": ".sudoku-keypad",
      "/import": ".sudoku-import",
      "/territory": ".territory-welcome",
      "/match3": ".level-card",
      "/match3/level/01-warm-up": ".level-page",
      "/match3/editor": ".editor",
      "/match3/curve": ".curve-settings",
      "/match3/packs": "text=New pack",
      "/match3/packs/new-1": ".pack-builder",
      "/match3/packs/built-in/report": ".report-card",
      "/match3/pack/built-in": ".pack-card",
    });
  });

  test("in rooms and replays", async ({ page, server }) => {
    const players = await fourGuests(server);
    const pair = [players[0]!, players[3]!];
    const playing = async (game: string) => `/lobby/${(await startMatch(pair, { game })).code}`;
    await visitAs(page, players[0]!, "/nowhere");
    await expectNoSidewaysScrolling(page, {
      [`/lobby/${(await openLobby(pair)).code}`]: ".settings-grid",
      [await playing("sudoku")]: ".sudoku-keypad",
      [await playing("territory")]: ".territory-controls",
      [await playing("match3")]: ".m3-board",
      [`/replay/${(await wonRace(players, { game: "match3" })).matchId}`]: ".transport",
    });
  });
});

test("a replay of four has large, level boards, and listed keys that work after choosing a speed", async ({ page, server }) => {
  const players = await fourGuests(server);
  const { matchId } = await wonRace(players);
  const caption = page.locator(".transport-caption");
  const speed = (name: string) => page.getByRole("radio", { name, exact: true });
  const boardTops = async () => (await boxes(page.locator(BOARD))).map((board) => board.top);
  await page.setViewportSize(LAPTOP);
  await page.clock.install();
  await page.goto(`/replay/${matchId}`);
  await expect(heading(page, "Sudoku replay")).toBeVisible();
  await expect(result(page)).toBeVisible();

  await expect(page.locator(BOARD)).toHaveCount(4);
  for (const board of await boxes(page.locator(BOARD))) {
    expect(board.width).toBeGreaterThan(300);
    expect(board.bottom).toBeLessThan((await caption.boundingBox())!.y);
  }
  await expect(page.locator(".replay-keys")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".replay-keys kbd")).toHaveText(["Space", "←", "→", "Home", "End", "↑", "↓"]);
  await expect(page.locator(".racer.out")).toHaveCount(3);
  const withBadges = await boardTops();
  expect(new Set(withBadges).size).toBe(1);

  await page.clock.pauseAt(Date.now() + 3_600_000);
  await speed("3×").click();
  for (const [key, move] of [["Home", 0], ["ArrowRight", 1], ["End", 3], ["ArrowLeft", 2], ["Home", 0]] as const) {
    await page.keyboard.press(key);
    await expect(caption).toContainText(`Move ${move} of 3`);
  }
  expect(await boardTops()).toEqual(withBadges);
  await expect(speed("3×")).toBeChecked();
  await page.keyboard.press("ArrowDown");
  await expect(speed("10×")).toBeChecked();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
});
