import { expect, ok, type Player, type Server } from "../support/index.ts";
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
    ["A name is 1 to 32", "rename", player.username, "guest-7"],
    ["has no password", "reset-link", guest.username, "--origin", server.url],
    ["Say one of", "rename", player.username],
  ]) {
    expect(await admin(server, ...args)).toMatchObject({ ok: false, stderr: expect.stringContaining(complaint!) });
  }
  expect((await dev(["admin", "ban", player.username, "--data", folder])).stderr).toContain("No site has run in");
  expect(await server.sql("SELECT * FROM users")).toEqual(before);
  expect(await server.sql("SELECT user_id FROM sessions")).toHaveLength(3);
});
