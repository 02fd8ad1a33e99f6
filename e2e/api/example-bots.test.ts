import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { test as base, expect, freshName, ok, openLobby, type Server } from "../support/index.ts";

const COMMANDS = { python: ["python3", "polling_bot.py"], node: [process.execPath, "socket_bot.ts"] } as const;
type Language = keyof typeof COMMANDS;

function launch(language: Language, server: Server, code?: string, username = freshName()) {
  const [program, script] = COMMANDS[language];
  const child = spawn(program, [script, server.url, username, ...(code ? [code] : [])], {
    cwd: path.join(import.meta.dirname, "../../examples"),
    env: { ...process.env, GRIDHALL_PASSWORD: "a bot's password", no_proxy: "*" },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const said = async (pattern: RegExp) => {
    await expect.poll(() => output, { timeout: 60_000 }).toMatch(pattern);
    return pattern.exec(output)!;
  };
  const exitCode = once(child, "close").then(([code]) => code);
  return { child, username, said, exitCode, output: () => output, code: async () => (await said(/lobby\/(\w+)\s/))[1]! };
}

const test = base.extend<{ runBot: typeof launch }>({
  runBot: async ({}, use) => {
    const bots: ReturnType<typeof launch>[] = [];
    await use((...options) => bots[bots.push(launch(...options)) - 1]!);
    for (const bot of bots) bot.child.kill();
  },
});

for (const [language, other] of [["python", "node"], ["node", "python"]] as const) {
  test(`the ${language} bot hosts the ${other} bot, and they play to a result`, async ({ server, runBot }) => {
    const host = runBot(language, server);
    const bots = [host, runBot(other, server, await host.code())];
    for (const bot of bots) expect(await bot.exitCode, bot.output()).toBe(0);

    const anyone = server.client();
    const { match_id } = await ok(anyone.get(`/api/invites/${await host.code()}`));
    const { players, result } = await ok(anyone.get(`/api/matches/${match_id}/replay`));
    expect(players).toMatchObject(bots.map(({ username }) => ({ username, kind: "bot" })));
    expect(result.reason).toBe("completed");
    for (const { seat, result: outcome, score } of result.places) {
      expect(bots[seat - 1]!.output()).toContain(`Result: ${outcome} with ${score} tiles`);
    }
  });

  test(`the ${language} bot plays on through a countdown, a crash and an expired token`, async ({ startServer, runBot }) => {
    const server = await startServer();
    const rival = await server.guest();
    await server.restart({ vars: { ACCESS_TOKEN_EXPIRE_MINUTES: 5 / 60 } });
    const { code } = await openLobby([rival], { game: "territory", countdown_s: 1 });
    const bot = runBot(language, server, code);
    await bot.code();
    const youngerThanTheBot = await server.guest();
    const match = `/api/matches/${(await ok(rival.post(`/api/lobbies/${code}/start`))).match_id}`;

    const awaitTurn = async () => {
      const look = () => ok(rival.get(match));
      await expect.poll(look, { timeout: 60_000 }).toMatchObject({ counting_down: false, current_player: 1 });
      return look();
    };
    const move = async () => ok(rival.post(`${match}/moves`, { cell: (await awaitTurn()).legal_moves[0] }));
    await move();
    await awaitTurn();
    await expect.poll(async () => (await youngerThanTheBot.get(match)).body.code).toBe("token_expired");
    await server.kill();
    await bot.said(/No (answer|connection)/);
    await server.restart({ vars: {} });
    await move();
    expect(await awaitTurn()).toMatchObject({ move_number: 4 });

    await ok(rival.post(`${match}/resign`));
    expect(await bot.exitCode, bot.output()).toBe(0);
    expect(bot.output()).toContain("Result: win");
  });

  test(`the ${language} bot waits as long as a rate limit tells it to`, async ({ startServer, runBot }) => {
    const server = await startServer({ vars: { LIMIT_SIGN_UPS: "1/3600" } });
    await runBot(language, server).code();
    const [, seconds] = await runBot(language, server).said(/trying again in (\d+) s/);
    expect(Number(seconds)).toBeGreaterThan(3400);
  });

  test(`the ${language} bot keeps its account, and leaves a lobby of another game`, async ({ server, runBot }) => {
    const host = await server.guest();
    const { code } = await openLobby([host], { game: "sudoku" });
    const username = freshName();
    for (let run = 0; run < 2; run++) {
      const bot = runBot(language, server, code, username);
      expect([await bot.exitCode, bot.output()]).toEqual([1, "This bot plays only Territory.\n"]);
    }
    expect((await ok(host.get(`/api/lobbies/${code}`))).players).toHaveLength(1);
  });
}
