import {
  button, cell, enter, expect, finishGrid, heading, linkStatus, movesOn, nearlySolve, openLobby, playSudoku, progress, race, seat,
  secondTab, setHidden, test, visitAs, watchFor, wrongMove,
} from "./app.ts";
import { Wire } from "./wire.ts";

test("moves made on both sides of a dropped connection arrive after it", async ({ page, server }) => {
  const wire = await Wire.tap(page);
  const { bo, matchId, moves, adasView } = await race(page, server);
  await wire.disconnect();
  await expect(linkStatus(page)).toHaveText("Reconnecting…");
  await playSudoku(bo, matchId, 2);
  await enter(page, moves[0]);
  await expect(cell(page, moves[0].cell)).toHaveAccessibleName(/being checked/);

  await wire.reconnect();
  await expect(progress(page, "Bo")).toHaveAttribute("aria-valuenow", "2");
  await expect(cell(page, moves[0].cell)).toHaveClass(/entered/);
  expect((await adasView()).board_state[moves[0].cell]).toBe(moves[0].value);
});

test("moves made offline outlast a reload and count once, but for one that was erased", async ({ page, server }) => {
  const wire = await Wire.tap(page);
  const { moves, adasView } = await race(page, server);
  const [first, second, mistaken, erased] = [moves[0], moves[1], wrongMove(moves[2]), wrongMove(moves[3]!)];
  await wire.disconnect();
  await expect(linkStatus(page)).toHaveText("Reconnecting…");
  for (const move of [first, second, mistaken, erased]) await enter(page, move);
  await expect(page.locator(".sudoku-cell.pending")).toHaveCount(4);
  await page.keyboard.press("Backspace");
  await expect(cell(page, erased.cell)).toHaveClass(/blank/);

  const refusedBefore = wire.refused;
  await page.reload();
  await expect.poll(() => wire.refused).toBeGreaterThan(refusedBefore);
  await wire.reconnect();
  for (const move of [first, second]) await expect(cell(page, move.cell)).toHaveClass(/entered/);
  await expect.poll(() => page.evaluate(() => Object.keys(sessionStorage).join())).not.toContain("outbox");
  expect((await adasView()).mistakes).toBe(1);
});

test("a digit that has been sent cannot be erased", async ({ page, server }) => {
  const wire = await Wire.tap(page);
  const { moves } = await race(page, server);
  wire.lose("up");
  await enter(page, moves[0]);
  await wire.disconnect();
  const expectTooLate = await watchFor(page, "#announcer", `${moves[0].value} has already been sent.`);
  await page.keyboard.press("Backspace");
  await expectTooLate();
  await wire.reconnect();
  await expect(cell(page, moves[0].cell)).toHaveClass(/entered/);
});

test("a message type from a later release is ignored, on a socket and in a poll", async ({ page, server }) => {
  const wire = await Wire.tap(page);
  const { bo, matchId } = await race(page, server);
  const novelty = { type: "not_invented_yet", seq: 1, colour: "green" };
  wire.deliver(novelty);
  wire.deliver({ type: "error", code: "not_invented_yet", detail: "", move_id: null });
  await playSudoku(bo, matchId, 1);
  await expect(progress(page, "Bo")).toHaveAttribute("aria-valuenow", "1");
  expect(wire.opened).toBe(1);

  wire.refusing = true;
  await page.route(/\/events$/, async (route) => {
    const reply = await (await route.fetch()).json();
    await route.fulfill({ json: { ...reply, events: [...reply.events, novelty] } });
  });
  await page.reload();
  await expect(linkStatus(page)).toHaveText("Live (polling)");
  await playSudoku(bo, matchId, 1);
  await expect(progress(page, "Bo")).toHaveAttribute("aria-valuenow", "2");
});

test("a move refused with a code from a later release is dropped, and the race goes on", async ({ page, server }) => {
  (await Wire.tap(page)).refusing = true;
  const { moves } = await race(page, server);
  const refusal = { status: 409, json: { code: "not_invented_yet", detail: "" } };
  await page.route("**/moves", (route) => route.fulfill(refusal), { times: 1 });
  const expectRefusal = await watchFor(page, "#announcer", "The server refused that.");
  await enter(page, moves[0]);
  await expectRefusal();
  await enter(page, moves[1]);
  await expect(cell(page, moves[1].cell)).toHaveClass(/entered/);
  await expect(cell(page, moves[0].cell)).toHaveClass(/blank/);
});

for (const [direction, what] of [["up", "a lost move"], ["down", "a move whose answer is lost"]] as const) {
  test(`${what} looks pending, is resent, and counts once`, async ({ page, server }) => {
    await page.clock.install();
    const wire = await Wire.tap(page);
    const { moves, adasView } = await race(page, server);
    wire.lose(direction);
    const expectPending = await watchFor(page, ".sudoku-cell.pending");
    await enter(page, wrongMove(moves[0]));
    await expectPending();
    await page.clock.runFor(6_000);
    await expect(cell(page, moves[0].cell)).toHaveClass(/wrong/);
    await expect(page.getByRole("img", { name: "1 mistake of 3 allowed" })).toBeVisible();
    expect((await adasView()).mistakes).toBe(1);
  });
}

test("a socket that passes keep-alives and no events is replaced", async ({ page, server }) => {
  await page.clock.install();
  const wire = await Wire.tap(page);
  const { bo, matchId } = await race(page, server);
  wire.lose("down");
  await playSudoku(bo, matchId, 1);
  await page.clock.runFor(20_000);
  await expect(progress(page, "Bo")).toHaveAttribute("aria-valuenow", "1");
  expect(wire.opened).toBeGreaterThan(1);
});

test("a page woken from the background catches up without waiting for its timers", async ({ page, server }) => {
  await page.clock.install();
  const wire = await Wire.tap(page);
  const { bo, matchId } = await race(page, server);
  await page.clock.pauseAt(Date.now() + 60_000);
  await setHidden(page, true);
  wire.lose("down");
  await playSudoku(bo, matchId, 2);
  wire.mend();
  await setHidden(page, false);
  await expect(progress(page, "Bo")).toHaveAttribute("aria-valuenow", "2");
});

test("where sockets are blocked, a whole race is played by polling", async ({ page, server }) => {
  (await Wire.tap(page)).refusing = true;
  const { bo, matchId } = await race(page, server);
  await expect(linkStatus(page)).toHaveText("Live (polling)");
  await playSudoku(bo, matchId, 1);
  await expect(progress(page, "Bo")).toHaveAttribute("aria-valuenow", "1");
  await finishGrid(page);
  await expect(heading(page, "You win!")).toBeVisible();
  await page.getByLabel("Whose grid").selectOption("Bo");
  await expect(page.locator(".sudoku-cell.entered")).toHaveCount(1);
});

test("a socket that never answers gives way to polling, which stops while hidden", async ({ page, server }) => {
  await page.routeWebSocket(/\/ws\//, () => {});
  const waiting = page.waitForRequest(/events\?after/, { timeout: 60_000 });
  const { bo, matchId } = await race(page, server);
  await waiting;
  const cancelled = page.waitForEvent("requestfailed");
  await setHidden(page, true);
  await cancelled;

  const polls: string[] = [];
  page.on("request", (request) => polls.push(request.url()));
  await playSudoku(bo, matchId, 3);
  expect(polls).toEqual([]);
  await setHidden(page, false);
  await expect(progress(page, "Bo")).toHaveAttribute("aria-valuenow", "3");
});

test("a race goes on after the server restarts", async ({ newPage, startServer }) => {
  const [server, page] = [await startServer(), await newPage()];
  const { moves } = await race(page, server);
  await server.kill();
  await expect(linkStatus(page)).toHaveText("Reconnecting…");
  await enter(page, moves[0]);
  await server.restart();
  await expect(cell(page, moves[0].cell)).toHaveClass(/entered/, { timeout: 60_000 });
});

test("a reload keeps the seat and the grid", async ({ page, server }) => {
  const { moves } = await race(page, server);
  await enter(page, moves[0]);
  await expect(cell(page, moves[0].cell)).toHaveClass(/entered/);
  await page.reload();
  expect(await movesOn(page)).toEqual(moves.slice(1));
  await enter(page, moves[1]);
  await expect(progress(page, "Ada")).toHaveAttribute("aria-valuenow", "2");
});

test("two tabs both follow the race, and closing one leaves the other playing", async ({ page, server }) => {
  const { bo, matchId, moves } = await race(page, server);
  const other = await secondTab(page);
  await enter(other, moves[0]);
  await playSudoku(bo, matchId, 1);
  for (const tab of [page, other]) {
    await expect(cell(tab, moves[0].cell)).toHaveClass(/entered/);
    await expect(progress(tab, "Bo")).toHaveAttribute("aria-valuenow", "1");
  }
  await other.close();
  await enter(page, moves[1]);
  await expect(cell(page, moves[1].cell)).toHaveClass(/entered/);
});

test("a guest whose token has expired, or whose storage is gone, is still in their seat", async ({ newPage, startServer }) => {
  const server = await startServer({ vars: { ACCESS_TOKEN_EXPIRE_MINUTES: 0.05 } });
  const page = await newPage({ baseURL: server.url });
  // A stopped clock, so that only the server knows of the expiry.
  await page.clock.setFixedTime(Date.now());
  await page.goto("/");
  await button(page, "Create a room").first().click();
  await expect(seat(page, "You")).toContainText("Host");
  const room = page.url();
  await page.goto("/leaderboard");

  const stale = server.client();
  stale.token = await page.evaluate(() => JSON.parse(localStorage["gridhall.v1.session"]).token);
  await expect.poll(async () => (await stale.get("/api/me")).status).toBe(401);
  await page.goto(room);
  await expect(seat(page, "You")).toContainText("Host");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(seat(page, "You")).toContainText("Host");
});

test("a host who is in another app keeps the room", async ({ page, newPage, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const { code } = await openLobby([ada]);
  await visitAs(page, ada, `/lobby/${code}`);
  await expect(seat(page, "Ada")).toContainText("Host");
  await page.goto("about:blank");
  const friend = await newPage();
  await visitAs(friend, bo, `/lobby/${code}`);
  await button(friend, "Take a seat").click();
  await expect(friend.getByText("Waiting for the host to start")).toBeVisible();
  await expect(seat(friend, "Ada")).toContainText("Host");
});

test("hosting passes on when the host vanishes", async ({ newPage, startServer }) => {
  const server = await startServer({ vars: { PRESENCE_SECONDS: 2 } });
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const { code } = await openLobby([ada, bo]);
  const [host, friend] = [await newPage(), await newPage()];
  await friend.clock.install();
  await visitAs(host, ada, `/lobby/${code}`);
  await visitAs(friend, bo, `/lobby/${code}`);
  await expect(seat(friend, "Ada")).toContainText("Host");
  await host.close();
  await expect(async () => {
    await friend.clock.runFor(45_000);
    await expect(button(friend, "Start")).toBeEnabled({ timeout: 2_000 });
  }).toPass();
  await expect(seat(friend, "Ada")).toContainText("Away");
});

test("with the database down, a race by polling goes on to its result", async ({ newPage, startServer }) => {
  const [server, page] = [await startServer(), await newPage()];
  (await Wire.tap(page)).refusing = true;
  const { ada, bo, matchId } = await race(page, server);
  await nearlySolve(ada, matchId);
  await expect(page.locator(".sudoku-cell:not(.given, .entered)")).toHaveCount(2);
  await server.sql("ALTER TABLE rooms RENAME TO away");
  await playSudoku(bo, matchId, 2);
  await finishGrid(page);
  await expect(heading(page, "You win!")).toBeVisible();
});

test("a hidden page gets its socket back after an outage", async ({ page, server }) => {
  await page.clock.install();
  const wire = await Wire.tap(page);
  const { bo, matchId } = await race(page, server);
  await setHidden(page, true);
  await wire.disconnect();
  await expect.poll(() => wire.refused).toBeGreaterThanOrEqual(2);
  await wire.reconnect();
  await playSudoku(bo, matchId, 1);
  await page.clock.runFor(12_000);
  await expect(progress(page, "Bo")).toHaveAttribute("aria-valuenow", "1");
});
