import { createHash, createHmac } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { LASTING, type Script } from "../releases/script.ts";
import { expect, freshName, ok, openLobby, Player, SECRET_KEY, type Server, type Socket, test } from "../support/index.ts";
import { accounts, login, race, recorded, refused, roomOf } from "./helpers.ts";

const NEW_PASSWORD = "a new password";

/** The same account, signed in once more. */
async function otherDevice(server: Server, user: Player, password = user.password): Promise<Player> {
  return new Player(server.client(), await login(server, user.username, password), { ...user, password });
}

const changePassword = (user: Player) => ok(user.post("/api/me/password", { current_password: user.password, new_password: NEW_PASSWORD }));

/** As a page does it, with the cookie alone. */
const signOut = (server: Server, user: Player) => ok(server.client().post("/api/auth/logout", undefined, { Cookie: user.cookie }));

/** A token as release 0.1.0 signed them, which names no session. */
function earlierToken(sub: string): string {
  const iat = Math.floor(Date.now() / 1000);
  const parts = [{ alg: "HS256", typ: "JWT" }, { sub, epoch: 0, iat, exp: iat + 3600 }];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${signed}.${createHmac("sha256", SECRET_KEY).update(signed).digest("base64url")}`;
}

async function turnedAway(socket: Socket): Promise<void> {
  expect((await socket.next("error")).code).toBe("invalid_token");
  expect((await socket.closed).code).toBe(1008);
}

const ENDINGS: Record<string, (server: Server, user: Player) => Promise<unknown>> = {
  "a password change": async (server, user) => changePassword(await otherDevice(server, user)),
  "a reset": async (server, user) => {
    const token = freshName();
    await server.sql("INSERT INTO password_resets VALUES (?, ?, ?)", createHash("sha256").update(token).digest("hex"), user.id, Date.now() + 600_000);
    await ok(server.client().post("/api/auth/reset", { token, new_password: NEW_PASSWORD }));
  },
  "a deletion": async (server, user) => ok((await otherDevice(server, user)).delete("/api/me", { password: user.password })),
  "signing out by cookie": signOut,
  "signing out by token": (_, user) => ok(user.post("/api/auth/logout")),
};

for (const [ending, end] of Object.entries(ENDINGS)) {
  test(`after ${ending} the old session can do nothing, by socket or HTTP`, async ({ server }) => {
    const [user, rival] = await accounts(server, 2);
    const { code, matchId, path, moves, socket: socketPath } = await race([user, rival], { mode: "ranked" });
    const [watched, unvisited] = [await openLobby([rival]), await openLobby([rival])];
    const [playing, watching] = [await user.connect(socketPath), await user.connect(`/ws/lobby/${watched.code}`)];
    await playing.next("board_state");
    const { seq } = await watching.next("lobby");
    await server.evict("RoomObject", roomOf(matchId));
    const waiting = user.get(`/api/lobbies/${watched.code}/events?after=${seq}&wait=25`);

    await end(server, user);
    // The rooms were told before the reply, so none of this has to wait.
    for (const attempt of [
      user.post(`${path}/moves`, moves[0]),
      user.post(`${path}/resign`),
      user.get(path),
      user.get(`${path}/events`),
      user.post(`/api/lobbies/${code}/leave`),
      user.get(`/api/lobbies/${unvisited.code}`),
      user.post("/api/lobbies"),
      user.get("/api/me"),
      user.get("/api/daily"),
      user.get("/api/queue"),
      user.post("/api/queue/bot"),
      waiting,
    ]) {
      await refused(attempt, 401, "invalid_token");
    }
    await refused(user.post("/api/auth/refresh", undefined, { Cookie: user.cookie }), 401, "no_session");
    const newcomer = await user.connect(`/ws/lobby/${(await openLobby([rival])).code}`);
    for (const socket of [playing, watching, await user.connect(socketPath), newcomer]) await turnedAway(socket);
    expect(newcomer.messages).toHaveLength(1);
    expect((await ok(rival.get(path))).status).toBe(ending === "a deletion" ? "finished" : "active");
  });
}

test("the new session plays on, and the old one is kept out of rooms that are opened later", async ({ server }) => {
  const [old, rival] = await accounts(server, 2);
  const earlier = await race([old, rival]);
  await changePassword(old);
  await server.evict("PersonObject", { name: old.id });
  const user = await otherDevice(server, old, NEW_PASSWORD);

  for (const { path, moves } of [earlier, await race([user, rival]), await race([rival, user])]) {
    await refused(old.post(`${path}/resign`), 401, "invalid_token");
    await ok(user.post(`${path}/moves`, moves[0]));
  }
  const daily = await ok(user.post("/api/daily"));
  await refused(old.post(`/api/matches/${daily.id}/resign`), 401, "invalid_token");
});

test("signing out leaves other devices alone, and ends every token of its own session", async ({ server }) => {
  const guest = await server.guest();
  const socketPath = `/ws/lobby/${(await openLobby([guest])).code}`;
  const asGuest = await guest.connect(socketPath);
  await asGuest.next("lobby");
  const form = { username: freshName(), email: `${freshName()}@example.com`, password: "long enough" };
  const user = new Player(guest, await guest.post("/api/auth/register", form, { Cookie: guest.cookie }), { ...form, id: guest.id });
  const other = await otherDevice(server, user);
  const staying = await other.connect(socketPath);
  await staying.next("lobby");

  await signOut(server, user);
  await turnedAway(asGuest);
  await refused(user.get("/api/me"), 401, "invalid_token");
  staying.send({ type: "sync" });
  await staying.next("lobby");
  await ok(other.get("/api/me"));
});

test("past 32 sign-outs all tokens end instead, and a browser that is signed in renews its own", async ({ server }) => {
  const user = await server.register();
  const { code } = await openLobby([user]);
  const numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 32)";
  await server.sql(`${numbers} INSERT INTO ended_sessions SELECT ?1 || i, ?1, ?2 FROM n`, user.id, Date.now() + 600_000);
  const leaver = await otherDevice(server, user);
  await signOut(server, leaver);

  await refused(leaver.get(`/api/lobbies/${code}`), 401, "invalid_token");
  expect(await server.sql("SELECT 1 FROM ended_sessions WHERE user_id = ?", user.id)).toEqual([]);
  user.token = (await ok(user.post("/api/auth/refresh", undefined, { Cookie: user.cookie }))).access_token;
  await ok(user.get(`/api/lobbies/${code}`));
});

test("an ended session's quick-match ticket is dropped", async ({ startServer }) => {
  const server = await startServer();
  const [user, rival] = await accounts(server, 2);
  await ok(user.post("/api/queue", { mode: "ranked" }));
  await changePassword(user);
  expect(await ok(rival.post("/api/queue", { mode: "ranked" }))).toMatchObject({ status: "waiting" });
});

test("a session ends in more rooms than are told at once", async ({ server }) => {
  const user = await server.guest();
  const sockets = [];
  while (sockets.length < 30) sockets.push(await user.connect(`/ws/lobby/${(await openLobby([user])).code}`));
  await Promise.all(sockets.map((socket) => socket.next("lobby")));
  await signOut(server, user);
  await Promise.all(sockets.map(turnedAway));
});

test("what a newcomer sends straight after the hello is answered in order", async ({ server }) => {
  const { code } = await openLobby([await server.guest()]);
  const socket = await (await server.guest()).connect(`/ws/lobby/${code}`);
  for (const frame of ["{", { type: "sync" }]) socket.send(frame);
  for (const type of ["lobby", "error", "lobby"]) expect((await socket.next()).type).toBe(type);
});

test("a move does not ask the person's object", async ({ server }) => {
  const [user, rival] = await accounts(server, 2);
  const { matchId, path, moves, socket: socketPath } = await race([rival, user]);
  // Being asked would put the room back on the list.
  const onPerson = (query: string) => server.objectSql("PersonObject", { name: user.id }, query);
  expect(await onPerson("DELETE FROM rooms RETURNING id")).toEqual([{ id: roomOf(matchId).name }]);
  await server.evict("RoomObject", roomOf(matchId));
  await ok(user.post(`${path}/moves`, moves[0]));
  const socket = await user.connect(socketPath);
  socket.send({ type: "move", ...moves[1] });
  await socket.next("move_result");
  expect(await onPerson("SELECT id FROM rooms")).toEqual([]);
});

test("a change that could not be passed on at once is passed on by the sweep", async ({ startServer }) => {
  const server = await startServer();
  const user = await server.register();
  const socket = await user.connect(`/ws/lobby/${(await openLobby([user])).code}`);
  await socket.next("lobby");
  await server.sql("ALTER TABLE room_members RENAME TO away");
  await changePassword(user);
  await server.sql("ALTER TABLE away RENAME TO room_members");
  expect(await server.sql("SELECT user_id FROM account_changes")).toEqual([{ user_id: user.id }]);

  await server.runScheduled();
  await turnedAway(socket);
  expect(await server.sql("SELECT user_id FROM account_changes")).toEqual([]);
});

test("rooms follow a registration, a rename and a deletion, during a match too", async ({ server }) => {
  const [guest, rival] = [await server.guest("First"), await server.guest()];
  const { code, matchId, path } = await race([guest, rival]);
  const lobby = () => ok(rival.get(`/api/lobbies/${code}`));
  const user = await guest.register();
  expect((await lobby()).players[0]).toMatchObject({ username: user.username, kind: "account" });

  await ok(user.patch("/api/me", { display_name: "Second" }));
  expect((await lobby()).players[0].display_name).toBe("Second");
  expect((await ok(rival.get(path))).players[0].display_name).toBe("Second");

  await ok(user.delete("/api/me", { password: user.password }));
  await recorded(server, matchId);
  expect(await lobby()).toMatchObject({ host_id: rival.id, players: [{ user_id: rival.id }] });
  expect((await rival.get(`/api/lobbies/${code}/events?after=0`)).text).not.toMatch(new RegExp(`First|Second|${user.username}`));
  expect(await server.sql("SELECT 1 FROM room_members WHERE user_id = ?", user.id)).toEqual([]);
});

test("the tokens and running matches of release 0.1.0 work until their session ends", async ({ startServer }, info) => {
  const folder = "e2e/releases/0.1.0";
  const script: Script = JSON.parse(readFileSync(`${folder}/script.json`, "utf8"));
  cpSync(folder, info.outputPath("data"), { recursive: true });
  const server = await startServer({ data: info.outputPath("data"), vars: LASTING });
  const moves = script.exchanges.filter(({ path, status }) => path.endsWith("/moves") && status === 200);
  const { as, path, send } = moves[0];
  const client = Object.assign(server.client(), { token: earlierToken(as) });
  await ok(client.post(path, send));

  await ok(server.client().post("/api/auth/logout", undefined, { Cookie: script.cookies[as] }));
  await refused(client.get("/api/me"), 401, "invalid_token");
  // Some of these rooms have not been woken since that release.
  for (const move of moves) await refused(client.post(move.path, move.send), 401, "invalid_token");
});
