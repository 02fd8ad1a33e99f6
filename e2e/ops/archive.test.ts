// The archive from ./dev package, unpacked far from the checkout and used with no Rust on PATH.
import { existsSync } from "node:fs";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { awaitHealth } from "../../scripts/cloudflare/health.ts";
import { originsIn } from "../../scripts/cloudflare/upload.ts";
import { capture } from "../../scripts/lib/processes.ts";
import { expect, playSudoku, startMatch } from "../support/index.ts";
import { CloudflareStandIn } from "./cloudflare-stand-in.ts";
import { test as base, dev, pathWith } from "./fixtures.ts";
import type { Where } from "./site.ts";

interface Deployment {
  cloudflare: CloudflareStandIn;
  /** Runs ./dev in the archive, signed in to the stand-in. */
  signedIn: (...args: string[]) => ReturnType<typeof dev>;
  deploy: (...args: string[]) => ReturnType<typeof dev>;
}

const test = base.extend<{ deployment: Deployment }, { archive: Required<Where> }>({
  archive: [
    async ({}, use) => {
      const folder = await mkdtemp(path.join(tmpdir(), "gridhall archive-"));
      const file = path.join(folder, "out/gridhall.tar.gz");
      expect(await dev(["package", "--no-build", "--out", file])).toMatchObject({ ok: true });
      await capture("tar", ["-xzf", file, "-C", folder]);
      const cwd = path.join(folder, (await readdir(folder)).find((name) => name.startsWith("gridhall-"))!);
      const env = {
        PATH: await pathWith(folder, ["node", "npm", "ps"]),
        XDG_CACHE_HOME: folder,
        XDG_CONFIG_HOME: folder,
      };
      const help = await dev(["help"], { cwd, env });
      expect(help.stdout, help.stderr).toContain("./dev serve");
      expect(help.stdout).not.toContain("./dev test");
      await use({ cwd, env });
      await rm(folder, { recursive: true });
    },
    { scope: "worker", timeout: 600_000 },
  ],

  deployment: async ({ archive, server }, use) => {
    const cloudflare = new CloudflareStandIn();
    const env = { ...archive.env, ...(await cloudflare.start()) };
    const signedIn = (...args: string[]) => dev(args, { ...archive, env });
    await use({ cloudflare, signedIn, deploy: (...args) => signedIn("deploy", "--origin", server.url, ...args) });
    cloudflare.stop();
  },
});

// One worker runs the whole file, so that the archive is made and installed only once.
test.describe.configure({ mode: "default", timeout: 400_000 });

test("its README links only to files that it has", async ({ archive }) => {
  const readme = await readFile(path.join(archive.cwd, "README.md"), "utf8");
  const links = Array.from(readme.matchAll(/\]\((.+?)\)/g), ([, link]) => link!);
  expect(links).toContain("docs/self-hosting.md");
  expect(links.filter((link) => !existsSync(path.join(archive.cwd, link)))).toEqual([]);
});

test("it serves the app and a whole match", async ({ archive, startSite }) => {
  const { client } = await startSite("serve", [], archive);
  expect((await client.get("/leaderboard")).text).toContain("Gridhall");
  const [winner, loser] = [await client.guest(), await client.guest()];
  const { matchId } = await startMatch([winner, loser], { difficulty: "easy" });
  const socket = await loser.connect(`/ws/match/${matchId}`);
  await socket.next("board_state");
  await playSudoku(winner, matchId);
  expect(await socket.next("match_end")).toMatchObject({ winner_id: winner.id });
  expect((await socket.closed).code).toBe(1000);
});

test("a dry run changes nothing in the account", async ({ deployment: { cloudflare, deploy } }) => {
  const { ok, stdout, stderr } = await deploy("--dry-run");
  expect(ok, stderr).toBe(true);
  expect(stdout).toContain("env.ROOMS");
  expect(cloudflare.changes).toEqual([]);
});

test("a deploy sets everything up, and an upgrade keeps it", async ({ server, deployment }) => {
  const { cloudflare, deploy, signedIn } = deployment;
  const first = await deploy("--var", "FRONTEND_URL=https://play.example.com");
  expect(first.stdout, first.stderr).toContain(`Gridhall is at ${server.url}`);
  expect(cloudflare.changes).toEqual(["create KV", "create D1", "upload"]);
  expect(cloudflare.uploads[0].bindings).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: "DB", type: "d1" }),
      expect.objectContaining({ name: "BLOCKS", namespace_id: "kv-0" }),
      expect.objectContaining({ name: "FRONTEND_URL", text: "https://play.example.com" }),
    ]),
  );
  expect(cloudflare.secrets.size).toBe(0);

  cloudflare.secrets.set("SECRET_KEY", "set by the owner");
  const second = await deploy();
  expect(second.ok, second.stderr).toBe(true);
  expect(cloudflare.changes.slice(3)).toEqual(["upload"]);
  expect(cloudflare.secrets.get("SECRET_KEY")).toBe("set by the owner");
  expect(cloudflare.uploads[1].keep_bindings).toContain("plain_text");

  await test.step("admin reaches the deployed database", async () => {
    cloudflare.sqlite.exec(await readFile("schema.sql", "utf8"));
    cloudflare.sqlite.exec(`INSERT INTO users (id, username, display_name, kind, created_at, seen_at)
      VALUES ('1', 'pest', 'pest', 'account', 0, 0)`);
    // No Worker runs on the stand-in's database, so the order stays there.
    const { stdout } = await signedIn("admin", "ban", "pest", "--remote", "--origin", cloudflare.origin);
    expect(stdout).toContain("within ten minutes");
    expect(cloudflare.sqlite.prepare("SELECT action FROM admin_orders").all()).toMatchObject([{ action: '{"action":"ban","user_id":"1"}' }]);
  });
});

test("a deploy that fails part-way can be repeated", async ({ deployment: { cloudflare, deploy } }) => {
  cloudflare.refusing = /assets-upload-session$/;
  expect((await deploy()).ok).toBe(false);
  expect(cloudflare.changes).toContain("create KV");
  expect(cloudflare.changes).not.toContain("upload");

  cloudflare.refusing = undefined;
  expect((await deploy()).ok).toBe(true);
  expect(cloudflare.changes).toEqual(["create KV", "create D1", "upload"]);
});

test("a secret cannot be deployed as a plain variable", async ({ deployment }) => {
  for (const name of ["SECRET_KEY", "ADMIN_KEY"]) {
    expect((await deployment.deploy("--var", `${name}=visible`)).stderr).toContain(`${name} must not be a plain variable`);
  }
  expect(deployment.cloudflare.changes).toEqual([]);
});

test("the health check passes on what the site says is wrong", async ({ startServer }) => {
  const server = await startServer({ vars: { SECRET_KEY: "weak" } });
  await expect(awaitHealth(server.url, 1)).rejects.toThrow(/is not healthy: .*SECRET_KEY/);
});

test("a custom domain is the address to check, before workers.dev", () => {
  const targets = ["https://gridhall.example.workers.dev", "play.example.com (custom domain)", "schedule: */10 * * * *"];
  expect(originsIn(`{"type":"wrangler-session"}\n${JSON.stringify({ type: "deploy", targets })}\n`)).toEqual([
    "https://play.example.com",
    "https://gridhall.example.workers.dev",
  ]);
});
