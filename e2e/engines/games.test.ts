import { writeFile } from "node:fs/promises";
import { visitAs } from "../browser/app.ts";
import { level, openRows } from "../browser/match3.ts";
import { DESKTOP, expect, inEachEngine, PHONE, startMatch, test } from "./fixtures.ts";
import { chromiumsPicture, inspect, savedPicture } from "./picture.ts";
import { playMatch3, playSudoku, playTerritory } from "./play.ts";

/** Any legal moves soon meet its goal. */
const SHORT_LEVEL = level(["moves 99", "colors 4", "goal color 0 12"], openRows(6));

const GAMES = [
  { game: "sudoku", settings: { difficulty: "easy" }, size: PHONE, play: playSudoku },
  { game: "territory", settings: { turn_limit_s: null }, size: DESKTOP, play: playTerritory },
  { game: "match3", settings: { level_text: SHORT_LEVEL }, size: PHONE, play: playMatch3 },
];

/** Of 255, in the mean colour of any square of 150 px. Browsers draw text a little differently. */
const COLOUR_TOLERANCE = 15;

inEachEngine(() => {
  for (const { game, settings, size, play } of GAMES) {
    test(`${game} is played to its result, whose picture is whole and like Chromium's`, async ({ tab, sandbox, server, page }, info) => {
      const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
      const { code, matchId } = await startMatch([ada, bo], { game, ...settings });
      await tab.driver.setViewport(size);
      await tab.visitAs(ada, `/lobby/${code}`);
      await play(tab, { ada, bo, path: `/api/matches/${matchId}` });
      await tab.waitFor("#verdict", /^You win!$/);

      await tab.click("button", "Save picture");
      const png = await savedPicture(sandbox, `gridhall-${game}.png`);
      await writeFile(info.outputPath("picture.png"), png);
      const picture = await inspect(page, png);
      expect(picture.size).toEqual([2400, 1350]);
      expect(picture.inkInMargins).toEqual([0, 0, 0, 0]);
      expect(Math.min(...picture.inkInQuarters)).toBeGreaterThan(0.25);
      // A smeared shadow fills the card's rounded corners on one side.
      expect(Math.abs(picture.cardSides.left - picture.cardSides.right)).toBeLessThan(20);

      await page.setViewportSize(size);
      await visitAs(page, ada, `/lobby/${code}`);
      const chromiums = await chromiumsPicture(page);
      await writeFile(info.outputPath("chromiums-picture.png"), chromiums);
      const { colours } = await inspect(page, chromiums);
      const differences = colours.map((colour, index) => Math.abs(colour - picture.colours[index]!));
      expect(Math.max(...differences)).toBeLessThan(COLOUR_TOLERANCE);
    });
  }
});
