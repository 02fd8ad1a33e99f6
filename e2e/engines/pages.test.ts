import { expect, inEachEngine, openLobby, PHONE, test } from "./fixtures.ts";
import type { Tab } from "./tab.ts";

const boxOf = (tab: Tab, selector: string): Promise<DOMRect> =>
  tab.run((selector) => document.querySelector(selector)!.getBoundingClientRect(), selector);

inEachEngine(() => {
  test("Territory's form stays still under the first click on Start game, and its bot answers", async ({ tab }) => {
    await tab.open("/territory");
    await tab.hover("button", "Start game");
    const form = await boxOf(tab, "main form");
    await tab.mouseDown();
    expect(await boxOf(tab, "main form")).toEqual(form);
    await tab.mouseUp();
    await tab.click(".legal");
    await tab.waitFor(".turns-left", /^48 /);
  });

  test("a guest takes a seat and keeps it through a reload", async ({ tab, server }) => {
    const { code } = await openLobby([await server.guest("Bo")]);
    await tab.open(`/lobby/${code}`);
    await tab.click("input[name=name]");
    await tab.type("Ada");
    await tab.click("button", "Take a seat");
    await tab.waitFor(".link-status.up");

    await tab.open(`/lobby/${code}`);
    await tab.waitFor("[aria-label=Seats] li", /Ada.*You/);
  });

  test("a match-3 board shrinks with the window, and the editor measures its level", async ({ tab }) => {
    await tab.open("/match3/editor");
    await tab.waitFor(".m3-cell");
    await tab.driver.setViewport(PHONE);
    const [board, corner] = [await boxOf(tab, ".m3-board"), await boxOf(tab, ".m3-board [role=row]:last-child > :last-child")];
    expect(corner.right).toBeLessThan(board.right);
    expect(board.height).toBeCloseTo(board.width, 0);
    await tab.waitFor("main", /won \d+ of 1000 games/);
  });

  test("a link's underline has the game's colour", async ({ tab }) => {
    await tab.open("/territory");
    await tab.waitFor("main p a");
    const underline = await tab.run(() => {
      const style = getComputedStyle(document.querySelector("main p a")!);
      return [style.textDecorationLine, style.textDecorationThickness, style.textDecorationColor];
    });
    expect(underline).toEqual(["underline", "2px", "rgb(13, 111, 120)"]);
  });
});
