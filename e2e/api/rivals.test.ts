import { challenge, expect, ok, openLobby, relate, startMatch, test } from "../support/index.ts";
import { guests, refused, storedRows } from "./helpers.ts";

test("those whom one follows show with the record, and as online while their channel is open", async ({ server }) => {
  const [ada, bo, cy] = await guests(server, 3);
  for (const other of [bo, cy]) await relate(ada, other, "following");
  await refused(ada.put(`/api/me/relations/${ada.username}`, { relation: "following" }), 422, "invalid_input", "username");
  for (const loser of [bo, bo, ada]) await ok(loser.post(`/api/matches/${(await startMatch([ada, bo])).matchId}/resign`));
  const socket = await bo.connect(`/ws/me?user=${bo.id}`);
  await socket.next("ready");
  await server.evict("PersonObject", { name: bo.id });
  await expect.poll(() => ok(ada.get("/api/me/rivals"))).toMatchObject([
    { user: { id: bo.id }, online: true, wins: 2, losses: 1, draws: 0 },
    { user: { id: cy.id }, online: false, wins: 0, losses: 0 },
  ]);
  await socket.close();
  await ok(cy.get("/api/me/events"));
  await server.evict("PersonObject", { name: cy.id });
  await expect.poll(() => ok(ada.get("/api/me/rivals"))).toMatchObject([{ user: { id: cy.id }, online: true }, { online: false }]);

  await relate(cy, ada, "blocked");
  expect((await ok(ada.get(`/api/me/rivals/${cy.username}`))).online).toBe(false);
  await ok(cy.delete("/api/me"));
  expect((await ok(ada.get("/api/me/data"))).relations.following).toMatchObject([{ id: bo.id }]);
});

test("a block ends the challenges between two people, and refuses new ones both ways", async ({ server }) => {
  const [ada, bo] = await guests(server, 2);
  await challenge(ada, bo);
  await challenge(bo, ada);
  await relate(ada, bo, "blocked");
  expect(await ok(bo.get("/api/challenges"))).toEqual([]);
  for (const [from, to] of [[ada, bo], [bo, ada]]) await refused(from.post("/api/challenges", { to: to.username }), 403, "challenges_closed");
  await relate(ada, bo, "none");
  await challenge(bo, ada);
});

test("quick match and Play now keep blocked people apart, also when the block comes during the wait", async ({ startServer }) => {
  const server = await startServer();
  const [ada, bo, cy] = await guests(server, 3);
  await ok(ada.post("/api/queue"));
  await relate(ada, bo, "blocked");
  expect((await ok(bo.post("/api/play"))).code).toBeNull();
  expect((await ok(bo.post("/api/queue"))).status).toBe("waiting");
  expect((await ok(ada.get("/api/queue"))).status).toBe("waiting");
  expect((await ok(cy.post("/api/queue"))).status).toBe("matched");
});

test("a phrase reaches sockets and polls once, writes no row, and does not cross a block", async ({ server }) => {
  const [ada, bo, cy, watcher] = await guests(server, 4);
  const { code, id } = await openLobby([ada, bo, cy]);
  const [path, say] = [`/api/lobbies/${code}`, (player = ada, phrase = "hello") => player.post(`/api/lobbies/${code}/phrases`, { phrase })];
  await relate(cy, ada, "blocked");
  const [heard, blocked] = [await bo.connect(`/ws/lobby/${code}`), await cy.connect(`/ws/lobby/${code}`)];
  for (const socket of [heard, blocked]) await socket.next("lobby");
  const { seq } = await ok(watcher.get(`${path}/events`));
  const rows = await storedRows(server, { name: id });

  const polled = ok(watcher.get(`${path}/events?after=${seq}&wait=25`));
  await ok(say());
  const phrase = { type: "phrase", user_id: ada.id, phrase: "hello", seq };
  expect([await heard.next("phrase"), (await polled).events]).toEqual([phrase, [phrase]]);
  for (const poller of [watcher, cy]) expect((await ok(poller.get(`${path}/events?after=${seq}`))).events).toEqual([]);
  await ok(say(bo, "thanks"));
  expect((await blocked.next("phrase")).user_id).toBe(bo.id);
  expect(await storedRows(server, { name: id })).toBe(rows);

  await refused(say(ada, "Anything I like"), 422, "invalid_input", "phrase");
  await refused(say(watcher), 403, "not_seated");
  const statuses = await Promise.all([1, 2, 3, 4, 5].map(async () => (await say(cy)).status));
  expect(statuses.sort()).toEqual([204, 204, 204, 204, 429]);
});
