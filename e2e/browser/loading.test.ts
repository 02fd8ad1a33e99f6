import type { Response } from "@playwright/test";
import { gzipSync } from "node:zlib";
import { button, expect, heading, ok, openLobby, seat, test } from "./app.ts";

const INVITE_BUDGET_BYTES = 300_000;

for (const game of ["sudoku", "territory", "match3"]) {
  test(`everything from a ${game} invite to the result fits the budget`, async ({ page, server }) => {
    const ada = await server.guest("Ada");
    const { code } = await openLobby([ada], { game });
    const responses: Response[] = [];
    page.context().on("response", (response) => responses.push(response));
    await page.goto(`/lobby/${code}`);
    await button(page, "Take a seat").click();
    await expect(seat(page, "You")).toBeVisible();
    const { match_id } = await ok(ada.post(`/api/lobbies/${code}/start`));
    await expect(page.getByRole("grid")).toBeVisible();
    await ok(ada.post(`/api/matches/${match_id}/resign`));
    await expect(heading(page, "You win!")).toBeVisible();

    // A service worker's downloads would count too, so there must be none.
    expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
    // A browser with a window also fetches these, to decide whether to offer installing.
    const extras = ["/manifest.webmanifest", "/icon-192.png"].map((path) => server.url + path);
    const files = new Set([...responses.map((response) => response.url()).filter((url) => !url.includes("/api/")), ...extras]);
    let total = 0;
    for (const url of files) {
      const content = Buffer.from(await (await fetch(url)).arrayBuffer());
      const keepsNames = url.endsWith(".wasm") && WebAssembly.Module.customSections(new WebAssembly.Module(content), "name").length > 0;
      test.skip(keepsNames, "This is an unoptimised build.");
      total += gzipSync(content).length;
    }
    console.log(`A ${game} invite loads ${total} bytes gzipped, in ${files.size} files.`);
    expect([...files].filter((url) => url.endsWith(".wasm"))).toEqual([expect.stringContaining(`/${game}-room-`)]);
    expect(total).toBeLessThanOrEqual(INVITE_BUDGET_BYTES);
  });
}

test("an invite names its game before the Wasm arrives, and offers a retry if it never does", async ({ newPage, server }) => {
  const { code } = await openLobby([await server.guest("Ada")]);
  const page = await newPage({ serviceWorkers: "block" });
  const request = Promise.withResolvers<() => Promise<void>>();
  await page.route("**/*.wasm", (route) => request.resolve(() => route.abort()), { times: 1 });
  await page.goto(`/lobby/${code}`);
  await expect(heading(page, /Sudoku/)).toBeVisible();
  await expect(page.getByText("Setting up the table…")).toBeVisible();

  await (await request.promise)();
  await button(page, "Try again").click();
  await expect(button(page, "Take a seat")).toBeVisible();
});

test("hashed files are cached for good, and pages never", async ({ server }) => {
  const client = server.client();
  const home = await client.get("/");
  expect(home.headers.get("Cache-Control")).toContain("max-age=0");
  const files = home.text.match(/\/static\/[\w.-]+/g)!;
  expect(files.length).toBeGreaterThan(4);
  for (const file of files) {
    expect(file).toMatch(/-[0-9a-f]{12}\.\w+$/);
    expect((await client.get(file)).headers.get("Cache-Control")).toBe("public, max-age=31536000, immutable");
  }
});

test("every page has the security headers", async ({ server }) => {
  const { code } = await openLobby([await server.guest()]);
  for (const path of ["/", "/login", `/lobby/${code}`, "/lobby/22222222", "/replay/none", "/no/such/page"]) {
    const { headers } = await server.client().get(path, { Accept: "text/html" });
    const policy = headers.get("Content-Security-Policy")?.split("; ");
    expect(policy, path).toEqual(
      expect.arrayContaining(["default-src 'none'", "script-src 'self' 'wasm-unsafe-eval'", "frame-ancestors 'none'"]),
    );
    expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
    expect(headers.get("Referrer-Policy")).toBe("same-origin");
  }
});

test("the chosen theme outlasts a reload", async ({ page }) => {
  await page.goto("/");
  await button(page, "Switch to the dark theme").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a room can be joined where the browser blocks storage", async ({ page, server }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Storage is blocked.", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
  });
  await page.goto(`/lobby/${(await openLobby([await server.guest()])).code}`);
  await button(page, "Take a seat").click();
  await expect(seat(page, "You")).toBeVisible();
  await page.reload();
  await expect(seat(page, "You")).toBeVisible();
});
