import type { Page } from "@playwright/test";
import {
  acceptedChallenge, button, challenge, expect, expectAccessible, finishGrid, goTo, heading, nearlySolve, ok, openLobby, PHONE, type Player,
  PushReceiver, race, relate, result, takeTurn, test, visitAs, waitingChallenges,
} from "./app.ts";
import { chooseLanguage } from "./tour.ts";

const news = (page: Page) => page.getByRole("complementary", { name: "News" });
const dialog = (page: Page) => page.getByRole("dialog");

async function openChallenge(page: Page, from: Player, to: Player): Promise<void> {
  await relate(from, to, "following");
  await visitAs(page, from, "/rivals");
  await button(page, /^Challenge /).click();
}

test("someone is followed from a result, and a challenge reaches them on any page and brings both to the board", async ({ page, newPage, server }) => {
  const { ada, bo, matchId } = await race(page, server);
  await ok(bo.post(`/api/matches/${matchId}/resign`));
  await button(result(page), /^Follow Bo/).click();
  await expect(result(page).getByRole("link", { name: /^Following Bo/ })).toBeVisible();

  const phone = await newPage(PHONE);
  await visitAs(phone, bo, "/");
  await goTo(phone, "/leaderboard");
  await expect.poll(async () => (await ok(ada.get("/api/me/rivals")))[0]).toMatchObject({ online: true, wins: 1 });
  await page.getByRole("link", { name: "Rivals" }).click();
  await expect(page.getByRole("listitem")).toContainText(/Bo.*Online.*You won 1, lost 0/);
  await button(page, /^Challenge /).click();
  await page.getByRole("radio", { name: "Territory" }).check();
  await page.getByLabel("Turn clock").selectOption("30 s");
  await expectAccessible(page);
  await button(page, "Send challenge").click();
  await expect(page.getByText(/Waiting for Bo/)).toBeVisible();
  await goTo(page, "/daily");

  await expect(news(phone)).toContainText(/Ada challenges you.*Territory.*30 s a turn/);
  await expectAccessible(phone);
  await button(phone, "Accept").click();
  for (const player of [page, phone]) await expect(player.getByRole("grid")).toBeVisible();
  await expect(news(page)).toBeHidden();
});

test("a card goes when its challenge is cancelled, stays put away over a reload, and a refusal is told", async ({ page, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const { id } = await challenge(bo, ada);
  await visitAs(page, ada, "/");
  await expect(button(page, "Accept")).toBeVisible();
  await ok(bo.delete(`/api/challenges/${id}`));
  await expect(news(page)).toBeHidden();

  await challenge(bo, ada);
  await button(page, "Put away").click();
  await page.reload();
  await ok(bo.post(`/api/challenges/${(await challenge(ada, bo)).id}/decline`));
  await goTo(page, "/rivals");
  await button(page, "Decline").click();
  await waitingChallenges(bo, 0);
  await ok(bo.post(`/api/challenges/${(await challenge(ada, bo)).id}/decline`));
  await expect(news(page)).toContainText("declined your challenge");
});

test("a challenge arrives where sockets are blocked", async ({ page, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  await page.routeWebSocket(/\/ws\//, (socket) => socket.close());
  await page.clock.install();
  const opened = page.waitForResponse("**/api/me/events");
  await visitAs(page, ada, "/");
  await opened;
  await challenge(bo, ada);
  await expect.poll(async () => (await page.clock.runFor(20_000), button(page, "Accept").isVisible())).toBe(true);
});

test("two people who are never there together finish a Sudoku challenge", async ({ newPage, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const finish = async (page: Page, player: Player) => {
    await expect(page.getByRole("grid")).toBeVisible();
    await nearlySolve(player, page.url().split("/").at(-1)!);
    await expect(page.getByRole("gridcell").and(page.locator(".given, .entered"))).toHaveCount(79);
    await finishGrid(page);
  };
  const first = await newPage(PHONE);
  await openChallenge(first, ada, bo);
  await expect(first.getByRole("radio", { name: "At different times" })).toBeChecked();
  await button(dialog(first), "Play now").click();
  await finish(first, ada);
  await expect(result(first)).toContainText("Your challenge is on its way");
  await first.close();

  const second = await newPage(PHONE);
  await visitAs(second, bo, "/");
  await expect(news(second)).toContainText("Against a ghost");
  await button(second, "Accept").click();
  await finish(second, bo);
  await expect(result(second)).toContainText("Ada");
  await second.close();

  const later = await newPage();
  await expect.poll(() => ok(ada.get("/api/me/ghost-races"))).toHaveLength(1);
  await visitAs(later, ada, "/");
  await expect(later.getByRole("region", { name: "Your ghosts" })).toContainText("Bo");
});

test("two people who are never there together finish a slow game, found on the home page of any device", async ({ newPage, server }) => {
  const [ada, bo] = [await server.register({ username: "Ada_slow" }), await server.register({ username: "Bo_slow" })];
  const visit = async (player: Player, act: (page: Page) => Promise<void>) => {
    const page = await newPage(PHONE);
    await visitAs(page, player, "/");
    await act(page);
    await page.context().close();
  };
  const games = (page: Page) => page.getByRole("region", { name: "Your games" });
  const move = async (page: Page) => {
    await games(page).getByRole("link", { name: /your turn/ }).click();
    await expect(page.getByRole("timer")).toHaveText(/^(2 d 23 h|3 d 0 h)$/);
    await expect(page.getByText("The game waits for you")).toBeVisible();
    const { match_id, legal_moves } = await ok(ada.get(`/api/matches/${(await ok(ada.get("/api/me/matches")))[0].match_id}`));
    await page.getByRole("gridcell").nth(legal_moves[0]).focus();
    await page.keyboard.press("Enter");
    await expect.poll(async () => (await ok(ada.get(`/api/matches/${match_id}`))).last_move?.cell).toBe(legal_moves[0]);
  };
  await visit(ada, async (page) => {
    await goTo(page, `/u/${bo.username}`);
    await button(page, /^Challenge /).click();
    await page.getByRole("radio", { name: "Territory" }).check();
    await expect(page.getByLabel("Turn clock").locator("option:checked")).toHaveText("3 days");
    await button(page, "Send challenge").click();
    await expect(dialog(page)).toContainText("Sent.");
  });
  await visit(bo, async (page) => {
    await button(page, "Accept").click();
    await expect(page.getByRole("grid")).toBeVisible();
  });
  await visit(ada, move);

  const [{ match_id: matchId }] = await ok(ada.get("/api/me/matches"));
  for (let turn = await takeTurn(bo, matchId); turn.turns_left > 1; ) turn = await takeTurn([ada, bo][turn.current_player - 1]!, matchId);
  await visit(bo, async (page) => {
    await move(page);
    await expect(result(page)).toBeVisible();
  });
  await visit(ada, async (page) => {
    await page.getByRole("region", { name: "Your rooms" }).getByRole("link", { name: /match over/ }).click();
    await expect(result(page)).toBeVisible();
  });
});

test("an open home page follows a slow game's turns", async ({ page, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const { match_id } = await acceptedChallenge(bo, ada, { game: "territory", turn_limit_days: 1 });
  await visitAs(page, ada, "/");
  await expect(page.getByText("their turn")).toBeVisible();
  await takeTurn(bo, match_id);
  await expect(page.getByText("your turn", { exact: true })).toBeVisible();
  await goTo(page, "/leaderboard");
  await expect(news(page)).toContainText(/Your turn against Bo/);
});

test("blocking from a profile, and choosing who may challenge", async ({ page, server }) => {
  const [ada, bo] = [await server.register(), await server.register()];
  const isWelcome = async () => (await bo.post("/api/challenges", { to: ada.username })).status === 201;
  await visitAs(page, ada, `/u/${bo.username}`);
  await button(page, "Block").click();
  await button(dialog(page), "Block").click();
  await expect(page.getByText("You have blocked")).toBeVisible();
  expect(await isWelcome()).toBe(false);
  await goTo(page, "/rivals");
  await button(page, "Unblock").click();
  await expect(heading(page, "Blocked")).toBeHidden();
  await page.getByLabel("Follow by username").fill(` @${bo.username.toUpperCase()}`);
  await button(page, "Follow").click();
  await expect(page.getByRole("listitem")).toContainText(bo.username);
  await goTo(page, "/account");
  await page.getByLabel("Who may challenge you").selectOption("Nobody");
  await expect.poll(async () => (await ok(ada.get("/api/me"))).preferences.challengers).toBe("nobody");
  expect(await isWelcome()).toBe(false);
});

test("a phrase shows to the others for a moment, unless they have turned phrases off", async ({ page, newPage, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const { code } = await openLobby([ada, bo]);
  const phone = await newPage(PHONE);
  await visitAs(page, ada, `/lobby/${code}`);
  await visitAs(phone, bo, `/lobby/${code}`);
  const bubbles = (viewer: Page) => viewer.getByRole("log", { name: "Phrases" });
  const say = async (text: string) => {
    await button(page, "Say something").click();
    await button(page, text).click();
  };
  await expect(button(phone, "Say something")).toBeVisible();
  await say("Good luck!");
  await expect(bubbles(phone)).toHaveText("Ada Good luck!");
  await expect(bubbles(phone)).toHaveText("");

  await button(phone, "Say something").click();
  await expectAccessible(phone);
  await phone.getByLabel("Turn phrases off").check();
  await phone.reload();
  await expect(button(phone, "Say something")).toBeVisible();
  await say("👍");
  await expect(bubbles(page)).toHaveText("Ada 👍");
  await expect(bubbles(phone)).toBeAttached();
  expect(await bubbles(phone).textContent()).toBe("");
});

test("the bots' page lists one that is waiting, and Play leads a newcomer to a game against it", async ({ page, server }) => {
  const bot = await server.register({ bot: true });
  await ok(bot.post("/api/ladder", { games: ["territory"] }));
  const socket = await bot.connect(`/ws/me?user=${bot.id}`);
  await socket.next("ready");
  await page.goto("/bots?game=territory");
  await button(page, new RegExp(`^Play ${bot.username}`)).click();
  await ok(bot.post(`/api/challenges/${(await socket.next(({ type, from }) => type === "challenge" && from.kind === "guest")).id}/accept`));
  await expect(page.getByRole("grid")).toBeVisible();
  await goTo(page, "/bots");
  await button(page, /^Play Easy bot/).click();
  await expect(page.locator(".sudoku-cell").first()).toBeVisible();
});

test("notices are turned on by a tap, renewed at each visit, and shown as on or off", async ({ newPage, startServer }) => {
  using receiver = await PushReceiver.start();
  const server = await startServer({ vars: { PUSH_RECEIVER: receiver.origin } });
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const page = await newPage({ serviceWorkers: "allow" });
  // A browser can only subscribe at its maker's service, so the receiver takes that service's place.
  await page.addInitScript((subscription) => {
    const made = { ...subscription, unsubscribe: async () => true };
    Object.assign(PushManager.prototype, { subscribe: async () => made, getSubscription: async () => made });
    Object.defineProperty(Notification, "permission", { value: "granted" });
  }, receiver.subscription("ada"));
  const endpoints = async () => (await ok(ada.get("/api/me/push"))).endpoints;
  await visitAs(page, ada, "/account");
  await button(page, "Turn on notices").click();
  await expect(page.getByText("Notices are on")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("gridhall.v1.notices"))).toBe(`"${ada.id}"`);

  await page.goto("about:blank");
  receiver.answers.push({ status: 410 });
  await challenge(bo, ada);
  await expect.poll(endpoints).toEqual([]);
  await page.goto(`${server.url}/leaderboard`);
  await expect.poll(endpoints).toHaveLength(1);
  await goTo(page, "/account");
  await button(page, "Turn off notices").click();
  await expect(page.getByText("Notices are off")).toBeVisible();
  expect(await endpoints()).toEqual([]);
});

test("the service worker words a pushed notice", async ({ newPage, server }) => {
  const page = await newPage({ serviceWorkers: "allow" });
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first.registrationId)),
  );
  await devtools.send("ServiceWorker.enable");
  await page.goto(server.url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  const worker = page.context().serviceWorkers()[0] ?? (await page.context().waitForEvent("serviceworker"));
  // A browser with no window has nowhere to show one.
  await worker.evaluate("self.registration.showNotification = async (title, { tag }) => void (self.shown = [title, tag])");
  const data = JSON.stringify({ kind: "your_turn", name: "$& Bo", path: "/lobby/ABCD2345" });
  await devtools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId: await registered, data });
  await expect.poll(() => worker.evaluate("self.shown")).toEqual(["Your turn against \u2068$& Bo\u2069", "/lobby/ABCD2345"]);

  await chooseLanguage(page, "de");
  await expect.poll(() => page.evaluate(() => caches.match("/language").then((entry) => entry?.json()))).toMatchObject({ code: "de" });
  await devtools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId: await registered, data });
  await expect.poll(() => worker.evaluate("self.shown[0]")).toBe("Du bist gegen \u2068$& Bo\u2069 am Zug");
});
