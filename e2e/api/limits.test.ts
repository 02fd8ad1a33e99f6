import { readdirSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { type Client, expect, freshAddress, freshName, ok, openLobby, type Player, playSudoku, type Reply, type Server, test } from "../support/index.ts";
import { guests, login, race, recorded, refused } from "./helpers.ts";

const blocks = async (server: Server) => (await (await server.kv()).list()).keys.map((key) => key.name);

async function limited(pending: Reply | Promise<Reply>): Promise<number> {
  const reply = await refused(pending, 429, "rate_limited");
  expect(reply.headers.get("retry-after")).toBe(String(reply.body.retry_after));
  return reply.body.retry_after;
}

/** Each makes one more use of a rule's allowance, from `client`'s address or as `user`. */
const USES: Record<string, (client: Client, user: Player) => Promise<Reply>> = {
  LIMIT_GUESTS: (client) => client.post("/api/auth/guest"),
  LIMIT_SIGN_UPS: (client) => client.post("/api/auth/register", { username: freshName(), email: `${freshName()}@example.com`, password: "long enough" }),
  LIMIT_SIGN_INS: (client) => client.post("/api/auth/login", { username: freshName(), password: "long enough" }),
  LIMIT_WRONG_PASSWORDS: (client, user) => client.post("/api/auth/login", { username: user.username, password: "a guess" }),
  LIMIT_ACCOUNT_WRONG_PASSWORDS: (client, user) => client.post("/api/auth/login", { username: user.username, password: "a guess" }),
  LIMIT_ROOMS: (client) => client.post("/api/game", { roomId: freshName() }),
  LIMIT_ACCOUNT_ROOMS: (_, user) => user.post("/api/lobbies", {}, { "CF-Connecting-IP": freshAddress() }),
  LIMIT_PUZZLES: (_, user) => user.post("/api/puzzles"),
  LIMIT_ACCOUNT_PUZZLES: (_, user) => user.post("/api/puzzles", {}, { "CF-Connecting-IP": freshAddress() }),
  LIMIT_CODE_GUESSES: (client) => client.get("/api/invites/NOSUCH22"),
};

for (const [rule, use] of Object.entries(USES)) {
  test(`${rule} trips, is kept in KV, and recovers when it said it would`, async ({ startServer }) => {
    const server = await startServer({ vars: { [rule]: "2/4" } });
    const [client, user] = [server.client(), await server.register()];
    if (rule.endsWith("WRONG_PASSWORDS")) await ok(login(server, user.username, user.password));
    const replies = await Promise.all([1, 2, 3, 4].map(() => use(client, user)));
    const refusals = replies.filter((reply) => reply.status === 429);
    // The account's rule lets an address's first try through, whichever of the four that is.
    expect(rule === "LIMIT_ACCOUNT_WRONG_PASSWORDS" ? [1, 2] : [2]).toContain(refusals.length);
    const retryAt = Date.now() + 1000 * (await limited(refusals[0]));
    expect(await blocks(server)).toEqual([expect.stringContaining(`${rule}:`)]);
    expect(server.logs.filter((line) => line.includes("limit_tripped"))).toHaveLength(1);

    await expect.poll(() => Date.now(), { intervals: [20] }).toBeGreaterThanOrEqual(retryAt);
    expect((await use(client, user)).status).not.toBe(429);
  });
}

test("strangers cannot lock an owner out, from one address or many", async ({ startServer }) => {
  const server = await startServer({ vars: { LIMIT_WRONG_PASSWORDS: "3/600", LIMIT_ACCOUNT_WRONG_PASSWORDS: "4/600" } });
  const owner = await server.register();
  const guess = (address: string, password = "a guess") => login(server, owner.username.toUpperCase(), password, address);
  const [first, second] = [freshAddress(), freshAddress()];
  for (const address of [first, first, first, second]) await refused(guess(address), 401, "bad_credentials");
  await limited(guess(first, owner.password));
  await limited(guess(second));
  for (let tries = 0; tries < 4; tries++) await ok(guess(owner.address, owner.password));
});

test("IPv6 counts by /64", async ({ startServer }) => {
  const server = await startServer({ vars: { LIMIT_GUESTS: "1/600" } });
  await server.client("2001:db8:0:1::1").guest();
  await limited(server.client("2001:db8:0:1:ffff::2").post("/api/auth/guest"));
  await server.client("2001:db8:0:2::1").guest();
});

test("a guesser is not told of right codes, while a player behind the same address keeps their room", async ({ startServer }) => {
  const server = await startServer({ vars: { LIMIT_CODE_GUESSES: "1/600" } });
  const player = await server.guest();
  const [{ code }, guesser] = [await openLobby([player]), await server.client(player.address).guest()];
  await refused(guesser.post("/api/lobbies/NOSUCH22/join"), 404, "not_found");
  await limited(guesser.post(`/api/lobbies/${code}/join`));
  expect((await guesser.get(`/lobby/${code}`)).text).not.toContain("invites you");
  await ok(player.get(`/api/lobbies/${code}`));
});

for (const binding of ["ADDRESS_LIMIT", "ACCOUNT_LIMIT"]) {
  test(`${binding} trips and recovers, and never refuses a legal move`, async ({ startServer }) => {
    const server = await startServer({ limits: { [binding]: { limit: 8, period: 10 } } });
    const players = await guests(server, 2);
    const { path, moves } = await race(players);
    const statusOf = async (pending) => (await pending).status;
    await expect.poll(() => statusOf(players[0].get(path)), { intervals: [0] }).toBe(429);
    await expect.poll(() => statusOf(players[0].post(`${path}/moves`, {})), { intervals: [0] }).toBe(429);
    for (const move of moves.slice(0, 20)) await ok(players[0].post(`${path}/moves`, move));
    await ok(players[1].get(path));
    await expect.poll(() => statusOf(players[0].get(path))).toBe(200);
  });
}

test("a chattering socket is limited, recovers, still moves, and is closed if it floods", async ({ startServer }) => {
  const server = await startServer({ vars: { LIMIT_SOCKET_MESSAGES: "2/3" } });
  const players = await guests(server, 2);
  const { socket: path, moves } = await race(players);
  const socket = await players[0].connect(path);
  const chatter = async () => (socket.send("{"), (await socket.next("error")).code);
  expect([await chatter(), await chatter(), await chatter()]).toEqual(["invalid_json", "invalid_json", "rate_limited"]);
  socket.send({ type: "move", ...moves[0] });
  await socket.next("move_result");
  await expect.poll(chatter, { intervals: [500] }).toBe("invalid_json");
  for (let sent = 0; sent < 50; sent++) socket.send("{");
  expect((await socket.closed).code).toBe(1008);
});

test("thirty people behind one address join and play, writing nothing to KV", async ({ startServer }) => {
  const server = await startServer();
  const school = server.client();
  const pairs = await Promise.all(Array.from({ length: 15 }, () => Promise.all([school.guest(), school.register()])));
  await Promise.all(
    pairs.map(async (pair) => {
      await ok(login(server, pair[1].username, pair[1].password, school.address));
      const { matchId } = await race(pair);
      await playSudoku(pair[0], matchId, 5);
      await playSudoku(pair[1], matchId);
      await recorded(server, matchId);
    }),
  );
  expect(await blocks(server)).toEqual([]);
});

test("five minutes' worth of once-a-second polling is not limited, even all at once", async ({ server }) => {
  const players = await guests(server, 2);
  const { path, view } = await race(players);
  for (let poll = 0; poll < 300; poll++) await ok(players[0].get(`${path}/events?after=${view.seq}`));
});

test("with KV failing, play goes on and limits still hold", async ({ startServer }) => {
  const server = await startServer({ vars: { LIMIT_GUESTS: "2/600" } });
  await blocks(server);
  await server.kill();
  for (const file of readdirSync(server.data, { recursive: true, encoding: "utf8" })) {
    if (!/KVNamespace.*[0-9a-f]{64}\.sqlite$/.test(file)) continue;
    const store = new DatabaseSync(`${server.data}/${file}`);
    store.exec("ALTER TABLE _mf_entries RENAME COLUMN blob_id TO broken");
    store.close();
  }
  await server.restart();

  const client = server.client();
  const players = [await client.guest(), await client.guest()];
  for (let tries = 0; tries < 2; tries++) await limited(client.post("/api/auth/guest"));
  const { matchId } = await race(players);
  await playSudoku(players[0], matchId);
  await recorded(server, matchId);
  for (const step of ["read block", "write block"]) expect(server.logs.join()).toContain(step);
});

test("repeating a move counts as traffic, in a match and at a table", async ({ startServer }) => {
  const server = await startServer({ limits: { ADDRESS_LIMIT: { limit: 8, period: 10 } } });
  const [players, stranger, roomId] = [await guests(server, 2), server.client(), freshName()];
  const { path, moves } = await race(players);
  const state = await ok(stranger.post("/api/game", { roomId }));
  for (const repeat of [
    () => players[0].post(`${path}/moves`, { ...moves[0], move_id: 1 }),
    () => stranger.put("/api/game", { roomId, state }),
  ]) {
    await ok(repeat());
    await expect.poll(async () => (await repeat()).status, { intervals: [0] }).toBe(429);
  }
  await ok(players[0].post(`${path}/moves`, moves[1]));
});

test("thirty people who try a dead link can still follow a live one", async ({ server }) => {
  const school = server.client();
  const { code } = await openLobby([await server.guest()]);
  for (let person = 0; person < 30; person++) {
    await school.get("/lobby/NOSUCH22");
    await refused(school.get("/api/invites/NOSUCH22"), 404, "not_found");
  }
  await ok(school.get(`/api/invites/${code}`));
});

test("going back to the daily puzzle opens no new room, and is not counted as one", async ({ startServer }) => {
  const server = await startServer({ vars: { LIMIT_ACCOUNT_ROOMS: "1/600" } });
  const player = await server.guest();
  const { id } = await ok(player.post("/api/daily"));
  expect(await ok(player.post("/api/daily"))).toMatchObject({ id });
});
