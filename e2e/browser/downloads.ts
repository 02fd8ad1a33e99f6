// What a visit downloads, as the budgets count it. The loading tests and the benchmark share these visits.
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { languagesOf, PAGE_CATALOGUE } from "../../frontend/build/catalogue.ts";
import { ok, openLobby } from "../support/client.ts";
import type { Server } from "../support/server.ts";

export const GAMES = ["sudoku", "territory", "match3"];
export const INVITE_BUDGET_BYTES = 400_000;
export const VISIT_BUDGET_BYTES = 650_000;

/** A browser with a window also fetches these, to decide whether to offer installing. */
const INSTALL_FILES = ["/manifest.webmanifest", "/icon-192.png"];
const LANGUAGES = languagesOf(PAGE_CATALOGUE);

export interface Downloads {
  paths: string[];
  /** How many times a document was loaded. */
  documents: number;
  /** The gzipped bytes of this visit, had it been made in each language. */
  byLanguage: Record<string, number>;
  /** In the language that takes most. */
  gzippedBytes: number;
  /** False for a `--fast` build, whose size means nothing. */
  isOptimised: boolean;
}

const click = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

const contentOf = async (server: Server, path: string) => Buffer.from(await (await fetch(server.url + path)).arrayBuffer());

/** Counts each file once, whether the page or its service worker fetched it. */
async function downloadsDuring(page: Page, server: Server, visit: () => Promise<void>): Promise<Downloads> {
  const paths = new Set(INSTALL_FILES);
  let documents = 0;
  page.context().on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (request.isNavigationRequest()) documents++;
    if (!pathname.startsWith("/api/")) paths.add(pathname);
  });
  await visit();

  const byLanguage: Record<string, number> = {};
  let isOptimised = true;
  for (const path of paths) {
    const content = await contentOf(server, path);
    for (const code of LANGUAGES) {
      const translated = path.replace(/\.en\.json$/, `.${code}.json`);
      byLanguage[code] = (byLanguage[code] ?? 0) + gzipSync(translated === path ? content : await contentOf(server, translated)).length;
    }
    if (path.endsWith(".wasm")) isOptimised &&= WebAssembly.Module.customSections(new WebAssembly.Module(content), "name").length === 0;
  }
  return { paths: [...paths], documents, byLanguage, gzippedBytes: Math.max(...Object.values(byLanguage)), isOptimised };
}

/** From opening an invite link to a board that can be played. */
export async function followInvite(page: Page, server: Server, game: string): Promise<Downloads> {
  const host = await server.guest("Ada");
  const { code } = await openLobby([host], { game });
  return downloadsDuring(page, server, async () => {
    await page.goto(`${server.url}/lobby/${code}`);
    await click(page, "Take a seat");
    await page.getByRole("button", { name: "Leave" }).waitFor();
    await ok(host.post(`/api/lobbies/${code}/start`));
    await page.getByRole("grid").waitFor();
  });
}

/** The home page, a new room, a Sudoku race, its replay, and then a match of `secondGame` in the same room. */
export function ordinaryVisit(page: Page, server: Server, secondGame: string, atHome?: () => Promise<void>): Promise<Downloads> {
  return downloadsDuring(page, server, async () => {
    await page.goto(server.url);
    await atHome?.();
    await page.getByRole("region", { name: "Sudoku" }).getByRole("button", { name: "Create a room" }).click();
    await page.getByRole("heading", { name: "Players" }).waitFor();
    const code = page.url().split("/").at(-1);
    const friend = await server.guest("Bo");
    await ok(friend.post(`/api/lobbies/${code}/join`));

    await click(page, "Start");
    await page.getByRole("grid").waitFor();
    const { match_id: matchId } = await ok(friend.get(`/api/lobbies/${code}`));
    await ok(friend.post(`/api/matches/${matchId}/resign`));
    await click(page, "Resign");
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await page.getByRole("link", { name: "Replay" }).click();
    await page.getByRole("button", { name: "To the start" }).waitFor();

    await page.goBack();
    await click(page, "Play again");
    await page.getByRole("radio", { name: secondGame }).check();
    await page.getByRole("heading", { name: secondGame, level: 1 }).waitFor();
    await click(page, "Start");
    await page.getByRole("grid").waitFor();
  });
}
