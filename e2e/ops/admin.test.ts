import { cpSync, readFileSync } from "node:fs";
import { LASTING, type Script } from "../releases/script.ts";
import { expect, ok, openLobby, type Player, type Server } from "../support/index.ts";
import { dev, test } from "./fixtures.ts";

const admin = (server: Server, ...args: string[]) => dev(["admin", ...args, "--data", server.data]);
const signIn = (player: Player, changes = {}) =>
  player.post("/api/auth/login", { username: player.username, password: player.password, ...changes });

test("a ban signs someone out of a running site until it is lifted", async ({ startServer }) => {
  const server = await startServer();
  const [pest, bystander] = [await server.register(), await server.register()];

  expect(await admin(server, "ban", pest.username.toUpperCase())).toMatchObject({ ok: true });
  expect((await pest.get("/api/me")).body.code).toBe("banned");
  expect((await pest.post("/api/auth/refresh", undefined, { Cookie: pest.cookie })).status).toBe(401);
  expect((await signIn(pest)).status).toBe(403);
  expect((await bystander.get("/api/me")).status).toBe(200);

  expect(await admin(server, "unban", pest.username)).toMatchObject({ ok: true });
  expect((await signIn(pest)).status).toBe(200);
  expect((await pest.get("/api/me")).status).toBe(401);
});

test("rooms follow the owner's rename and ban at once, and a banned host stops being host", async ({ startServer }) => {
  const server = await startServer();
  const [pest, bystander] = [await server.register(), await server.register()];
  const { code } = await openLobby([pest, bystander]);
  const socket = await pest.connect(`/ws/lobby/${code}`);
  await socket.next("lobby");
  const lobby = () => ok(bystander.get(`/api/lobbies/${code}`));

  await admin(server, "rename", pest.username, "Polite_1");
  expect((await lobby()).players[0]).toMatchObject({ username: "Polite_1", display_name: "Polite_1" });

  expect((await admin(server, "ban", "Polite_1")).stdout.trim()).toBe("Polite_1 is banned, and signed out everywhere.");
  expect(await lobby()).toMatchObject({ host_id: bystander.id, players: [{ user_id: bystander.id }] });
  expect((await socket.next("error")).code).toBe("invalid_token");
  expect((await pest.get(`/api/lobbies/${code}`)).body.code).toBe("invalid_token");

  await admin(server, "unban", "Polite_1");
  pest.token = (await ok(signIn(pest, { username: "Polite_1" }))).access_token;
  expect((await ok(pest.post(`/api/lobbies/${code}/join`))).players).toHaveLength(2);
});

test("a ban in the stopped data folder of release 0.1.0 reaches its rooms once the site runs", async ({ startServer, folder }) => {
  cpSync("e2e/releases/0.1.0", folder, { recursive: true });
  const { login }: Script = JSON.parse(readFileSync(`${folder}/script.json`, "utf8"));
  expect(await dev(["admin", "ban", login.username, "--data", folder])).toMatchObject({ ok: true });

  const server = await startServer({ data: folder, vars: LASTING });
  const seats = await server.sql("SELECT code FROM room_members JOIN rooms ON rooms.id = room_id JOIN users ON users.id = user_id WHERE username = ?", login.username);
  expect(seats).not.toEqual([]);
  await server.runScheduled();
  for (const { code } of seats) {
    expect((await ok(server.client().get(`/api/invites/${code}`))).players).not.toContainEqual(expect.objectContaining({ username: login.username }));
  }
});

test("neither admin nor a busy site fails the other, and a stopped site can be managed too", async ({ startServer }) => {
  const server = await startServer();
  const pest = await server.register();
  let busy = true;
  const traffic = (async () => {
    for (let guests = 0; busy && guests < 5000; guests++) await server.guest();
  })();
  for (const verb of ["ban", "unban"]) expect(await admin(server, verb, pest.username)).toMatchObject({ ok: true });
  busy = false;
  await traffic;

  await server.kill();
  expect(await admin(server, "ban", pest.username)).toMatchObject({ ok: true });
  await server.restart();
  expect((await signIn(pest)).body.code).toBe("banned");
});

test("a rename changes the name that others see and the name to sign in with", async ({ startServer }) => {
  const server = await startServer();
  const [player, guest] = [await server.register(), await server.guest("Rude")];

  expect(await admin(server, "rename", player.username, "Polite_1")).toMatchObject({ ok: true });
  expect(await ok(player.get("/api/users/Polite_1"))).toMatchObject({ username: "Polite_1", display_name: "Polite_1" });
  expect((await signIn(player, { username: "Polite_1" })).status).toBe(200);

  expect(await admin(server, "rename", guest.username, "Visitor")).toMatchObject({ ok: true });
  expect(await ok(guest.get("/api/me"))).toMatchObject({ username: guest.username, display_name: "Visitor" });
});

test("a reset link sets a new password once, and replaces the link before it", async ({ startSite, folder }) => {
  const site = await startSite("run");
  const player = await site.client.register();
  const issue = async () => {
    const { stdout } = await dev(["admin", "reset-link", player.username, "--data", folder]);
    const link = new URL(stdout.trim().split("\n").at(-1)!);
    expect(link.origin + link.pathname).toBe(`${site.url}/reset`);
    return link.hash.slice(1);
  };
  const reset = async (token: string) =>
    (await site.client.post("/api/auth/reset", { token, new_password: "a new password" })).status < 300;

  const [replaced, token] = [await issue(), await issue()];
  expect([await reset(replaced), await reset(token), await reset(token)]).toEqual([false, true, false]);
  expect((await signIn(player)).status).toBe(401);
  expect((await signIn(player, { password: "a new password" })).status).toBe(200);
});

test("a mistaken command says why and changes nothing", async ({ startServer, folder }) => {
  const server = await startServer();
  const [player, other, guest] = [await server.register(), await server.register(), await server.guest()];
  const before = await server.sql("SELECT * FROM users");

  for (const [complaint, ...args] of [
    ["Nobody has the username", "ban", "o'; DELETE FROM sessions; --"],
    ["is taken", "rename", player.username, other.username.toUpperCase()],
    ["kept for guests", "rename", player.username, "guest-7"],
    ["built-in bot", "rename", player.username, "Bot-Easy-4"],
    ["has no password", "reset-link", guest.username, "--origin", server.url],
    ["Say one of", "rename", player.username],
  ]) {
    expect(await admin(server, ...args)).toMatchObject({ ok: false, stderr: expect.stringContaining(complaint!) });
  }
  expect((await dev(["admin", "ban", player.username, "--data", folder])).stderr).toContain("No site has run in");
  expect(await server.sql("SELECT * FROM users")).toEqual(before);
  expect(await server.sql("SELECT user_id FROM sessions")).toHaveLength(3);
});

test("grant opens the console and revoke closes it, and the log names the command", async ({ startServer }) => {
  const server = await startServer();
  const [owner, guest] = [await server.register(), await server.guest()];
  expect((await admin(server, "grant", guest.username)).stderr).toContain("is a guest or a bot");
  expect(await admin(server, "grant", owner.username)).toMatchObject({ ok: true });
  expect(await ok(owner.get("/api/admin/log"))).toMatchObject([{ actor: null, action: "grant_role", subject: { id: owner.id } }]);
  expect((await admin(server, "ban", owner.username)).stderr).toContain("is an admin");
  await admin(server, "revoke", owner.username);
  expect((await owner.get("/api/admin/log")).body.code).toBe("not_admin");
});
