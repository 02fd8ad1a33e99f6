import { once } from "node:events";
import { chmod, mkdir, stat } from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { capture } from "../../scripts/lib/processes.ts";
import { Client, expect, ok, openLobby, parseIfJson } from "../support/index.ts";
import { test } from "./fixtures.ts";
import type { Site } from "./site.ts";

/** Unlike fetch, this sends any Host and leaves the path as written. It always connects to the site itself. */
async function send(site: Site, method: string, path: string, headers: Record<string, string> = {}) {
  const [response] = await once(http.request(site.url, { method, path, headers, agent: false }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: parseIfJson(await text(response)) };
}

/** The sign-in cookie and the invite link that a visitor sending these headers gets. */
async function visit(site: Site, headers: Record<string, string>) {
  const guest = await send(site, "POST", "/api/auth/guest", headers);
  const lobby = await send(site, "POST", "/api/lobbies", { ...headers, Authorization: `Bearer ${guest.body.access_token}` });
  return { cookie: String(guest.headers["set-cookie"]), origin: new URL(lobby.body.invite_url).origin };
}

const ONE_GUEST = ["--var", "LIMIT_GUESTS=1/3600"];
const VIA_HTTPS = { "X-Forwarded-Proto": "https", "X-Forwarded-Host": "play.example.com" };

test("a visitor's headers change neither their address nor the site's", async ({ startSite }) => {
  const site = await startSite("serve", ONE_GUEST);
  const claims = { ...VIA_HTTPS, "MF-Original-URL": "https://play.example.com/api/auth/guest", Host: "hall.test:8080" };
  const { cookie, origin } = await visit(site, claims);
  expect(origin).toBe("http://hall.test:8080");
  expect(cookie).toContain("HttpOnly");
  expect(cookie).not.toContain("Secure");

  for (const headers of [
    { "CF-Connecting-IP": "203.0.113.1" },
    { "X-Forwarded-For": "203.0.113.2" },
    { "MF-CF-Blob": '{"clientIp":"203.0.113.3:1"}', Connection: "close, CF-Connecting-IP" },
  ]) {
    expect((await send(site, "POST", "/api/auth/guest", headers)).status).toBe(429);
  }
});

test("a trusted proxy names the client, the scheme and the host", async ({ startSite }) => {
  const site = await startSite("serve", [...ONE_GUEST, "--trust-proxy", "127.0.0.0/8"]);
  const { cookie, origin } = await visit(site, { ...VIA_HTTPS, "X-Forwarded-For": "203.0.113.1" });
  expect(origin).toBe("https://play.example.com");
  expect(cookie).toContain("Secure");

  const guestFrom = async (chain: string) => (await send(site, "POST", "/api/auth/guest", { "X-Forwarded-For": chain })).status;
  expect(await guestFrom("203.0.113.9, 203.0.113.1")).toBe(429);
  expect(await guestFrom("203.0.113.2")).toBe(201);
});

test("no development endpoint is reachable", async ({ startSite }) => {
  const site = await startSite("serve");
  for (const target of ["/cdn-cgi/local/scheduled", "/cdn-cgi/local/explorer", "/api/%2e%2e/cdn-cgi/platform-proxy"]) {
    for (const headers of [{}, { Connection: "Upgrade", Upgrade: "websocket" }]) {
      expect(await send(site, "GET", target, headers)).toMatchObject({ status: 404, body: { code: "not_found" } });
    }
  }
  expect((await send(site, "GET", "/health", { "MF-Route-Override": "other" })).body).toEqual({ status: "ok" });
});

test("the Worker that runs the server's own SQL answers nobody else", async ({ startSite }) => {
  const site = await startSite("run");
  expect((await site.client.post("/", { type: "ping" }, { "MF-Route-Override": "control" })).status).toBe(404);
});

test("refusals pass through, and the site goes on", async ({ startSite }) => {
  const site = await startSite("serve");
  for (const size of [200_000, 2_000_000, 200_000, 2_000_000]) {
    expect((await site.client.post("/api/auth/guest", "x".repeat(size))).status).toBe(413);
  }
  await expect(site.client.openSocket("/ws/nowhere")).rejects.toThrow("404");
  expect((await send(site, "GET", "/health", { Host: "a/b" })).status).toBe(400);
  expect((await site.client.get("/health")).status).toBe(200);
});

test("the cleanup job runs at each start", async ({ startSite }) => {
  const before = await startSite("serve", ["--var", "SESSION_DAYS=0.00000001"]);
  await before.client.guest();
  await before.stop();
  const after = await startSite("serve");
  await expect.poll(after.output).toContain('"credentials":1');
});

test("a backup restores accounts, tokens and rooms, and only their owner can read them", async ({ startSite, folder }) => {
  const original = await startSite("serve");
  const player = await original.client.register();
  const { code } = await openLobby([player]);
  await original.stop();

  const restored = path.join(folder, "restored");
  await mkdir(restored);
  await capture("tar", ["-czf", "backup.tar.gz", "settings.env", "v3"], { cwd: folder });
  await capture("tar", ["-xzf", "backup.tar.gz", "-C", restored], { cwd: folder });
  const entries = ["settings.env", "v3", "run"].map((name) => path.join(restored, name));
  await mkdir(path.join(restored, "run"));
  // Copies and older backups can arrive open to everyone.
  for (const entry of entries) await chmod(entry, 0o755);
  const copy = await startSite("serve", ["--data", restored]);
  for (const entry of entries) expect((await stat(entry)).mode & 0o077, entry).toBe(0);
  const lobby = await ok(new Client(copy.url, undefined, player.token).get(`/api/lobbies/${code}`));
  expect(lobby.players[0].username).toBe(player.username);
});
