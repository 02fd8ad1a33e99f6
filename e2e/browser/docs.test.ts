import { expect, ok, test } from "../support/index.ts";
import { axeViolations } from "./axe.ts";

test("the API page has the guide and every operation, from the site's own files alone", async ({ page, server }) => {
  const faults: string[] = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => !request.url().startsWith(server.url) && faults.push(request.url()));
  const response = await page.goto("/docs");
  expect(response!.headers()["content-security-policy"]).toContain("default-src 'none'");

  await expect(page.getByRole("heading", { name: "By socket" })).toBeVisible();
  await expect(page.locator("pre").first()).toContainText(`SITE=${server.url} `);
  const { paths } = await ok(server.client().get("/api/openapi.json"));
  const operations = Object.values<object>(paths).flatMap((methods) => Object.values(methods));
  await expect(page.locator("summary .verb")).toHaveCount(operations.length);
  const deadLinks = await page.evaluate(() =>
    [...document.querySelectorAll<HTMLAnchorElement>("a[href^='#']")].map(({ hash }) => hash).filter((hash) => !document.querySelector(hash)),
  );
  expect(deadLinks).toEqual([]);
  expect(faults).toEqual([]);

  for (const name of ["polling_bot.py", "socket_bot.ts"]) {
    const href = await page.getByRole("link", { name }).evaluate((link: HTMLAnchorElement) => link.pathname);
    expect(await ok(server.client().get(href))).toContain("Your strategy goes here");
  }
});

test("the API page opens inside the app, after a retry if it must, and Back leaves it", async ({ newPage }) => {
  const page = await newPage({ serviceWorkers: "block" });
  await page.goto("/");
  let loads = 0;
  page.on("load", () => loads++);
  await page.route("**/static/docs-*", (route) => route.abort());
  await page.getByRole("link", { name: "API for bots" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");

  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page).toHaveTitle("API for bots · Gridhall");
  await page.getByRole("navigation", { name: "On this page" }).getByRole("link", { name: "Error codes" }).click();
  await expect(page.getByRole("heading", { name: "Error codes" })).toBeInViewport();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "API for bots" })).toBeInViewport();
  await page.goBack();
  await expect(page.getByRole("button", { name: "Create a room" }).first()).toBeVisible();
  await expect(page.locator(".docs")).toHaveCount(0);
  expect(loads).toBe(0);
});

test("the guide names only routes that exist", async ({ page, server }) => {
  await page.goto("/docs");
  const { paths } = await ok(server.client().get("/api/openapi.json"));
  const routes = [...(await page.locator(".guide").innerText()).matchAll(/(GET|POST|PUT|PATCH|DELETE) (\/[\w/{}-]+)/g)];
  expect(routes.length).toBeGreaterThan(20);
  expect(routes.filter(([, method, path]) => !paths[path!]?.[method!.toLowerCase()]).map(String)).toEqual([]);
});

test("a link opens an operation, and its links lead to messages and error codes", async ({ page }) => {
  await page.goto("/docs#connectMatch");
  const socket = page.locator("#connectMatch");
  await expect(socket.getByText("First message", { exact: true })).toBeInViewport();
  for (let visit = 0; visit < 2; visit++) {
    await socket.getByRole("link", { name: "MoveMessage" }).click();
    await expect(page.locator("#schema-MoveMessage").getByText("integer, 0–80")).toBeInViewport();
    await page.keyboard.press("Enter");
    await expect(page.locator("#schema-MoveMessage")).not.toHaveAttribute("open");
  }
  await socket.getByRole("link", { name: "rate_limited" }).click();
  await expect(page.getByText("rate_limited 429")).toBeInViewport();
});

test("the guide stays readable when the reference cannot load, and a retry brings it", async ({ page }) => {
  await page.route("**/openapi.json", (route) => route.abort(), { times: 1 });
  await page.goto("/docs");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(page.getByRole("heading", { name: "Getting started" })).toBeVisible();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("#playMove")).toBeVisible();
});

for (const [colorScheme, width] of [["light", 360], ["dark", 1280]] as const) {
  test(`the API page fits ${width} px and is clean under axe in the ${colorScheme} theme`, async ({ newPage }) => {
    test.slow();
    const page = await newPage({ colorScheme, viewport: { width, height: 800 } });
    await page.goto("/docs");
    for (const id of ["playMove", "connectLobby", "listMatches", "schema-EndReason"]) await page.locator(`#${id} summary`).click();
    expect(await axeViolations(page)).toEqual([]);
    await page.locator("details").evaluateAll((entries) => entries.forEach((entry) => entry.setAttribute("open", "")));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
