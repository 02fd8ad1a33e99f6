import { globSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { serialize } from "node:v8";
import { expect, ok, type Player, test } from "../support/index.ts";
import { accounts, guests, refused } from "./helpers.ts";

async function untilMatched(player: Player, request: object) {
  let ticket = await ok(player.post("/api/queue", request));
  while (ticket.status !== "matched") {
    ticket = await ok(ticket.status === "none" ? player.post("/api/queue", request) : player.get("/api/queue?wait=25"));
  }
  return ticket;
}

test("fifty people entering at once, each from two tabs, get one seat each", async ({ startServer }) => {
  const server = await startServer();
  const people = await guests(server, 50);
  const tickets = await Promise.all(people.map((person) => Promise.all([1, 2].map(() => untilMatched(person, { game: "territory" })))));
  for (const [first, second] of tickets) expect(second).toEqual(first);

  const lobbies = await Promise.all([...new Set(tickets.map(([ticket]) => ticket.code))].map((code) => ok(server.client().get(`/api/invites/${code}`))));
  expect(lobbies).toMatchObject(Array(25).fill({ game: "territory", status: "active", turn_limit_s: 60 }));
  expect(lobbies.flatMap((lobby) => lobby.players.map((player) => player.user_id)).sort()).toEqual(people.map((person) => person.id).sort());
  expect(await server.sql("SELECT id FROM rooms")).toHaveLength(25);
});

test("ranked pairs the close at once and the distant after a wait", async ({ server }) => {
  const [strong, first, second, third] = await accounts(server, 4);
  await server.sql("INSERT INTO ratings VALUES (?, 'match3', 1500, 1, 0, 0, 1)", strong.id);
  const request = { game: "match3", mode: "ranked" };
  for (const player of [strong, first]) expect((await ok(player.post("/api/queue", request))).status).toBe("waiting");
  expect((await untilMatched(second, request)).code).toBe((await ok(first.get("/api/queue"))).code);

  const tickets = await Promise.all([strong, third].map((player) => untilMatched(player, request)));
  expect(tickets[0]).toEqual(tickets[1]);
  expect(await ok(third.get(`/api/matches/${tickets[0].match_id}`))).toMatchObject({ mode: "ranked", game: "match3" });
});

test("a ticket can be cancelled, lapses unpolled, and is traded for a bot when nobody comes", async ({ startServer }) => {
  const server = await startServer();
  const [canceller, leaver, patient] = await guests(server, 3);
  await ok(canceller.post("/api/queue", {}));
  expect(await ok(canceller.delete("/api/queue"))).toEqual({ status: "none" });
  await ok(leaver.post("/api/queue", { game: "territory" }));
  await ok(patient.post("/api/queue", {}));
  await server.evict("QueueObject", { name: "all" });

  let ticket;
  do ticket = await ok(patient.get("/api/queue?wait=1"));
  while (ticket.status === "waiting" && !ticket.bot_offered);
  expect(ticket.bot_offered).toBe(true);
  expect(await ok(leaver.get("/api/queue"))).toEqual({ status: "none" });

  const { match_id: matchId } = await ok(patient.post("/api/queue/bot"));
  expect((await ok(patient.post(`/api/matches/${matchId}/resign`))).players[1].kind).toBe("bot");
  expect((await ok(patient.post("/api/queue", {}))).status).toBe("waiting");
});

test("the one value in which release 0.1.0 kept the queue becomes rows", async ({ startServer }) => {
  const server = await startServer();
  const pair = await guests(server, 2);
  const [ticket] = await Promise.all(pair.map((person) => untilMatched(person, { game: "territory" })));
  await server.kill();

  const entries = pair.map(({ id, username }) => ({
    player: { user: { id, username, display_name: username, kind: "guest" }, rating: 1200 },
    request: { game: "territory", mode: "casual" },
    entered_at: Date.now(),
    heard_at: Date.now(),
    stage: { matched: { code: ticket.code, match_id: ticket.match_id } },
  }));
  const [file] = globSync(`${server.data}/**/gridhall-QueueObject/*.sqlite`).filter((name) => !name.endsWith("metadata.sqlite"));
  const stored = new DatabaseSync(file);
  stored.exec("DROP TABLE tickets; CREATE TABLE IF NOT EXISTS _cf_KV (key TEXT PRIMARY KEY, value BLOB) WITHOUT ROWID");
  stored.prepare("INSERT INTO _cf_KV VALUES ('queue-1', ?)").run(serialize(JSON.stringify({ entries })));
  stored.close();
  await server.restart();

  const rows = () => server.objectSql("QueueObject", { name: "all" }, "SELECT user_id FROM tickets");
  for (const person of pair) expect(await ok(person.get("/api/queue"))).toEqual(ticket);
  expect(await rows()).toHaveLength(2);

  // The old value is gone, so it does not bring back tickets that are done with.
  await ok(pair[0].post(`/api/matches/${ticket.match_id}/resign`));
  await expect.poll(rows).toEqual([]);
  await server.evict("QueueObject", { name: "all" });
  await ok((await server.guest()).get("/api/queue"));
  expect(await rows()).toEqual([]);
});

test("bot accounts are kept out, and guests out of ranked", async ({ server }) => {
  await refused((await server.register({ bot: true })).post("/api/queue", {}), 403, "account_required");
  await refused((await server.guest()).post("/api/queue", { mode: "ranked" }), 403, "account_required");
});
