import { createHash, createHmac } from "node:crypto";
import { expect, freshAddress, freshName, ok, openLobby, playUntilRated, SECRET_KEY, test } from "../support/index.ts";
import { accounts, login, race, recorded, refused } from "./helpers.ts";

function jwt(claims: object, { secret = SECRET_KEY, alg = "HS256" } = {}) {
  const signed = [{ alg, typ: "JWT" }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${signed}.${alg === "none" ? "" : createHmac("sha256", secret).update(signed).digest("base64url")}`;
}
const inAnHour = () => Math.floor(Date.now() / 1000) + 3600;
const form = (fields: object) => ({ username: freshName(), email: `${freshName()}@example.com`, password: "long enough", ...fields });

test("a guest needs only a name, in any script", async ({ server }) => {
  const reply = await server.client().post("/api/auth/guest", { name: " 数独 <b>' " });
  expect(reply.status).toBe(201);
  expect(reply.body).toMatchObject({
    token_type: "bearer",
    user: { username: expect.stringMatching(/^guest-\w{1,26}$/), display_name: "数独 <b>'", kind: "guest" },
  });
  expect((await server.client().post("/api/auth/guest")).status).toBe(201);
  for (const name of ["x".repeat(33), "two\nlines", "\u202Eevil", "\u200B", 7]) {
    await refused(server.client().post("/api/auth/guest", { name }), 422, "invalid_input", "name");
  }
});

test("a name must show something, and must not pose as a built-in bot", async ({ server }) => {
  const guest = await server.guest();
  const blank = ["\u00AD", "\u2800", "\uFE0F", "\u115F\u1160", "\uFFA0", "\u034F \u180E", "\u{E0041}", "\u0301", "\u{1D159}"];
  const posing = ["Easy bot", "hard  BOT 2", "bot-medium-9", "Ｅａｓｙ ｂｏｔ", "Ea\u00ADsy\u2800bot", "\u0415asy b\u043Et"];
  for (const name of [...blank, ...posing]) {
    await refused(server.client().post("/api/auth/guest", { name }), 422, "invalid_input", "name");
    await refused(guest.patch("/api/me", { display_name: name }), 422, "invalid_input", "display_name");
  }
  for (const username of ["bot-easy-4", "BOT_HARD_1", "Medium-bot"]) {
    await refused(server.client().post("/api/auth/register", form({ username })), 422, "invalid_input", "username");
  }
  for (const name of ["❤️", "👩‍👧", "⠁⠀⠃", "می‌خواهم", "नमस्ते", "Abbot", "Easy botanist", "my-hard-bot"]) {
    expect(await ok(guest.patch("/api/me", { display_name: name }))).toMatchObject({ display_name: name });
  }
});

test("the registered email signs in, in any case", async ({ server }) => {
  const user = await server.register({ email: `É${freshName()}@example.com` });
  expect((await ok(login(server, ` ${user.email.toLowerCase()} `, user.password))).user.id).toBe(user.id);
  await refused(login(server, user.email, "another password"), 401, "bad_credentials");
  await refused(login(server, `${freshName()}@example.com`, user.password), 401, "bad_credentials");
});

test("a username and its email share one allowance, which does not show whose email it is", async ({ startServer }) => {
  const server = await startServer({ vars: { LIMIT_WRONG_PASSWORDS: "2/600", LIMIT_ACCOUNT_WRONG_PASSWORDS: "3/600" } });
  const [user, other] = await accounts(server, 2);
  const threeTries = async (name: string, password: string, address: string) => {
    const statuses = [];
    while (statuses.length < 3) statuses.push((await login(server, name, password, address)).status);
    return statuses;
  };
  expect(await threeTries(user.username, "a guess", user.address)).toEqual([401, 401, 429]);
  expect(await threeTries(user.email, user.password, user.address)).toEqual([401, 401, 429]);
  expect(await threeTries("nobody@example.com", user.password, user.address)).toEqual([401, 401, 429]);
  expect(JSON.stringify(await (await server.kv()).list())).not.toContain("example.com");

  // Guesses from many addresses add up over both names too, and still leave the owner a first try.
  for (const address of [freshAddress(), freshAddress(), other.address]) await login(server, other.email, "a guess", address);
  await refused(login(server, other.username, other.password, other.address), 401, "bad_credentials");
  await ok(login(server, other.username, other.password));
});

test("a reset lifts the sign-in lock", async ({ startServer }) => {
  const server = await startServer({ vars: { LIMIT_WRONG_PASSWORDS: "1/600" } });
  const user = await server.register();
  const signIn = (name: string) => login(server, name, "a new password", user.address);
  for (const name of [user.username, user.email]) {
    await refused(signIn(name), 401, "bad_credentials");
    await refused(signIn(name), 429, "rate_limited");
  }
  await server.sql("INSERT INTO password_resets VALUES (?, ?, ?)", createHash("sha256").update("link").digest("hex"), user.id, Date.now() + 600_000);
  await ok(server.client().post("/api/auth/reset", { token: "link", new_password: "a new password" }));
  for (const name of [user.username, user.email]) await ok(signIn(name));
});

test("registering trims, hashes with Argon2id, and keeps names and emails unique ignoring case", async ({ server }) => {
  const [username, password] = [freshName(), "пароль 密码 🔑"];
  const register = (fields: object) => server.client().post("/api/auth/register", form(fields));
  const reply = await register({ username: ` ${username} `, email: ` É${username}@example.com `, password });
  expect([reply.status, reply.body]).toMatchObject([201, { username, elo_rating: 1200, wins: 0, losses: 0 }]);
  const [{ password_hash: hash }] = await server.sql("SELECT password_hash FROM users WHERE id = ?", reply.body.id);
  expect(hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);

  await refused(register({ username: username.toUpperCase() }), 400, "username_taken");
  await refused(register({ email: `é${username}@EXAMPLE.com` }), 400, "email_taken");
  await ok(server.client().post("/api/auth/login", new URLSearchParams({ username: username.toUpperCase(), password })));
  await refused(login(server, username, "another password"), 401, "bad_credentials");
  await refused(login(server, freshName(), password), 401, "bad_credentials");
  await refused(login(server, "bot-easy-1", password), 401, "bad_credentials");
  await refused(server.client().post("/api/auth/login", new URLSearchParams({ username })), 422, "invalid_input", "password");
});

test("each bad field of a registration is named", async ({ server }) => {
  const bad = {
    username: ["", "a b", "x".repeat(33), "Guest-1", "ünï", 5, undefined],
    email: ["", "nobody", "a@b", "a b@example.com", "a@@example.com", null],
    password: ["seven77", "x".repeat(73), []],
    bot: ["yes"],
  };
  for (const [field, values] of Object.entries(bad)) {
    for (const value of values) {
      await refused(server.client().post("/api/auth/register", form({ [field]: value })), 422, "invalid_input", field);
    }
  }
});

test("of simultaneous registrations of one name, one succeeds", async ({ server }) => {
  const username = freshName();
  const replies = await Promise.all([1, 2, 3].map(() => server.client().post("/api/auth/register", form({ username }))));
  expect(replies.map((reply) => reply.status).sort()).toEqual([201, 400, 400]);
});

test("a guest who registers keeps their history", async ({ server }) => {
  const [guest, other] = [await server.guest(), await server.register({ bot: false })];
  const { path, matchId } = await race([guest, other]);
  await ok(other.post(`${path}/resign`));
  await recorded(server, matchId);
  const account = await guest.register();
  expect(account.id).toBe(guest.id);
  expect(await ok(other.get(`/api/users/${account.username}`))).toMatchObject({ wins: 1, kind: "account" });
  expect(await ok(other.get(`/api/users/${other.username}/matches`))).toMatchObject([{ opponents: [account.username] }]);
});

test("a bot account is labelled, and its matches count for nobody", async ({ server }) => {
  const [bot, person] = [await server.register({ bot: true }), await server.register()];
  await refused(bot.post("/api/lobbies", { mode: "ranked" }), 403, "account_required");
  const { path, matchId, view } = await race([bot, person]);
  expect(view.players[0].kind).toBe("bot");
  await ok(bot.post(`${path}/resign`));
  await recorded(server, matchId);
  expect(await ok(person.get("/api/me"))).toMatchObject({ wins: 0 });
});

test("missing, expired and altered tokens are refused", async ({ server }) => {
  const { id: sub, token } = await server.guest();
  const me = (candidate: string) => server.client().get("/api/me", { Authorization: `Bearer ${candidate}` });
  await ok(me(jwt({ sub, exp: inAnHour() })));

  await refused(server.client().get("/api/me"), 401, "missing_token");
  await refused(server.client().get(`/api/me?token=${token}`), 401, "missing_token");
  await refused(me(jwt({ sub, exp: inAnHour() - 3601 })), 401, "token_expired");
  const [header, , signature] = token.split(".");
  for (const altered of [
    [header, jwt({ sub: "bot-easy-1", exp: inAnHour() }).split(".")[1], signature].join("."),
    jwt({ sub, exp: inAnHour() }, { secret: "another secret" }),
    jwt({ sub, exp: inAnHour() }, { alg: "none" }),
    jwt({ sub }),
    jwt({ sub: "nobody", exp: inAnHour() }),
    "nonsense",
  ]) {
    await refused(me(altered), 401, "invalid_token");
  }
});

test("a guest keeps their identity and their socket after the token expires", async ({ startServer }) => {
  const server = await startServer({ vars: { ACCESS_TOKEN_EXPIRE_MINUTES: 0.1 } });
  const guest = await server.guest();
  const socket = await guest.connect(`/ws/lobby/${(await openLobby([guest])).code}`);
  await socket.next("lobby");
  await expect.poll(async () => (await guest.get("/api/me")).body.code).toBe("token_expired");

  socket.send({ type: "sync" });
  await socket.next("lobby");
  const tabs = await Promise.all([1, 2].map(() => ok(server.client().post("/api/auth/refresh", undefined, { Cookie: guest.cookie }))));
  expect(tabs.map((tab) => tab.user.id)).toEqual([guest.id, guest.id]);
});

test("the session cookie is strict, revocable and closed to other sites", async ({ server }) => {
  const [client, foreign] = [server.client(), { Origin: "https://elsewhere.example" }];
  const own = await client.post("/api/auth/guest", {}, { Origin: server.url });
  expect(own.headers.get("set-cookie")).toMatch(/^gridhall_session=\w{64}; Path=\/api\/auth; Max-Age=5184000; HttpOnly; SameSite=Strict$/);
  const Cookie = own.headers.get("set-cookie").split(";")[0];
  expect(own.text + JSON.stringify(await server.sql("SELECT * FROM sessions"))).not.toContain(Cookie.split("=")[1]);

  const theirs = await client.post("/api/auth/guest", {}, foreign);
  expect([theirs.status, theirs.headers.get("set-cookie")]).toEqual([201, null]);
  await refused(client.post("/api/auth/refresh", undefined, { Cookie, ...foreign }), 403, "foreign_origin");
  await refused(client.post("/api/auth/logout", undefined, { Cookie, ...foreign }), 403, "foreign_origin");

  expect((await client.post("/api/auth/logout", undefined, { Cookie })).status).toBe(204);
  await refused(client.post("/api/auth/refresh", undefined, { Cookie }), 401, "no_session");
});

test("the cookie is Secure over HTTPS", async ({ server }) => {
  const reply = await server.dispatch("https://games.example/api/auth/guest", { method: "POST" });
  expect(reply.headers.get("set-cookie")).toMatch(/; Secure$/);
});

test("changing the password signs every other device out", async ({ server }) => {
  const user = await server.register();
  const change = (current: string) => user.post("/api/me/password", { current_password: current, new_password: "a new password" });
  await refused(change("not the password"), 403, "wrong_password");
  const { access_token: token } = await ok(change(user.password));

  await refused(user.get("/api/me"), 401, "invalid_token");
  await refused(user.post("/api/auth/refresh", undefined, { Cookie: user.cookie }), 401, "no_session");
  await ok(user.get("/api/me", { Authorization: `Bearer ${token}` }));
  await refused(login(server, user.username, user.password), 401, "bad_credentials");
  await ok(login(server, user.username, "a new password"));
});

test("a reset link works once, and not after it expires", async ({ server }) => {
  const user = await server.register();
  for (const [token, expiresAt] of [["late", 1], ["good", Date.now() + 600_000]] as const) {
    await server.sql("INSERT INTO password_resets VALUES (?, ?, ?)", createHash("sha256").update(token).digest("hex"), user.id, expiresAt);
  }
  const reset = (token: string, password = "a new password") => server.client().post("/api/auth/reset", { token, new_password: password });
  await refused(reset("late"), 401, "invalid_token");
  await refused(reset("good", "short"), 422, "invalid_input", "new_password");
  expect((await ok(reset("good"))).user.id).toBe(user.id);
  await refused(reset("good"), 401, "invalid_token");
});

test("deleting an account erases it, resigns its match and leaves the opponent's result whole", async ({ server }) => {
  const [leaver, other] = [await server.register(), await server.register()];
  const { matchId, path } = await race([leaver, other], { mode: "ranked" });
  await playUntilRated([other], matchId);
  await refused(leaver.delete("/api/me", { password: "not the password" }), 403, "wrong_password");
  expect((await leaver.delete("/api/me", { password: leaver.password })).status).toBe(204);
  await recorded(server, matchId);

  await refused(leaver.get("/api/me"), 401, "invalid_token");
  await refused(other.get(`/api/users/${leaver.username}`), 404, "not_found");
  const history = await other.get(`/api/users/${other.username}/matches`);
  expect(history.body).toMatchObject([{ result: "win", elo_delta: 16 }]);
  const left = [history, await other.get(`${path}/replay`), await other.get("/api/leaderboard?limit=200")].map((reply) => reply.text);
  expect(left.join() + JSON.stringify(await server.sql("SELECT * FROM users WHERE id = ?", leaver.id))).not.toContain(leaver.username);
  await server.register({ username: leaver.username });
});

test("an account that is deleted while its result is on the way stays erased", async ({ startServer }) => {
  const server = await startServer();
  const [leaver, other] = await accounts(server, 2);
  const { matchId, path } = await race([leaver, other], { mode: "ranked" });
  await server.sql("CREATE TRIGGER outage BEFORE INSERT ON matches BEGIN SELECT RAISE(ABORT, 'outage'); END");
  await ok(other.post(`${path}/resign`));
  await ok(leaver.delete("/api/me", { password: leaver.password }));
  await server.sql("DROP TRIGGER outage");
  await recorded(server, matchId);
  expect(await server.sql("SELECT user_id, losses FROM ratings")).toEqual([{ user_id: other.id, losses: 1 }]);
});

test("a variable closes registration, but not guests or signing in", async ({ startServer }) => {
  const server = await startServer();
  const user = await server.register();
  await server.restart({ vars: { REGISTRATION: "closed" } });
  await refused(server.client().post("/api/auth/register", form({})), 403, "registration_closed");
  await ok(login(server, user.username, user.password));
  await server.guest();
});
