import { expect, ok, openLobby, test } from "../support/index.ts";
import { guests, race, refused, storedRows } from "./helpers.ts";

test.use({ serverOptions: { vars: { MAX_SPECTATOR_SOCKETS: 2, MAX_SPECTATOR_POLLS: 2, MAX_LOG_RECORDS: 20 } } });

test("a body that is too large or too deep is refused", async ({ server }) => {
  const player = await server.guest();
  await refused(player.post("/api/lobbies", { padding: "x".repeat(128 * 1024) }), 413, "too_large");
  await refused(player.post("/api/lobbies", `{"x":${"[".repeat(16)}${"]".repeat(16)}}`), 422, "invalid_json");
  await ok(player.post("/api/lobbies", `{"x":${"[".repeat(15)}${"]".repeat(15)},"padding":"${"x".repeat(127 * 1024)}"}`));

  const undeclared = new Blob(["x".repeat(200_000)]).stream();
  expect((await fetch(`${server.url}/api/auth/guest`, { method: "POST", body: undeclared, duplex: "half" })).status).toBe(413);
});

test("spectators' sockets are capped, and never crowd out a player", async ({ server }) => {
  const [player, other, stranger] = await guests(server, 3);
  const { socket: path } = await race([player, other]);
  const watching = [await stranger.connect(path), await stranger.connect(path)];
  for (const socket of watching) await socket.next("board_state");
  const surplus = await stranger.connect(path);
  expect([(await surplus.next("error")).code, (await surplus.closed).code]).toEqual(["room_crowded", 1008]);

  const tabs = [];
  for (let tab = 0; tab < 9; tab++) {
    tabs.push(await player.connect(path));
    await tabs.at(-1).next("board_state");
  }
  expect((await tabs[0].closed).reason).toContain("replaced");
  await watching[0].close();
  await (await stranger.connect(path)).next("board_state");
});

test("someone who holds every spectator's place gives up a share to the next person", async ({ server }) => {
  const [player, other, greedy, second, third] = await guests(server, 5);
  const { socket: socketPath, path, view, moves } = await race([player, other]);
  const watch = async (person) => {
    const socket = await person.connect(socketPath);
    await socket.next("board_state");
    return socket;
  };
  const [oldest, ...watching] = [await watch(greedy), await watch(greedy), await watch(second)];
  expect([(await oldest.next("error")).code, (await oldest.closed).code]).toEqual(["room_crowded", 1008]);
  for (const person of [greedy, third]) expect((await (await person.connect(socketPath)).next("error")).code).toBe("room_crowded");

  const poll = (by) => by.get(`${path}/events?after=${view.seq}&wait=25`);
  const held = [1, 2, 3].map(() => poll(greedy));
  await refused(Promise.race(held), 429, "room_crowded");
  const admitted = poll(second);
  expect((await Promise.any(held.map(ok))).events).toEqual([]);

  await ok(player.post(`${path}/moves`, moves[0]));
  expect((await ok(admitted)).events).toMatchObject([{ type: "progress" }]);
  await Promise.all([...held, ...watching.map((socket) => socket.next("progress"))]);
});

test("a crowd that never says hello does not keep a player out", async ({ server }) => {
  const [player, other, stranger] = await guests(server, 3);
  const { socket: path } = await race([player, other]);
  const crowd = await Promise.all(Array.from({ length: 610 }, () => stranger.openSocket(path)));
  await (await player.connect(path)).next("board_state");
  for (const socket of crowd) socket.cut();
});

test("spectators' waiting polls are capped, and a player's never are", async ({ server }) => {
  const [player, other, stranger] = await guests(server, 3);
  const { path, view, moves } = await race([player, other]);
  const poll = (by) => by.get(`${path}/events?after=${view.seq}&wait=25`);
  const theirs = [1, 2, 3].map(() => poll(stranger));
  const surplus = await refused(Promise.race(theirs), 429, "room_crowded");
  expect(surplus.headers.get("retry-after")).toBe("30");

  const own = Array.from({ length: 9 }, () => poll(player));
  expect((await ok(Promise.race(own))).events).toEqual([]);
  await ok(other.post(`${path}/moves`, moves[0]));
  const woken = (await Promise.all([...own, ...theirs])).filter((reply) => reply.body.events?.length === 1);
  expect(woken).toHaveLength(10);
});

test("a room's log stays short however long people fiddle", async ({ server }) => {
  const host = await server.guest();
  const { code, id } = await openLobby([host]);
  const socket = await host.connect(`/ws/lobby/${code}`);
  await socket.next("lobby");
  for (let change = 1; change <= 60; change++) await ok(host.patch(`/api/lobbies/${code}`, { countdown_s: change % 10 }));
  expect(await storedRows(server, { name: id })).toBeLessThanOrEqual(20);
  await expect.poll(() => socket.messages.length).toBe(61);

  await server.evict("RoomObject", { name: id });
  const { events } = await ok(host.get(`/api/lobbies/${code}/events?after=1`));
  expect(events).toEqual([socket.messages.at(-1)]);
});

test("a log is folded also after a wake and a resume that read only a part of it", async ({ startServer }) => {
  const server = await startServer({ vars: { MAX_LOG_RECORDS: 320 } });
  const host = await server.guest();
  const { code, id } = await openLobby([host]);
  for (let change = 1; change <= 330; change++) {
    await ok(host.patch(`/api/lobbies/${code}`, { countdown_s: change % 10 }));
    if (change !== 310) continue;
    await server.evict("RoomObject", { name: id });
    await ok(host.get(`/api/lobbies/${code}/events?after=1`));
  }
  expect(await storedRows(server, { name: id })).toBeLessThan(20);
});
