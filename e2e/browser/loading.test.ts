import { button, expect, heading, openLobby, PHONE, seat, test, visitAs } from "./app.ts";
import { followInvite, GAMES, INVITE_BUDGET_BYTES, ordinaryVisit, VISIT_BUDGET_BYTES } from "./downloads.ts";

const UNOPTIMISED = "The size of an unoptimised build means nothing.";

// What a service worker downloads counts too.
test.use({ serviceWorkers: "allow" });

for (const game of GAMES) {
  test(`a ${game} invite loads only its own game, and fits the budget`, async ({ page, server }) => {
    const { paths, gzippedBytes, isOptimised } = await followInvite(page, server, game);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
    const modules = new Set(paths.flatMap((path) => /^\/static\/(.+)-\w+\.wasm$/.exec(path)?.[1] ?? []));
    expect(modules).toEqual(new Set(["app", "shared", `${game}_room`]));
    test.skip(!isOptimised, UNOPTIMISED);
    expect(gzippedBytes).toBeLessThanOrEqual(INVITE_BUDGET_BYTES);
  });
}

test("home, a room, a match, its replay and a second game are one document, and fit the budget", async ({ page, server }) => {
  const { documents, gzippedBytes, isOptimised } = await ordinaryVisit(page, server, "Match-3");
  expect(documents).toBe(1);
  test.skip(!isOptimised, UNOPTIMISED);
  expect(gzippedBytes).toBeLessThanOrEqual(VISIT_BUDGET_BYTES);
});

test("a chunk that fails to load can be retried, without loading the page again", async ({ newPage }) => {
  const page = await newPage({ serviceWorkers: "block" });
  await page.goto("/");
  let loads = 0;
  page.on("load", () => loads++);
  await page.route("**/static/site-*.wasm", (route) => route.abort());
  await page.getByRole("link", { name: "Leaderboard" }).first().click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");

  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(heading(page, "Leaderboard")).toBeVisible();
  await expect(page.getByRole("main")).toBeFocused();
  expect(loads).toBe(0);
});

test("a chunk that is never answered is given up, and a phone's lobby says so without scrolling", async ({ newPage, server }) => {
  const ada = await server.guest("Ada");
  const { code } = await openLobby([ada], { game: "territory" });
  const page = await newPage({ ...PHONE, serviceWorkers: "block" });
  await page.clock.install();
  await page.route("**/static/territory_room-*.wasm", () => undefined);
  await visitAs(page, ada, `/lobby/${code}`);
  const guide = page.getByRole("region", { name: "How to play" });
  await expect(guide).toContainText("Loading…");
  // The host's chunks must have arrived, or they would be given up too.
  await expect(page.getByLabel("Turn clock")).toBeVisible();
  await page.clock.runFor(20_000);
  await expect(button(page, "Try again")).toBeInViewport();

  await page.unrouteAll({ behavior: "ignoreErrors" });
  await button(page, "Try again").click();
  await expect(guide).toContainText("Line up three");
});

test("a missing file under /static is a 404 that nothing may cache", async ({ server }) => {
  for (const path of ["/static/app-000000000000.wasm", "/static/gone/deeper.js"]) {
    const { status, headers } = await server.client().get(path);
    expect([status, headers.get("Cache-Control")], path).toEqual([404, "no-store"]);
  }
});

test("an invite names its game before the Wasm arrives, and offers a retry if it never does", async ({ newPage, server }) => {
  const { code } = await openLobby([await server.guest("Ada")]);
  const page = await newPage({ serviceWorkers: "block" });
  const request = Promise.withResolvers<() => Promise<void>>();
  await page.route("**/static/app-*.wasm", (route) => request.resolve(() => route.abort()), { times: 1 });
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
  const files = home.text.replaceAll("{language}", "de").match(/\/static\/[\w.-]+/g)!;
  expect(files.length).toBeGreaterThan(4);
  for (const file of files) {
    expect(file).toMatch(/-[0-9a-f]{12}(\.de)?\.\w+$/);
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

test("a chunk's styles come after the site's own, even when a visit begins at its page", async ({ page }) => {
  await page.goto("/match3/editor");
  await expect(page.locator(".editor-band")).toHaveCSS("display", "grid");
  await expect(page.locator("link[rel=stylesheet]").first()).toHaveAttribute("href", /\/app-/);
});
