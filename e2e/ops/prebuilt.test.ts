// The prebuilt folder from ./dev package, used with nothing but npm and wrangler.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { capture } from "../../scripts/lib/processes.ts";
import { LASTING, type Script } from "../releases/script.ts";
import { Client, expect, ok, playSudoku, startMatch } from "../support/index.ts";
import { CloudflareStandIn } from "./cloudflare-stand-in.ts";
import { test as base, dev, pathWith, type Where } from "./fixtures.ts";

const RELEASE = "e2e/releases/0.1.0";

const test = base.extend<{ wranglerDev: (args?: string[]) => Promise<{ client: Client; stop: () => Promise<unknown> }> }, { prebuilt: Required<Where> }>({
  prebuilt: [
    async ({}, use) => {
      const folder = await mkdtemp(path.join(tmpdir(), "gridhall prebuilt-"));
      expect(await dev(["package", "--no-build", "--out", path.join(folder, "archive.tar.gz")])).toMatchObject({ ok: true });
      const cwd = path.join(folder, (await readdir(folder)).find((name) => name.endsWith("-prebuilt"))!);
      const env = { PATH: await pathWith(folder, ["node", "npm", "npx"]), XDG_CONFIG_HOME: folder };
      await capture("npm", ["install", "--no-audit", "--no-fund"], { cwd, env });
      await use({ cwd, env });
      await rm(folder, { recursive: true });
    },
    { scope: "worker", timeout: 600_000 },
  ],

  wranglerDev: async ({ prebuilt, folder }, use) => {
    const stops: (() => Promise<unknown>)[] = [];
    await use(async (args = []) => {
      const options = ["--ip", "127.0.0.1", "--port", "0", "--inspector-port", "0", "--persist-to", folder, ...args];
      const child = spawn("npx", ["wrangler", "dev", ...options], { cwd: prebuilt.cwd, env: { ...process.env, ...prebuilt.env }, detached: true });
      const closed = once(child, "close");
      let isStopped = false;
      const stop = () => {
        // As Ctrl-C does, this reaches npx and all that it started.
        if (!isStopped) process.kill(-child.pid!, "SIGINT");
        isStopped = true;
        return closed;
      };
      stops.push(stop);
      let output = "";
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
      await expect.poll(() => output, { timeout: 120_000 }).toContain("Ready on");
      return { client: new Client(/Ready on .*?(http:\/\/[\d.:]+)/.exec(output)![1]!), stop };
    });
    for (const stop of stops) await stop();
  },
});

// One worker runs the whole file, so that the folder is made and installed only once.
test.describe.configure({ mode: "default", timeout: 400_000 });

test("wrangler alone gives a playable site on an empty folder, and finds no migration left to apply", async ({ prebuilt, wranglerDev, folder }) => {
  const { client, stop } = await wranglerDev();
  const [winner, loser] = [await client.guest(), await client.guest()];
  const { code, matchId } = await startMatch([winner, loser], { difficulty: "easy" });
  expect((await client.get(`/lobby/${code}`)).text).toContain("Sudoku");
  const socket = await loser.connect(`/ws/match/${matchId}`);
  await socket.next("board_state");
  await playSudoku(winner, matchId);
  await expect.poll(() => ok(winner.get("/api/me"))).toMatchObject({ wins: 1 });

  await stop();
  const pending = await capture("npx", ["wrangler", "d1", "migrations", "list", "DB", "--local", "--persist-to", folder], prebuilt);
  expect(pending).toContain("No migrations to apply");
});

test("wrangler alone upgrades the data of release 0.1.0", async ({ wranglerDev, folder }) => {
  const script: Script = JSON.parse(await readFile(`${RELEASE}/script.json`, "utf8"));
  await cp(RELEASE, folder, { recursive: true });
  const { client } = await wranglerDev(Object.entries(LASTING).flatMap((pair) => ["--var", pair.join(":")]));
  await ok(client.post("/api/auth/login", script.login));
  for (const { as, path, status } of script.exchanges.filter(({ send }) => !send).slice(0, 10)) {
    client.token = (await ok(client.post("/api/auth/refresh", undefined, { Cookie: script.cookies[as]! }))).access_token;
    expect((await client.get(path)).status, path).toBe(status);
  }
});

test("wrangler deploy makes what a new account lacks, and the same command upgrades", async ({ prebuilt }) => {
  const cloudflare = new CloudflareStandIn();
  const env = { ...prebuilt.env, ...(await cloudflare.start()) };
  try {
    for (let count = 0; count < 2; count++) await capture("npm", ["run", "deploy"], { ...prebuilt, env });
  } finally {
    cloudflare.stop();
  }
  expect(cloudflare.changes.toSorted()).toEqual(["create D1", "create KV", "upload", "upload"]);
  expect(cloudflare.uploads[0].observability.logs.invocation_logs).toBe(false);
});
