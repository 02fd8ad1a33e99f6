import { once } from "node:events";
import { realpathSync } from "node:fs";
import { mkdir, rm, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { mock } from "node:test";
import { askRunningServer } from "../../scripts/local/admin-channel.ts";
import { attempt } from "../../scripts/lib/processes.ts";
import { inProject } from "../../scripts/lib/project.ts";
import { expect, playSudoku, startMatch } from "../support/index.ts";
import { isRunning, test } from "./fixtures.ts";
import { workerdsOf } from "./site.ts";

// After a long stop, expired clocks log enough to fill workerd's output pipe. A blocking call would then never return.
test("migrations, the cleanup job and admin commands never block the thread that reads workerd's output", async ({ startServer }) => {
  const blockingWaits = mock.method(Atomics, "wait").mock;
  try {
    const server = await startServer();
    await server.runScheduled();
    expect(await askRunningServer(server.data, "SELECT 1 AS one")).toEqual([{ one: 1 }]);
    expect(blockingWaits.callCount()).toBe(0);
  } finally {
    blockingWaits.restore();
  }
});

test("after SIGKILL or SIGTERM, workerd is started again and the match goes on", async ({ startSite }) => {
  const site = await startSite("serve");
  const [mover, other] = [await site.client.guest(), await site.client.guest()];
  const { matchId } = await startMatch([mover, other]);
  let socket = await other.connect(`/ws/match/${matchId}`);
  await socket.next("board_state");
  await playSudoku(mover, matchId, 2);

  for (const signal of ["SIGKILL", "SIGTERM"]) {
    const [workerd] = await workerdsOf(site);
    process.kill(workerd!, signal);
    await expect.poll(() => isRunning(workerd!), { timeout: 60_000 }).toBe(false);
    await socket.closed;
    await expect.poll(async () => (await site.client.get("/health")).status).toBe(200);
    socket = await other.connect(`/ws/match/${matchId}`);
    expect((await socket.next("board_state")).participants_state[0].cells_correct).toBe(2);
  }
});

test("if workerd cannot be started again, the server exits with an error", async ({ folder, startSite }) => {
  const program = path.join(folder, "workerd");
  await symlink(realpathSync(inProject("node_modules/.bin/workerd")), program);
  const site = await startSite("serve", [], { env: { MINIFLARE_WORKERD_PATH: program } });
  await rm(program);
  await writeFile(program, "#!/bin/sh\ncat >/dev/null\necho 'a damaged program' >&2\nexit 1\n", { mode: 0o700 });

  process.kill((await workerdsOf(site))[0]!, "SIGKILL");
  const [status] = await once(site.process, "close");
  expect(status).toBe(1);
  expect(site.output()).toContain("could not be started again");
});

test("health names a full disk, and is well again once there is room", async ({ folder, startSite }) => {
  const storage = path.join(folder, "v3");
  await mkdir(storage);
  // A disk of 32 MB that only the site can see, and that goes when the site does.
  const onSmallDisk = ["--map-root-user", "--mount", "sh", "-c", 'mount -t tmpfs -o size=32m tmpfs "$0" && exec "$@"', storage];
  const canMount = await attempt("unshare", [...onSmallDisk, "true"]).then((outcome) => outcome.ok, () => false);
  test.skip(!canMount, "This computer does not let a process mount a disk of its own");
  const site = await startSite("serve", [], { through: ["unshare", ...onSmallDisk] });
  expect((await site.client.get("/health")).status).toBe(200);

  const filler = `/proc/${site.process.pid}/root${storage}/filler`;
  await expect(writeFile(filler, Buffer.alloc(32 * 1024 * 1024))).rejects.toThrow("ENOSPC");
  for (const route of ["/health", "/api/health"]) {
    expect(await site.client.get(route)).toMatchObject({ status: 503, body: { detail: expect.stringContaining("disk is full") } });
  }
  await rm(filler);
  expect((await site.client.get("/health")).status).toBe(200);
  await startMatch([await site.client.guest(), await site.client.guest()]);
});
