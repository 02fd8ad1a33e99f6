// What Chromium fetches, gzipped, for an invite and for an ordinary visit.
import assert from "node:assert/strict";
import { type Browser, chromium } from "@playwright/test";
import {
  type Downloads,
  followInvite,
  GAMES,
  INVITE_BUDGET_BYTES,
  ordinaryVisit,
  VISIT_BUDGET_BYTES,
} from "../e2e/browser/downloads.ts";
import { openLobby } from "../e2e/support/client.ts";
import { Server } from "../e2e/support/server.ts";
import { findChromium } from "../scripts/lib/chromium.ts";
import { atMost, type Figure } from "./lib/figure.ts";

export async function* download(): AsyncGenerator<Figure> {
  await using server = await Server.start();
  await using browser = await chromium.launch({ executablePath: findChromium() });

  for (const game of GAMES) {
    await using page = await browser.newPage();
    const downloads = await followInvite(page, server, game);
    yield await judge(server, `from a ${game} invite to the board`, downloads, INVITE_BUDGET_BYTES);
  }
  for (const secondGame of ["Territory", "Match-3"]) {
    await using page = await browser.newPage();
    const offlineCopy = (): Promise<void> => page.getByText("saved for offline play.").waitFor();
    const downloads = await ordinaryVisit(page, server, secondGame, offlineCopy);
    const visit = `for home with its offline copy, a room, a Sudoku race, its replay and ${secondGame}`;
    yield await judge(server, visit, downloads, VISIT_BUDGET_BYTES);
  }
  yield { what: "Painted before the Wasm arrives", measured: `"${await earlyHeading(browser, server)}"` };
}

async function judge(server: Server, visit: string, downloads: Downloads, budgetBytes: number): Promise<Figure> {
  assert.ok(downloads.isOptimised, "This is a --fast build");
  assert.equal(downloads.documents, 1);
  for (const path of downloads.paths.filter((path) => path.startsWith("/static/"))) {
    const { headers } = await fetch(server.url + path, { method: "HEAD" });
    assert.match(headers.get("Cache-Control") ?? "", /immutable/);
  }
  const english = Math.round((downloads.byLanguage.en ?? 0) / 1000);
  const detail = `in the largest language, and ${english} in English; one document, ${downloads.paths.length} files, hashed ones cached for good`;
  return atMost(`KB gzipped ${visit}`, downloads.gzippedBytes / 1000, budgetBytes / 1000, detail);
}

async function earlyHeading(browser: Browser, server: Server): Promise<string> {
  const { invite_url: link } = await openLobby([await server.guest()]);
  await using page = await browser.newPage();
  // These requests are never answered.
  await page.route("**/*.wasm", () => undefined);
  await page.goto(link, { waitUntil: "commit" });
  return await page.getByRole("heading", { name: /Sudoku/ }).innerText();
}
