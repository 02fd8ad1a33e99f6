// Browsers withhold several features from plain HTTP anywhere but localhost, so this needs a name of its own.
import { findTestChromium } from "../../scripts/lib/chromium.ts";
import { button, finishGrid, seat } from "../browser/app.ts";
import { expect } from "../support/index.ts";
import { test } from "./fixtures.ts";

test.use({
  launchOptions: { executablePath: findTestChromium(), args: ["--no-proxy-server", "--host-resolver-rules=MAP hall.test 127.0.0.1"] },
});

test("signing in, copying a link and racing work over plain HTTP under another name", async ({ startSite, newPage }) => {
  const site = await startSite("serve");
  const account = await site.client.register();
  const baseURL = site.url.replace("127.0.0.1", "hall.test");
  const [host, friend] = [await newPage({ baseURL }), await newPage({ baseURL })];
  const { code } = (await account.post("/api/lobbies", { difficulty: "easy" })).body;

  await host.goto(`/login?next=/lobby/${code}`);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await host.getByLabel("Username").fill(account.username);
  await host.getByLabel("Password").fill(account.password!);
  await button(host, "Sign in").click();
  await expect(host).toHaveURL(`/lobby/${code}`);
  await host.reload();
  await expect(seat(host, account.username)).toContainText("You");

  await button(host, "Copy link").click();
  await expect(button(host, "Copied")).toBeVisible();
  await friend.setContent("<input>");
  await friend.getByRole("textbox").press("ControlOrMeta+V");
  await expect(friend.getByRole("textbox")).toHaveValue(`${baseURL}/lobby/${code}`);

  await friend.goto(`/lobby/${code}`);
  await button(friend, "Take a seat").click();
  await button(host, /^Start/).click();
  await finishGrid(friend);
  await expect(button(host, /Play again/)).toBeVisible();
});
