// Everything that Chromium fetches from opening an invite link until a Sudoku can be played.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { ok, openLobby } from "../e2e/support/client.ts";
import { Server } from "../e2e/support/server.ts";
import { findChromium } from "../scripts/lib/chromium.ts";
import { atMost, type Figure } from "./lib/figure.ts";

export async function* download(): AsyncGenerator<Figure> {
  await using server = await Server.start();
  await using browser = await chromium.launch({ executablePath: findChromium() });
  const host = await server.guest();
  const { code, invite_url: link } = await openLobby([host]);

  const page = await browser.newPage();
  const urls = new Set<string>();
  page.context().on("request", (request) => urls.add(request.url()));
  // The Wasm is held back until the page has painted without it.
  const painted = Promise.withResolvers<undefined>();
  await page.route("**/*.wasm", (route) => painted.promise.then(() => route.continue()));
  await page.goto(link, { waitUntil: "commit" });
  const heading = await page.getByRole("heading", { name: /Sudoku/ }).innerText();
  painted.resolve(undefined);
  await page.getByRole("button", { name: "Take a seat" }).click();
  await page.getByRole("button", { name: "Leave" }).waitFor();
  await ok(host.post(`/api/lobbies/${code}/start`));
  await page.getByRole("grid").waitFor();

  let bytes = 0;
  const files = [...urls].filter((url) => !url.includes("/api/"));
  for (const url of files) {
    const response = await fetch(url);
    bytes += gzipSync(await response.arrayBuffer()).length;
    if (url.includes("/static/")) assert.match(response.headers.get("Cache-Control") ?? "", /immutable/);
  }
  yield atMost("KB gzipped from an invite link to a Sudoku", bytes / 1000, 300, `${files.length} files, hashed ones cached for good`);
  yield { what: "Painted before the Wasm arrives", measured: `"${heading}"` };
}
