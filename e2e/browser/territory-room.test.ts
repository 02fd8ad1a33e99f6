import {
  button, clockError, expect, expectAccessible, goTo, heading, hearNotes, linkStatus, ok, openLobby, PHONE, playUntilRated, resign, result, seat, startMatch, test, visitAs,
} from "./app.ts";
import { arrowTo, cellsWith, duel, listen, playOut, prompt, readBoard, scores, tile, turnsLeft } from "./territory.ts";
import { Wire } from "./wire.ts";

test("two browsers play from a link to the result, and the rematch swaps sides", async ({ page, newPage, server }) => {
  test.slow();
  const ada = await server.guest("Ada");
  const { code } = await openLobby([ada], { game: "territory" });
  await visitAs(page, ada, `/lobby/${code}`);
  const friend = await newPage();
  await friend.goto(`/lobby/${code}`);
  await friend.getByRole("textbox").fill("Bo");
  await button(friend, "Take a seat").click();
  await expect(friend.getByRole("region", { name: "How to play" }).getByRole("img")).toHaveCount(3);
  await expect(seat(page, "Bo")).toBeVisible();
  await button(page, "Start").click();

  await Promise.all([playOut(page), playOut(friend)]);
  const { match_id: matchId } = await ok(ada.get(`/api/lobbies/${code}`));
  const end = await ok(ada.get(`/api/matches/${matchId}`));
  expect(end).toMatchObject({ move_number: 50, result: { reason: "completed" } });
  for (const one of [page, friend]) await expect(scores(one)).toHaveText(end.scores.map(String));
  expect(await readBoard(friend)).toEqual(await readBoard(page));
  const verdict = { [ada.id]: "You win!", null: "A draw" }[end.result.winner_id as string] ?? /Bo wins/;
  await expect(heading(page, verdict)).toBeVisible();

  for (const one of [friend, page]) await button(one, "Play again").click();
  await button(page, "Start").click();
  await expect(prompt(friend)).toHaveText("Your turn");
  await expect(page.locator(".side-name bdi")).toHaveText(["Bo", "Ada"]);
  await expect(turnsLeft(page)).toHaveText("50 turns left");
});

test("the keyboard alone seats the server's bot, starts the game and gets its answer", async ({ page, server }) => {
  const said = await listen(page);
  const ada = await server.guest("Ada");
  const { code } = await openLobby([ada], { game: "territory" });
  await visitAs(page, ada, `/lobby/${code}`);
  for (const name of ["Medium", "Start"]) {
    await expect(button(page, name)).toBeEnabled();
    await expect(async () => {
      await page.keyboard.press("Tab");
      await expect(button(page, name)).toBeFocused({ timeout: 1 });
    }).toPass({ intervals: [0], timeout: 60_000 });
    await page.keyboard.press("Enter");
  }
  await expect(tile(page, 40)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(turnsLeft(page)).toHaveText("48 turns left");
  await expect.poll(said).toContainEqual(expect.stringMatching(/played row \d, column \d\. Your turn$/));
});

test("a game is finished by keyboard alone, with every move announced", async ({ page, server }) => {
  test.slow();
  const said = await listen(page);
  const heard = async (): Promise<string[]> => (await said()).flatMap((line) => /played (row \d, column \d)/.exec(line)?.[1] ?? []);
  const { ada, bo, matchId, move, view } = await duel(page, server);
  await expect(tile(page, 40)).toBeFocused();

  let movesMade = 0;
  for (let state = await view(); state.legal_moves.length > 0; state = await view()) {
    if (state.current_player === 1) {
      await arrowTo(page, state.legal_moves[0]);
      await page.keyboard.press("Enter");
    } else {
      await move(bo, state.legal_moves.at(-1));
    }
    movesMade += 1;
    await expect.poll(heard, { intervals: [10] }).toHaveLength(movesMade);
  }
  await expect(result(page).getByRole("heading")).toBeFocused();

  const { moves } = await ok(ada.get(`/api/matches/${matchId}/replay`));
  expect(await heard()).toEqual(moves.map(({ cell }: any) => `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`));
  await expect.poll(said).toContain("The last turn has been played.");
});

test("with the server away one move waits, no second is taken, and it counts once", async ({ page, server }) => {
  const wire = await Wire.tap(page);
  const { view } = await duel(page, server);
  await wire.disconnect();
  await expect(linkStatus(page)).toHaveText("Reconnecting…");

  for (const cell of [40, 41, 42]) await tile(page, cell).click();
  await page.keyboard.press("Enter");
  await expect(prompt(page)).toHaveText("Sending your move…");
  expect(await cellsWith(page, ".piece")).toEqual([40]);
  expect(await cellsWith(page, ".legal")).toEqual([]);
  expect((await view()).move_number).toBe(0);

  await wire.reconnect();
  await expect(turnsLeft(page)).toHaveText("49 turns left");
  expect(await view()).toMatchObject({ move_number: 1, last_move: { cell: 40 } });
});

test.describe("with sound", () => {
  test.use({ hasSound: true });

  test("the tab's title and a sound say when it is your turn, and the sound can be muted for good", async ({ page, server }) => {
    const takeNotes = await hearNotes(page);
    const { bo, move } = await duel(page, server);
    await expect(page).toHaveTitle(/Your turn/);
    await tile(page, 40).click();
    await expect(page).toHaveTitle("Territory · Gridhall");
    await expect.poll(takeNotes).toContain(262);
    await move(bo, 0);
    await expect(page).toHaveTitle(/Your turn/);
    await expect.poll(takeNotes).toEqual([262, 784, 1047]);

    await button(page, "Turn sound off").click();
    await page.reload();
    await expect(prompt(page)).toHaveText("Your turn");
    await tile(page, 20).click();
    await move(bo, 80);
    await expect(turnsLeft(page)).toHaveText("46 turns left");
    await button(page, "Turn sound on").click();
    await expect.poll(takeNotes).toEqual([262]);
  });
});

test("the title says whose turn it is on coming back to a game, and names the room again in its lobby", async ({ page, server }) => {
  await duel(page, server);
  await goTo(page, "/leaderboard");
  await page.goBack();
  await expect(page).toHaveTitle(/Your turn/);
  await resign(page);
  await button(page, "Play again").click();
  await expect(seat(page, "You")).toBeVisible();
  await expect(page).toHaveTitle("Territory · Gridhall");
});

test("the turn clock starts afresh for each turn", async ({ page, server }) => {
  const { view } = await duel(page, server, { turn_limit_s: 600 });
  const { deadline } = await view();
  await expect(page.getByRole("timer", { name: "Time left" })).not.toHaveText(/10:00|9:5[6-9]/);
  await tile(page, 40).click();
  await expect(turnsLeft(page)).toHaveText("49 turns left");
  expect((await view()).deadline).toBeGreaterThan(deadline + 3);
  await expect.poll(() => clockError(page, view)).toBeLessThan(2);
});

test("running out of turn time loses", async ({ page, server }) => {
  const { bo, view } = await duel(page, server, { turn_limit_s: 5 });
  await expect(heading(page, /Bo wins/)).toBeVisible();
  await expect(result(page)).toContainText("Time ran out.");
  expect(await cellsWith(page, ".legal")).toEqual([]);
  expect((await view()).result.winner_id).toBe(bo.id);
  await expect(page).toHaveTitle("Territory · Gridhall");
});

test("resigning a ranked game moves Territory's rating and leaderboard alone", async ({ page, server }) => {
  const [ada, bo] = [await server.register(), await server.register()];
  const { code, matchId } = await startMatch([ada, bo], { game: "territory", mode: "ranked", turn_limit_s: 600 });
  await playUntilRated([ada, bo], matchId);
  const rating = async (game: string) => (await ok(ada.get(`/api/users/${ada.username}?game=${game}`))).elo_rating;
  const before = await rating("territory");
  await visitAs(page, ada, `/lobby/${code}`);
  await resign(page);
  await expect(result(page)).toContainText("It ended by resignation.");
  await expect.poll(() => rating("territory")).toBeLessThan(before);
  await expect(result(page)).toContainText(`New rating ${await rating("territory")}`);
  expect(await rating("sudoku")).toBe(before);
  await goTo(page, "/leaderboard?game=territory");
  await expect(page.getByRole("main")).toContainText(bo.username);
});

test("a spectator follows the game live and cannot move", async ({ page, newPage, server }) => {
  const { ada, bo, code, move, view } = await duel(page, server);
  const watcher = await newPage();
  await visitAs(watcher, await server.guest("Cy"), `/lobby/${code}`);
  await expect(watcher.getByText("Watching")).toBeVisible();
  await tile(watcher, 10).click();
  await move(ada, 40);
  await move(bo, 0);
  for (const one of [page, watcher]) await expect(turnsLeft(one)).toHaveText("48 turns left");
  expect(await readBoard(watcher)).toEqual(await readBoard(page));
  expect(await cellsWith(watcher, ".legal")).toEqual([]);
  await expect(prompt(watcher)).toHaveText(/Ada to play/);
  expect((await view()).board.flat()[10]).toBe(0);
});

test("a room's game fits a phone, and it, its result and its lobby are accessible", async ({ newPage, server }) => {
  const page = await newPage(PHONE);
  const { ada, bo, move } = await duel(page, server, { turn_limit_s: 600 });
  for (const [turn, cell] of [39, 0, 40, 1, 41, 2].entries()) await move(turn % 2 ? bo : ada, cell);
  await expect(scores(page)).toHaveText(["9", "9"]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(PHONE.viewport.height);
  await expectAccessible(page);
  await resign(page);
  await expect(result(page)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Play again").click();
  await expect(seat(page, "You")).toBeVisible();
  await expectAccessible(page);
});
