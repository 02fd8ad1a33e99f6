import {
  acceptedChallenge, challenge, expect, makeAdmin, ok, playAnyhow, playSudoku, relate, test, waitingChallenges,
} from "../support/index.ts";
import { accounts, guests, refused } from "./helpers.ts";

test("a challenge waits for its recipient, and accepting it starts a match that both hear of", async ({ server }) => {
  const [ada, bo, stranger] = await guests(server, 3);
  const { id } = await challenge(ada, bo, { game: "territory", turn_limit_s: 30 });
  const page = await ok(bo.get("/api/me/events"));
  expect(page.events).toMatchObject([{ type: "challenge", id, from: { id: ada.id }, pace: "live", settings: { turn_limit_s: 30 } }]);
  const sockets = [await ada.connect("/ws/me"), await bo.connect(`/ws/me?user=${bo.id}`)];
  expect(await Promise.all(sockets.map((socket) => socket.next()))).toMatchObject([{ type: "challenge_sent", id }, { type: "challenge", id }]);

  for (const other of [ada, stranger]) await refused(other.post(`/api/challenges/${id}/accept`), 404, "not_found");
  const polled = ok(bo.get(`/api/me/events?after=${page.seq}&wait=25`));
  const { code, match_id } = await ok(bo.post(`/api/challenges/${id}/accept`));
  for (const socket of sockets) expect(await socket.next("match_start")).toMatchObject({ code, match_id });
  expect((await polled).events.map(({ type }: any) => type)).not.toContain("challenge");
  expect((await ok(ada.get(`/api/matches/${match_id}`))).your_seat).toBe(1);

  await server.evict("PersonObject", { name: bo.id });
  expect((await ok(bo.get(`/api/me/events?after=${page.seq}`))).events).toMatchObject([{ type: "match_start", match_id }]);
  await ok(ada.post(`/api/matches/${match_id}/resign`));
  for (const socket of sockets) await socket.next("match_over");
  expect((await ok(bo.get("/api/me/events"))).events).toEqual([]);
  await expect.poll(() => server.sql("SELECT id FROM challenges WHERE id = ?", id)).toEqual([]);
});

test("accepting, cancelling, declining and expiry exclude one another", async ({ startServer }) => {
  const server = await startServer();
  const [ada, bo] = await guests(server, 2);
  let accepted = 0;
  for (let round = 0; round < 9; round++) {
    const path = `/api/challenges/${(await challenge(ada, bo)).id}`;
    const tries = [() => bo.post(`${path}/accept`), () => ada.delete(path), () => bo.post(`${path}/decline`), () => bo.post(`${path}/accept`)];
    const replies = await Promise.all([...tries.slice(round % 3), ...tries.slice(0, round % 3)].map((send) => send()));
    expect(replies.filter(({ status }) => status < 300)).toHaveLength(1);
    accepted += replies.filter(({ status }) => status === 200).length;
  }
  expect(await server.sql("SELECT id FROM rooms")).toHaveLength(accepted);

  await server.restart({ vars: { CHALLENGE_MINUTES: 0.02 } });
  const { id } = await challenge(ada, bo);
  await waitingChallenges(bo, 0);
  await refused(bo.post(`/api/challenges/${id}/accept`), 404, "not_found");
  await server.runScheduled();
  expect(await server.sql("SELECT id FROM challenges WHERE id = ?", id)).toEqual([]);
});

test("a challenge that cannot be played is refused with its cause", async ({ server }) => {
  const [[ada, bo], guest] = [await accounts(server, 2), await server.guest()];
  const send = (fields: object) => ada.post("/api/challenges", { to: bo.username, ...fields });
  await refused(send({ to: undefined }), 422, "invalid_input", "to");
  await refused(send({ to: ada.username.toUpperCase() }), 422, "invalid_input", "to");
  await refused(send({ to: "nobody" }), 404, "not_found");
  await refused(send({ to: guest.username, mode: "ranked" }), 403, "account_required");
  await refused(send({ game: "territory", ghost: true }), 422, "invalid_input", "ghost");
  await refused(send({ mode: "ranked", ghost: true }), 422, "invalid_input", "ghost");
  await refused(send({ game: "territory", turn_limit_days: 8 }), 422, "invalid_input", "turn_limit_days");
  expect(await ok(bo.get("/api/challenges"))).toEqual([]);
});

test("a person chooses who may challenge them, and challenges are limited", async ({ startServer }) => {
  const server = await startServer({ vars: { LIMIT_ACCOUNT_CHALLENGES: "11/600" } });
  const [ada, bo, cy] = await guests(server, 3);
  const send = (to = bo) => ada.post("/api/challenges", { to: to.username });
  expect(await ok(bo.put("/api/me/preferences", { challengers: "followed" }))).toEqual({ lends_ghosts: true, challengers: "followed" });
  await refused(send(), 403, "challenges_closed");
  await relate(bo, ada, "following");
  for (let sent = 0; sent < 10; sent++) await ok(send());
  await refused(send(), 429, "rate_limited");
  await ok(bo.put("/api/me/preferences", { challengers: "nobody" }));
  await refused(send(), 403, "challenges_closed");
  await ok(send(cy));
  await refused(send(cy), 429, "rate_limited");
});

for (const game of ["sudoku", "match3"]) {
  test(`a ${game} challenge is played at different times, against the sender's ghost`, async ({ server }) => {
    const [ada, bo] = await guests(server, 2);
    const play = game === "sudoku" ? playSudoku : playAnyhow;
    await relate(ada, bo, "following");
    const { id, match_id: run } = await challenge(ada, bo, { game, difficulty: "easy", ghost: true });
    await refused(bo.post(`/api/challenges/${id}/accept`), 404, "not_found");
    await play(ada, run);
    expect(await waitingChallenges(bo, 1)).toMatchObject([{ id, pace: "ghost", match_id: null }]);
    await refused(bo.get(`/api/matches/${run}/replay`), 409, "still_counts");
    await refused(bo.post("/api/matches", { ghost_of: run }), 409, "still_counts");
    expect((await ok(ada.get(`/api/daily?game=${game}`))).attempt ?? null).toBeNull();

    const socket = await ada.connect("/ws/me");
    await socket.next("ready");
    const { match_id: race, code } = await ok(bo.post(`/api/challenges/${id}/accept`));
    expect([code, (await ok(bo.get(`/api/matches/${race}`))).players[1].user_id]).toEqual([null, `ghost-${ada.id}`]);
    await refused(bo.get(`/api/matches/${run}/replay`), 409, "still_counts");
    await ok(bo.post(`/api/matches/${race}/resign`));
    expect(await socket.next("ghost_raced")).toMatchObject({ match_id: race, racer: { id: bo.id }, is_beaten: false });
    await ok(bo.get(`/api/matches/${run}/replay`));
    await ok(bo.post(`/api/matches/${(await ok(bo.post("/api/matches", { ghost_of: run }))).id}/resign`));
    expect(await ok(ada.get("/api/me/rivals"))).toMatchObject([{ wins: 1, losses: 0 }]);
    expect(await ok(bo.get(`/api/me/rivals/${ada.username}`))).toMatchObject({ wins: 0, losses: 1, relation: "none" });
  });
}

test("giving up the run withdraws a challenge by ghost", async ({ server }) => {
  const [ada, bo] = await guests(server, 2);
  const { id, match_id } = await challenge(ada, bo, { ghost: true });
  await ok(ada.post(`/api/matches/${match_id}/resign`));
  await expect.poll(() => server.sql("SELECT id FROM challenges WHERE id = ?", id)).toEqual([]);
});

test("a ranked pair by challenge is one rated meeting", async ({ server }) => {
  const [ada, bo] = await accounts(server, 2);
  const { match_id } = await acceptedChallenge(ada, bo, { game: "territory", mode: "ranked", games: 2 });
  const [first] = await Promise.all([ada, bo].map((player) => playAnyhow(player, match_id)));
  await ok(ada.post(`/api/matches/${first.result.next_match_id}/resign`));
  await expect.poll(() => ok(bo.get(`/api/me/rivals/${ada.username}`))).toMatchObject({ wins: 1, losses: 0, draws: 0 });
  expect((await ok(bo.get(`/api/users/${bo.username}?game=territory`))).elo_rating).toBe(1216);
});

test("challenges follow a guest who signs in, and go with a ban", async ({ server }) => {
  const [[guest, ada], account] = [await guests(server, 2), await server.register()];
  await relate(ada, guest, "following");
  await challenge(ada, guest);
  await ok(guest.post("/api/auth/login", { username: account.username, password: account.password }));
  const [{ id }] = await waitingChallenges(account, 1);
  expect((await ok(ada.get("/api/me/relations"))).following).toMatchObject([{ id: account.id }]);
  await ok((await makeAdmin(await server.register())).post("/api/admin/actions", { action: "ban", user_id: ada.id }));
  await refused(account.post(`/api/challenges/${id}/accept`), 404, "not_found");
});

test("the own channel is its owner's alone, answers pings, and ends with the session", async ({ server }) => {
  const [ada, bo] = await accounts(server, 2);
  const intruder = await bo.connect(`/ws/me?user=${ada.id}`);
  expect([(await intruder.next()).code, (await intruder.closed).code]).toEqual(["invalid_token", 1008]);
  expect((await (await bo.connect("/ws/me?user=nobody")).next()).code).toBe("not_found");
  const stranger = await server.client().openSocket("/ws/me");
  stranger.send({ token: "forged" });
  expect([(await stranger.next()).code, (await stranger.closed).code]).toEqual(["invalid_token", 1008]);

  const sockets = [await ada.connect("/ws/me"), await ada.connect(`/ws/me?user=${ada.id}`)];
  for (const socket of sockets) {
    await socket.next("ready");
    for (const message of ["ping", { type: "move" }, { type: "sync" }]) socket.send(message);
    await socket.next((message) => message === "pong");
    expect((await socket.next("error")).field).toBe("type");
    await socket.next("ready");
  }
  await ok(ada.post("/api/auth/logout"));
  for (const socket of sockets) expect((await socket.closed).code).toBe(1008);
});
