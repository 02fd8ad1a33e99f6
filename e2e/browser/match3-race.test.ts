import {
  ANIMATED, button, expect, expectAccessible, goTo, heading, ok, PHONE, type Player, playUntilRated, progress, resign, result, seat, startMatch, test, visitAs,
} from "./app.ts";
import { finishedMatch } from "./finished.ts";
import {
  board, contents, drag, findMove, fragment, level, link, listen, movesLeft, openRows, score, spendMove, square, typeMove,
} from "./match3.ts";
import { Wire } from "./wire.ts";

/** Nobody can meet its goal. */
const endless = (moves: number) => level([`moves ${moves}`, "goal color 0 9999"], openRows(10));

async function moveThroughApi(player: Player, matchId: string) {
  const { legal_moves: moves } = await ok(player.get(`/api/matches/${matchId}`));
  return (await ok(player.post(`/api/matches/${matchId}/moves`, moves[0]))).position;
}

test("a shared level is raced from its link to a result and a replay, by keyboard", async ({ newPage }) => {
  const [designer, host, rival] = [await newPage(), await newPage(), await newPage(PHONE)];
  const text = level(["name <i>Été</i> 雪", "moves 99", "colors 5", "goal color 0 9"], openRows(7));
  await designer.goto(`/match3/editor${fragment(text)}`);
  await button(designer, "Share").click();
  await host.goto(await designer.getByRole("textbox", { name: "Level link" }).inputValue());
  await designer.close();

  await expect(heading(host, "<i>Été</i> 雪")).toBeVisible();
  await button(host, "Race").click();
  await host.waitForURL(/\/lobby\//);
  await host.getByRole("radio", { name: "Ranked" }).click();
  await expect(host.getByRole("alert")).toContainText("built-in level");
  await host.getByLabel("The race ends").selectOption("At the first finish");
  await rival.goto(host.url());
  await expect(rival.getByText("Casual · <i>Été</i> 雪")).toBeVisible();
  await rival.getByLabel("Your name").fill("Bo");
  await button(rival, "Take a seat").click();
  await expect(seat(host, "Bo")).toBeVisible();
  await button(host, "Start").click();

  const start = await contents(host);
  expect(await contents(rival)).toEqual(start);
  await expect(board(rival)).toBeInViewport({ ratio: 1 });
  await expectAccessible(rival);
  const said = await listen(host);
  let moves = 0;
  for (; await host.locator(".m3-goals .met").isHidden(); moves++) {
    await spendMove(host, async () => typeMove(host, await findMove(host)));
  }
  await expect(heading(host, "You win!")).toBeFocused();
  expect((await said()).filter((line) => line.startsWith("Cleared"))).toHaveLength(moves);
  await expect(result(rival)).toContainText("The level's goals were met.");
  await expect(rival.locator(".racer:not(.me)")).toContainText("9/9");
  expect(await contents(rival)).toEqual(start);
  await expectAccessible(rival);

  const end = await contents(host);
  await link(host, "Replay").click();
  const replayed = () => host.locator(".replay-board.leading [role=gridcell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel!.split(",")[0]));
  await expect.poll(replayed).toEqual(end.flat());
  await button(host, "To the start").click();
  await expect.poll(replayed).toEqual(start.flat());
  await button(host, "Next move").click();
  await expect(host.locator(".transport-caption")).toContainText(/swaps row \d, column \d with row \d, column \d/);
});

test("a spectator follows the scores, and sees no board until everyone is out of moves", async ({ newPage, server }) => {
  const [ada, bo, cy] = [await server.guest("Ada"), await server.guest("Bo"), await server.guest("Cy")];
  const { code, matchId } = await startMatch([ada, bo, cy], { game: "match3", level_text: endless(1) });
  const [player, watcher] = [await newPage(ANIMATED), await newPage(PHONE)];
  await watcher.goto(`/lobby/${code}`);
  await button(watcher, "Watch").click();
  await expect(watcher.getByText("The boards stay hidden until the race is over")).toBeVisible();

  await visitAs(player, ada, `/lobby/${code}`);
  const { from, to } = await findMove(player);
  await spendMove(player, () => drag(player, from, to!));
  await expect(player.getByText("Out of moves. The others are still playing.")).toBeVisible();
  const bos = await moveThroughApi(bo, matchId);
  await expect(progress(player, "Bo")).toHaveAttribute("aria-valuenow", String(bos.goals[0].done));
  await expect(score(watcher)).toHaveText([(await score(player).textContent())!, String(bos.score), "0"]);
  await expect(watcher.locator(".m3-cell")).toHaveCount(0);
  await expectAccessible(watcher);
  await expectAccessible(player);

  await moveThroughApi(cy, matchId);
  await expect(result(watcher)).toContainText("The moves ran out.");
  await expect(watcher.locator(".m3-picture")).toHaveCount(3);
  await expect(player.locator(".m3-picture")).toHaveCount(2);
  await expectAccessible(watcher);
});

test("a move waits for the server, counts once over a cut connection, and outlasts a reload", async ({ page, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const { code, matchId } = await startMatch([ada, bo], { game: "match3", level_text: endless(20) });
  const wire = await Wire.tap(page);
  await visitAs(page, ada, `/lobby/${code}`);
  const { from, to } = await findMove(page);
  await wire.disconnect();
  await drag(page, from, to!);
  await expect(square(page, from)).toHaveClass(/pending/);
  await drag(page, from, to!);
  await expect(movesLeft(page)).toHaveText("20");
  await wire.reconnect();

  await expect(movesLeft(page)).toHaveText("19");
  const position = await contents(page);
  await page.reload();
  expect(await contents(page)).toEqual(position);
  expect((await ok(ada.get(`/api/matches/${matchId}`))).position.moves_left).toBe(19);
});

test("bots take the other three seats, and the race ends when their host resigns", async ({ newPage }) => {
  const page = await newPage(PHONE);
  await page.goto(`/match3/shared${fragment(endless(999))}`);
  await button(page, "Race").click();
  for (const [index, strength] of ["Easy", "Medium", "Hard"].entries()) {
    await page.getByRole("group", { name: "Add a bot" }).getByRole("button", { name: strength }).click();
    await expect(page.getByRole("button", { name: /^Remove/ })).toHaveCount(index + 1);
  }
  await button(page, "Start").click();
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".racer")).toHaveCount(4);
  await expect(page.locator(".racer").filter({ hasText: "999 moves" })).toHaveCount(1);
  await resign(page);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("It ended by resignation.");
});

test("a built-in level can be raced ranked, for a rating of its own", async ({ page, server }) => {
  const [ada, bo] = [await server.register(), await server.register()];
  await visitAs(page, ada, "/match3/level/12-summit");
  await button(page, "Race").click();
  await page.getByRole("radio", { name: "Ranked" }).click();
  await expect(page.getByText("Send the link to a friend.", { exact: true })).toBeVisible();
  const lobby = `/api/lobbies/${page.url().split("/").at(-1)}`;
  await ok(bo.post(`${lobby}/join`));
  await ok(bo.post(`${lobby}/ready`));
  await button(page, "Start").click();
  await expect(page.getByText("Level: Summit")).toBeVisible();
  const { match_id: matchId } = await ok(bo.get(lobby));
  await playUntilRated([ada], matchId);
  await ok(bo.post(`/api/matches/${matchId}/resign`));
  await expect(result(page)).toContainText("New rating 1216");
  const rating = async (game: string) => (await ok(ada.get(`/api/users/${ada.username}?game=${game}`))).elo_rating;
  expect([await rating("match3"), await rating("sudoku")]).toEqual([1216, 1200]);
});

test("a race can be left in the middle of a cascade, and Back finds the move made", async ({ newPage, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const { code } = await startMatch([ada, bo], { game: "match3", level_text: endless(20) });
  const page = await newPage(ANIMATED);
  await visitAs(page, ada, `/lobby/${code}`);
  const { from, to } = await findMove(page);
  await drag(page, from, to!);
  await expect(movesLeft(page)).toHaveText("19");
  await goTo(page, "/");
  await expect(board(page)).toHaveCount(0);

  await page.goBack();
  await expect(movesLeft(page)).toHaveText("19");
  await spendMove(page, async () => typeMove(page, await findMove(page)));
});

test("no room downloads any of the workbench or its simulator", async ({ page, server }) => {
  const fetched = new Set<string>();
  page.context().on("request", (request) => fetched.add(request.url()));
  const match3Modules = () => [...fetched].flatMap((url) => /\/static\/(match3.*)-\w+\.wasm/.exec(url)?.[1] ?? []).sort();
  for (const game of ["sudoku", "territory", "match3"] as const) {
    expect(match3Modules()).toEqual([]);
    const { ada, code } = await finishedMatch(server, game);
    await visitAs(page, ada, `/lobby/${code}`);
    await expect(result(page)).toBeVisible();
    await page.evaluate(() => localStorage.clear());
  }
  expect(match3Modules()).toEqual(["match3_room"]);
  await goTo(page, "/match3/editor");
  await expect.poll(match3Modules).toEqual(["match3-worker", "match3_room", "match3_workbench"]);
});
