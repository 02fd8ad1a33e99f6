import {
  button, cell, enter, expect, heading, movesOn, PHONE, race, stall, startMatch, test, visitAs, watchFor, wrongMove,
} from "./app.ts";

test("a race can be finished by keyboard alone, and is announced", async ({ page, server }) => {
  const { moves } = await race(page, server);
  const expectVerdict = await watchFor(page, "#announcer", `${moves[0].value} is right.`);
  await page.keyboard.press("ArrowRight");
  let at = 0;
  for (const [index, move] of moves.entries()) {
    const [rows, columns] = [Math.floor(move.cell / 9) - Math.floor(at / 9), (move.cell % 9) - (at % 9)];
    for (let row = 0; row < rows; row++) await page.keyboard.press("ArrowDown");
    for (let column = 0; column < Math.abs(columns); column++) {
      await page.keyboard.press(columns > 0 ? "ArrowRight" : "ArrowLeft");
    }
    at = move.cell;
    await page.keyboard.press(String(move.value));
    if (index === 0) {
      await expectVerdict();
      await expect(cell(page, at)).toBeFocused();
      await expect(cell(page, at)).toHaveAccessibleName(new RegExp(`^Row \\d, column \\d: ${move.value}$`));
    }
  }
  await expect(heading(page, "You win!")).toBeVisible();
});

test("the selection lights its peers and equal digits, and a digit's key counts down to nothing", async ({ page, server }) => {
  const { moves, adasView } = await race(page, server);
  const [move] = moves;
  const sameDigit = moves.filter(({ value }) => value === move.value);
  const left = sameDigit.length;
  await cell(page, move.cell).click();
  await expect(page.locator('.peer[aria-selected="false"]')).toHaveCount(20);
  await button(page, `${move.value}, ${left} left`).click();
  await expect(button(page, `${move.value}, ${left - 1} left`)).toBeVisible();
  await expect(page.locator(".sudoku-cell.same")).toHaveCount(10 - left);

  for (const next of sameDigit.slice(1)) await enter(page, next);
  const other = moves.find(({ value }) => value !== move.value)!;
  await cell(page, other.cell).click();
  await button(page, `${move.value}, 0 left`).click({ force: true });
  await enter(page, other);
  await expect(cell(page, other.cell)).toHaveClass(/entered/);
  expect((await adasView()).mistakes).toBe(0);
});

test("the notes key and every modifier make notes, and cost no mistake", async ({ page, server }) => {
  const { moves, adasView } = await race(page, server);
  const [target, next] = moves;
  await cell(page, target.cell).click();
  await page.keyboard.press("Shift+Digit1");
  await page.keyboard.press("Alt+Digit2");
  // What Windows reports for Shift and the numpad's 3.
  await cell(page, target.cell).dispatchEvent("keydown", { key: "PageDown", code: "Numpad3" });
  await page.keyboard.press("n");
  await expect(button(page, "Notes")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("4");
  await page.keyboard.press("n");
  await page.keyboard.press("Control+Digit5");
  await expect(cell(page, target.cell)).toHaveAccessibleName(/empty, notes 1 2 3 4$/);

  await cell(page, next.cell).click();
  await cell(page, next.cell).dispatchEvent("keydown", { key: String(next.value), code: `Numpad${next.value}` });
  await expect(cell(page, next.cell)).toHaveClass(/entered/);
  expect((await adasView()).mistakes).toBe(0);
});

test("notes outlast a wrong digit and a reload, and yield to a right one", async ({ page, server }) => {
  const { moves } = await race(page, server);
  const rowOf = ({ cell }: { cell: number }) => Math.floor(cell / 9);
  const index = moves.findIndex((move, at) => moves[at + 1] && rowOf(move) === rowOf(moves[at + 1]!));
  const [move, neighbour] = [moves[index]!, cell(page, moves[index + 1]!.cell)];
  const wrong = wrongMove(move);
  await neighbour.click();
  for (const digit of [move.value, wrong.value]) await page.keyboard.press(`Shift+Digit${digit}`);
  const both = new RegExp(`notes ${[move.value, wrong.value].sort().join(" ")}$`);

  await enter(page, wrong);
  await expect(cell(page, move.cell)).toHaveAccessibleName(new RegExp(`${wrong.value} was wrong`));
  await expect(neighbour).toHaveAccessibleName(both);
  await page.reload();
  await expect(neighbour).toHaveAccessibleName(both);
  await enter(page, move);
  await expect(neighbour).toHaveAccessibleName(new RegExp(`notes ${wrong.value}$`));
});

test("keys that come before any render build on each other, and outlast a reload", async ({ page, server }) => {
  const { moves, adasView } = await race(page, server);
  const [noted, mistaken] = moves;
  await stall(page);
  await cell(page, noted.cell).focus();
  for (const key of ["n", "1", "2", "3", "2", "n"]) await page.keyboard.press(key);
  for (let press = 0; press < 3; press++) await enter(page, wrongMove(mistaken));
  await expect.poll(async () => (await adasView()).mistakes).toBe(1);

  await page.reload();
  await expect(cell(page, noted.cell)).toHaveAccessibleName(/empty, notes 1 3$/);
  await expect(page.getByRole("img", { name: "1 mistake of 3 allowed" })).toBeVisible();
});

test("one mistake over the limit puts a player out", async ({ page, server }) => {
  const { moves } = await race(page, server, { mistake_limit: 1 });
  for (const move of moves.slice(0, 3)) await enter(page, move);
  await enter(page, wrongMove(moves[3]!));
  await expect(page.getByRole("img", { name: "1 mistake of 1 allowed" })).toBeVisible();
  await enter(page, wrongMove(moves[4]!));
  await expect(page.getByText("You are out of this race")).toBeVisible();
  await expect(page.getByRole("group", { name: "Digits" })).toHaveCount(0);
});

test("four racers, the grid and the keypad fit a small phone, which has no text field", async ({ newPage, server }) => {
  const names = ["Ada", "A name of thirty-two characters!", "Cy", "Di"];
  const players = await Promise.all(names.map((name) => server.guest(name)));
  const { code } = await startMatch(players);
  const page = await newPage(PHONE);
  await visitAs(page, players[0]!, `/lobby/${code}`);
  await movesOn(page);
  const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  expect(size).toEqual([360, 640]);
  await expect(button(page, "Erase")).toBeInViewport({ ratio: 1 });
  expect((await page.getByRole("grid").boundingBox())!.width).toBeGreaterThan(320);
  await expect(page.locator("input, textarea, [contenteditable]")).toHaveCount(0);
});

test("a pinch makes no move, and a double tap neither zooms nor costs two mistakes", async ({ newPage, server }) => {
  const page = await newPage(PHONE);
  const { moves, adasView } = await race(page, server);
  const [move, next] = moves;
  await cell(page, move.cell).tap();
  // It must be missing somewhere, or its key would be spent.
  const wrongDigit = moves.find(({ value }) => value !== move.value)!.value;
  const key = (await button(page, new RegExp(`^${wrongDigit},`)).boundingBox())!;
  const [x, y] = [key.x + key.width / 2, key.y + key.height / 2];
  const touch = await page.context().newCDPSession(page);

  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  await expect(cell(page, move.cell)).toHaveClass(/wrong/);
  expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);
  for (const surface of [page.getByRole("grid"), button(page, /^1,/)]) {
    await expect(surface).toHaveCSS("touch-action", "manipulation");
  }

  await cell(page, next.cell).tap();
  for (const [type, spread] of [["touchStart", 60], ["touchMove", 100], ["touchMove", 160]] as const) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }, { x, y: y - spread }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(cell(page, next.cell)).toHaveAttribute("aria-selected", "true");
  await enter(page, moves[2]);
  await expect(cell(page, moves[2].cell)).toHaveClass(/entered/);
  const view = await adasView();
  expect([view.mistakes, view.board_state.filter(Boolean).length]).toEqual([1, 1]);
});
