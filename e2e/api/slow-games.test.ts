import {
  acceptedChallenge, challenge, expect, ok, openLobby, playSudoku, PushReceiver, slowDown, startMatch, takeTurn, test,
} from "../support/index.ts";
import { accounts, guests, recorded, refused, roomOf, storedRows } from "./helpers.ts";

const SLOW = { game: "territory", turn_limit_days: 3 };

test("each turn of a slow game is told, and the list of games has one's own turns first however old they are", async ({ server }) => {
  const [ada, bo] = await guests(server, 2);
  const waiting = await acceptedChallenge(bo, ada, SLOW);
  const { match_id } = await acceptedChallenge(ada, bo, SLOW);
  for (let later = 0; later < 10; later++) await openLobby([ada]);
  expect(await ok(ada.get("/api/me/matches"))).toMatchObject([
    { match_id, your_turn: true, is_slow: true },
    { match_id: waiting.match_id, your_turn: false },
  ]);

  const [own, other] = [await ada.connect("/ws/me"), await bo.connect("/ws/me")];
  expect((await own.next("your_turn")).match_id).toBe(match_id);
  expect((await other.next("your_turn")).match_id).toBe(waiting.match_id);
  const { turn_deadline } = await takeTurn(ada, match_id);
  expect(turn_deadline - Date.now() / 1000).toBeCloseTo(3 * 86_400, -2);
  expect(await other.next("your_turn")).toMatchObject({ match_id, deadline: turn_deadline });
  expect((await own.next("their_turn")).match_id).toBe(match_id);
});

test("a slow game outlives the sweep, which does not wake it again, and nobody in it is away", async ({ startServer }) => {
  const server = await startServer({ vars: { ROOM_TTL_HOURS: 0.0003, PRESENCE_SECONDS: 0.3, CLAIM_AFTER_SECONDS: 0.3 } });
  const [ada, bo] = await guests(server, 2);
  const { matchId } = await startMatch([ada, bo], SLOW);
  const idle = await openLobby([ada]);
  await expect.poll(async () => (await server.runScheduled(), server.sql("SELECT id FROM rooms WHERE id = ?", idle.id))).toEqual([]);
  const [{ active_at }] = await server.sql("SELECT active_at FROM rooms");
  expect(active_at).toBeGreaterThan(Date.now() + 2 * 86_400_000);

  const rows = await storedRows(server, roomOf(matchId));
  await server.restart();
  await server.runScheduled();
  expect(await storedRows(server, roomOf(matchId))).toBe(rows);
  await refused(ada.post(`/api/matches/${matchId}/claim`), 409, "rival_present");
  await takeTurn(ada, matchId);
  await refused(ada.post("/api/tournaments", { name: "Slow", ...SLOW }), 422, "invalid_input");
});

test("with nobody looking, a reminder comes and then the clock ends a slow game", async ({ startServer }) => {
  using receiver = await PushReceiver.start();
  const server = await startServer({ vars: { PUSH_RECEIVER: receiver.origin } });
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  await ok(ada.put("/api/me/push", receiver.subscription("ada")));
  await ok(bo.put("/api/me/push", receiver.subscription("bo")));
  const { id } = await challenge(ada, bo, { game: "territory", turn_limit_days: 12 / 86_400 });
  await expect.poll(() => receiver.kindsFor("bo")).toEqual(["challenge"]);
  const { code, match_id } = await ok(bo.post(`/api/challenges/${id}/accept`));
  await expect.poll(() => receiver.kindsFor("ada")).toEqual(["your_turn"]);
  await expect.poll(() => server.objectSql("PersonObject", { name: ada.id }, "SELECT state ->> 'waiting' AS waiting FROM devices")).toEqual([{ waiting: "[]" }]);
  await server.restart();

  await expect.poll(() => receiver.kindsFor("ada"), { timeout: 20_000 }).toEqual(["your_turn", "turn_ending"]);
  await recorded(server, match_id);
  expect((await ok(bo.get(`/api/matches/${match_id}`))).result).toMatchObject({ reason: "time_up", winner_id: bo.id });
  const { notice, sender, ttl } = receiver.pushes.at(-1)!;
  expect(notice).toMatchObject({ name: "Bo", path: `/lobby/${code}` });
  expect(sender).toMatchObject({ key: (await ok(ada.get("/api/me/push"))).public_key, claims: { aud: receiver.origin, sub: server.url } });
  expect(ttl).toBeLessThanOrEqual(3);
});

test("a beaten time is pushed, a busy service is waited for, and a subscription that is gone is dropped", async ({ startServer }) => {
  using receiver = await PushReceiver.start();
  const server = await startServer({ vars: { PUSH_RECEIVER: receiver.origin } });
  const [ada, bo] = await accounts(server, 2);
  const endpoints = async () => (await ok(ada.get("/api/me/push"))).endpoints;
  await ok(ada.put("/api/me/push", receiver.subscription("phone")));
  const { id: run } = await ok(ada.post("/api/matches", { puzzle_id: (await ok(ada.post("/api/puzzles?difficulty=easy"))).id }));
  await playSudoku(ada, run);
  await slowDown(server, run, 5000);

  receiver.answers.push({ status: 429, headers: { "Retry-After": "2" } });
  await playSudoku(bo, (await ok(bo.post("/api/matches", { ghost_of: run }))).id);
  await expect.poll(() => receiver.kindsFor("phone")).toEqual(["time_beaten", "time_beaten"]);
  expect(receiver.pushes[1]!.at - receiver.pushes[0]!.at).toBeGreaterThanOrEqual(1990);

  receiver.answers.push({ status: 410 });
  await challenge(bo, ada);
  await expect.poll(endpoints).toEqual([]);
});

test("a subscription must be a push service's, and ends with its session", async ({ startServer }) => {
  using receiver = await PushReceiver.start();
  const server = await startServer({ vars: { PUSH_RECEIVER: receiver.origin } });
  const ada = await server.register();
  const subscription = receiver.subscription("laptop");
  for (const endpoint of ["https://push.example/x", "http://fcm.googleapis.com/x", "https://fcm.googleapis.com.example/x", "nonsense", `${subscription.endpoint}${"x".repeat(1024)}`]) {
    await refused(ada.put("/api/me/push", { ...subscription, endpoint }), 422, "invalid_input", "endpoint");
  }
  await refused(ada.put("/api/me/push", { ...subscription, keys: { ...subscription.keys, auth: "AAAA" } }), 422, "invalid_input", "keys.auth");
  await refused(ada.put("/api/me/push", { ...subscription, keys: { ...subscription.keys, p256dh: "AAAA" } }), 422, "invalid_input", "keys.p256dh");

  for (const device of "abcdef") await ok(ada.put("/api/me/push", receiver.subscription(device)));
  await ok(ada.delete("/api/me/push", { endpoint: receiver.subscription("f").endpoint }));
  expect((await ok(ada.get("/api/me/push"))).endpoints).toEqual([..."bcde"].map((device) => receiver.subscription(device).endpoint));

  const other = server.client();
  other.token = (await ok(other.post("/api/auth/login", { username: ada.username, password: ada.password }))).access_token;
  await ok(other.put("/api/me/push", subscription));
  await ok(ada.post("/api/auth/logout"));
  expect((await ok(other.get("/api/me/push"))).endpoints).toEqual([subscription.endpoint]);
});
