// Every page of the site, for the checks that all of them must pass. A new page goes here.
import type { Page } from "@playwright/test";
import {
  expect, freshName, goTo, makeAdmin, ok, openLobby, openTournament, type Player, playUntilRated, type Server, startMatch, visitAs,
} from "./app.ts";

export const LONGEST_NAME = "Ж".repeat(32);

/** Paths, each with a selector that finds something once the page has loaded, whatever its language. */
type Stops = Record<string, string>;

/** Their names have no Latin letters, so that none can be taken for an untranslated text. */
export const fourGuests = (server: Server) => Promise.all(["Ада", "Бо", "نور", LONGEST_NAME].map((name) => server.guest(name)));

/** A race that the first player wins, since all the others resign. */
export async function wonRace(players: Player[], settings: { game?: string; mode?: string } = {}) {
  const race = await startMatch(players, { difficulty: "easy", ...settings });
  if (settings.mode === "ranked") await playUntilRated(players.slice(0, 1), race.matchId);
  for (const loser of players.slice(1)) await ok(loser.post(`/api/matches/${race.matchId}/resign`));
  return race;
}

/** Each sets its scene, opens the app, and gives its stops. */
export const TOURS: Record<string, (page: Page, server: Server) => Promise<Stops>> = {
  async "a visitor's pages"(page, server) {
    const { code } = await openLobby([await server.guest(LONGEST_NAME)]);
    await page.goto("/nowhere");
    return {
      "/": ".dailies a",
      "/login": "[name=password]",
      "/register": "[name=email]",
      "/recover": "form",
      "/reset#token": "[type=password]",
      "/docs": ".entries",
      "/nowhere": ".tiles.still",
      [`/lobby/${code}`]: ".door",
    };
  },

  async "a tournament's pages"(page, server) {
    const [host, ...entrants] = await fourGuests(server);
    const named = { name: "Ж".repeat(60) };
    const [own, finished] = [await openTournament(host!, entrants, named), await openTournament(host!, entrants, { name: "Кубок", rounds: 1 })];
    const [entered, strange] = [await openTournament(entrants[0]!, [host!, entrants[2]!], named), await openTournament(entrants[0]!, [], named)];
    for (const hall of [own, finished, entered]) await hall.start().then(hall.endRound);
    await visitAs(page, host!, "/nowhere");
    return {
      "/tournaments": "a[href^='/t/']",
      [`/t/${own.code}`]: ".settings-grid",
      [`/t/${own.code}/screen`]: ".wall-bars",
      [`/t/${finished.code}`]: ".podium-steps",
      [`/t/${finished.code}/screen`]: ".podium-steps",
      [`/t/${entered.code}`]: ".tournament-rivals",
      [`/t/${strange.code}`]: ".door",
      [`/t/${strange.code}/screen`]: ".wall-door",
    };
  },

  async "an account's and the owner's pages"(page, server) {
    const [ada, bo] = [await server.register({ username: freshName().padEnd(32, "M") }), await server.register()];
    const ranked = await wonRace([ada, bo], { mode: "ranked" });
    await expect.poll(async () => (await ok(ada.get(`/api/users/${ada.username}`))).wins).toBe(1);
    await makeAdmin(ada);
    await ok(bo.post("/api/reports", { username: ada.username, reason: "cheating", match_id: ranked.matchId, note: "Ж".repeat(500) }));
    await ok(ada.post("/api/admin/actions", { action: "unban", user_id: bo.id }));
    await visitAs(page, ada, "/nowhere");
    return {
      "/admin": ".chart",
      [`/admin?tab=people&name=${ada.username}`]: "a[href*='&room=']",
      "/admin?tab=reports": ".as-typed",
      "/admin?tab=play": "form",
      "/admin?tab=site": "textarea",
      "/admin?tab=log": ".console-log li",
      "/": ".my-rooms",
      "/quick": ".segmented",
      "/leaderboard": "tr.mine",
      "/rivals": "form",
      "/bots": "tbody tr",
      [`/u/${ada.username}`]: ".history",
      "/account": "input[type=password]",
      [`/lobby/${ranked.code}`]: ".new-rating",
      [`/review/${ranked.matchId}`]: ".review-board",
    };
  },

  async "the games' own pages"(page) {
    await page.goto("/nowhere");
    return {
      "/sudoku": ".sudoku-grades",
      "/daily": ".daily",
      "/sudoku/drill/pointing": ".sudoku-keypad",
      "/import": ".sudoku-import",
      "/territory": ".territory-welcome",
      "/match3": ".level-card",
      "/match3/level/01-warm-up": ".level-page",
      "/match3/editor": ".editor-win-rate",
      "/match3/curve": ".curve-status .icon",
      "/match3/packs": ".pack-pitch",
      "/match3/packs/new-1": ".pack-builder",
      "/match3/packs/built-in/report": ".report-card",
      "/match3/pack/built-in": ".pack-card",
    };
  },

  async "rooms and replays"(page, server) {
    const players = await fourGuests(server);
    const pair = [players[0]!, players[3]!];
    const playing = async (game: string) => `/lobby/${(await startMatch(pair, { game })).code}`;
    const withBot = await openLobby(pair);
    await ok(players[0]!.post(`/api/lobbies/${withBot.code}/bots`, { level: "easy" }));
    const sudoku = await wonRace(players);
    await visitAs(page, players[0]!, "/nowhere");
    return {
      [`/lobby/${withBot.code}`]: ".settings-grid",
      [await playing("sudoku")]: ".sudoku-keypad",
      [await playing("territory")]: ".territory-controls",
      [await playing("match3")]: ".m3-board",
      [`/replay/${sudoku.matchId}`]: ".transport",
      [`/replay/${(await wonRace(pair, { game: "territory" })).matchId}`]: ".transport",
      [`/replay/${(await wonRace(players, { game: "match3" })).matchId}`]: ".transport",
    };
  },
};

/** Goes from stop to stop, and gives each path once its page is there. */
export async function* walk(page: Page, stops: Stops): AsyncGenerator<string> {
  for (const [path, loaded] of Object.entries(stops)) {
    await goTo(page, path);
    await expect(page.getByRole("main").locator(loaded).first(), path).toBeVisible();
    yield path;
  }
}

/** Picks a language in the header's menu. */
export async function chooseLanguage(page: Page, code: string): Promise<void> {
  await page.locator(".language-menu select").selectOption(code);
  await expect(page.locator("html")).toHaveAttribute("lang", code);
}
