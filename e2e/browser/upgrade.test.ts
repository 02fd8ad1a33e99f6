// A tab that is open while the site is upgraded.
import type { Page } from "@playwright/test";
import { button, cell, enter, expect, heading, race, test } from "./app.ts";
import { expectRelease, release } from "./releases.ts";

/** Lists the addresses of the documents that the page loads from here on. */
function documentLoads(page: Page): string[] {
  const paths: string[] = [];
  page.on("request", (request) => request.isNavigationRequest() && paths.push(new URL(request.url()).pathname));
  return paths;
}

test("a link to a part that the deploy took away reloads once, into the new release and at that page", async ({ newPage, startServer }) => {
  const server = await startServer({ assets: await release("first") });
  const page = await newPage({ baseURL: server.url });
  await page.goto("/");
  const link = page.getByRole("link", { name: "Leaderboard" }).first();
  await expect(link).toBeVisible();
  const loads = documentLoads(page);

  await server.restart({ assets: await release("second") });
  await link.click();
  await expectRelease(page, "second");
  await expect(heading(page, "Leaderboard")).toBeVisible();
  expect(loads).toEqual(["/leaderboard"]);
});

test("in mid-match the tab reloads once, and keeps its digits, its notes and a move made during the deploy", async ({ newPage, startServer }) => {
  const server = await startServer({ assets: await release("first") });
  const page = await newPage({ baseURL: server.url });
  const { code, moves, adasView } = await race(page, server);
  const [before, during, noted] = moves;
  await enter(page, before);
  await expect.poll(async () => (await adasView()).board_state[before.cell]).toBe(before.value);
  await button(page, /^Notes/).click();
  await enter(page, noted);
  await button(page, /^Notes/).click();
  const loads = documentLoads(page);

  await server.kill();
  await enter(page, during);
  await server.restart({ assets: await release("second") });
  await expectRelease(page, "second");
  for (const move of [before, during]) await expect(cell(page, move.cell)).toHaveText(String(move.value));
  await expect(cell(page, noted.cell)).toHaveAccessibleName(new RegExp(`notes ${noted.value}$`));

  await enter(page, noted);
  const entered = async () => {
    const { board_state: board } = await adasView();
    return [before, during, noted].map((move) => board[move.cell]);
  };
  await expect.poll(entered).toEqual([before.value, during.value, noted.value]);
  expect(loads).toEqual([`/lobby/${code}`]);
});

test("if the reload brings the old release again, the tab says what failed and stops reloading", async ({ newPage, startServer }) => {
  const first = await release("first");
  const server = await startServer({ assets: first });
  const page = await newPage({ baseURL: server.url });
  const oldPage = await (await page.goto("/"))!.text();
  const link = page.getByRole("link", { name: "Leaderboard" }).first();
  await expect(link).toBeVisible();
  const loads = documentLoads(page);

  await server.restart({ assets: await release("second") });
  // A cache on the way still has the old page and the files that it had fetched.
  await page.route("**/leaderboard", (route) => route.fulfill({ contentType: "text/html", body: oldPage }), { times: 1 });
  await page.route(/\/static\/first-(loader|app|texts)-/, (route) => route.fulfill({ path: first + new URL(route.request().url()).pathname }));
  await link.click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  expect(loads).toEqual(["/leaderboard"]);
  await expectRelease(page, "first");
});
