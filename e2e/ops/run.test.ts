import { appendFile, readFile, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { readSettings } from "../../scripts/local/settings.ts";
import { Client, expect, ok, openLobby, playSudoku, startMatch } from "../support/index.ts";
import { dev, isRunning, test } from "./fixtures.ts";
import { workerdsOf } from "./site.ts";

test("it serves on loopback, stops cleanly, and keeps its data and secret", async ({ folder, startSite }) => {
  const first = await startSite("run");
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect((await first.client.get("/health")).body).toEqual({ status: "ok" });
  expect((await first.client.get("/")).text).toContain("Gridhall");
  const player = await first.client.register();
  const { code } = await openLobby([player]);
  const settings = path.join(folder, "settings.env");
  const saved = await readFile(settings, "utf8");
  expect((await stat(settings)).mode & 0o777).toBe(0o600);

  const [workerd] = await workerdsOf(first);
  expect(await first.stop("SIGINT")).toBe(0);
  await expect.poll(() => isRunning(workerd!)).toBe(false);

  const second = await startSite("run");
  const lobby = await ok(new Client(second.url, undefined, player.token).get(`/api/lobbies/${code}`));
  expect(lobby.host_id).toBe(player.id);
  expect(await readFile(settings, "utf8")).toBe(saved);
});

test("after kill -9, a restart ends the workerd left behind and the match goes on", async ({ startSite }) => {
  const first = await startSite("run");
  const players = [await first.client.guest(), await first.client.guest()];
  const { matchId } = await startMatch(players);
  await playSudoku(players[0]!, matchId, 3);
  const [orphan] = await workerdsOf(first);
  await first.stop("SIGKILL");

  await startSite("run", ["--port", new URL(first.url).port]);
  expect(await isRunning(orphan!)).toBe(false);
  const view = await ok(players[1]!.get(`/api/matches/${matchId}`));
  expect(view.participants_state[0].cells_correct).toBe(3);
});

test("a data folder and a port serve one site at a time", async ({ folder, startSite }) => {
  const site = await startSite("run");
  await expect(startSite("run")).rejects.toThrow("Another Gridhall is using");
  const { port } = new URL(site.url);
  for (const command of ["run", "serve"] as const) {
    await expect(startSite(command, ["--data", path.join(folder, "other"), "--port", port])).rejects.toThrow(
      `Port ${port} is in use`,
    );
  }
  expect((await site.client.get("/health")).status).toBe(200);
});

test("variables come from settings.env, and --var overrides them", async ({ folder, startSite }) => {
  const inviteFrom = async (args: string[]) => {
    const site = await startSite("run", args);
    const { invite_url: invite } = await openLobby([await site.client.guest()]);
    await site.stop();
    return new URL(invite).origin;
  };
  await appendFile(path.join(folder, "settings.env"), "FRONTEND_URL=https://file.example");
  expect(await inviteFrom([])).toBe("https://file.example");
  expect(await inviteFrom(["--var", "FRONTEND_URL=https://flag.example"])).toBe("https://flag.example");
});

test("settings.env is read as editors save it, and a bad line is named", async ({ folder }) => {
  const file = path.join(folder, "settings.env");
  await writeFile(file, '\uFEFFA=1\r\n\r\n# note\r\n  B = "two words" \r\nexport C=x=y # why\r\n');
  expect(await readSettings(folder)).toEqual({ A: "1", B: "two words", C: "x=y" });
  await writeFile(file, "A=1\nB: 2\n");
  await expect(readSettings(folder)).rejects.toThrow("settings.env, line 2: expected NAME=VALUE");
});

for (const [args, complaint] of [
  ["fly", 'There is no command "fly"'],
  ["run --prot 1", "./dev run [--port N]"],
  ["run --port 70000", "--port takes a number"],
  ["run --var oops", "--var takes NAME=VALUE"],
  ["run --data dev", "Cannot keep data in"],
  ["serve --trust-proxy everyone", "--trust-proxy takes an IP address"],
  ["build backend", "Name one part to build"],
] as const) {
  test(`./dev ${args} is refused in plain words`, async () => {
    const { ok, stderr } = await dev(args.split(" "));
    expect(ok).toBe(false);
    expect(stderr).toContain(complaint);
    expect(stderr).not.toContain("    at ");
  });
}
