import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp } from "node:fs/promises";
import path from "node:path";
import { challenge, test as base, expect, freshName, ok, openLobby, type Player, type Server, takeTurn } from "../support/index.ts";

const RUST_BOT = path.join(import.meta.dirname, "../../target/debug/rust_bot");
const FIRST_RELEASE = path.join(import.meta.dirname, "../releases/0.1.0");
const COMMANDS = {
  python: ["python3", "polling_bot.py"],
  node: [process.execPath, "socket_bot.ts"],
  rust: [RUST_BOT],
  "0.1.0's python": ["python3", `${FIRST_RELEASE}/examples/polling_bot.py`],
  "0.1.0's node": [process.execPath, `${FIRST_RELEASE}/examples/socket_bot.ts`],
} as const;
type Language = keyof typeof COMMANDS;

function launch(language: Language, server: Server, code?: string, username = freshName()) {
  const [program, ...script] = COMMANDS[language];
  const child = spawn(program, [...script, server.url, username, ...(code ? [code] : [])], {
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

for (const [language, other] of [["0.1.0's python", "0.1.0's node"], ["0.1.0's node", "0.1.0's python"]] as const) {
  test(`${language} bot hosts ${other} bot, both unchanged, on a site upgraded from that release`, async ({ startServer, runBot }, info) => {
    await cp(FIRST_RELEASE, info.outputPath("data"), { recursive: true });
    const server = await startServer({ data: info.outputPath("data") });
    const host = runBot(language, server);
    for (const bot of [host, runBot(other, server, await host.code())]) {
      expect(await bot.exitCode, bot.output()).toBe(0);
      expect(bot.output()).toMatch(/Result: (win|loss|draw) with \d+ tiles/);
    }
  });
}

for (const language of ["python", "node", "rust"] as const) {
  test(`the ${language} bot takes a challenge, and plays on through its own restart and the server's`, async ({ startServer, runBot }) => {
    const server = await startServer();
    const [rival, username] = [await server.guest(), freshName()];
    // It has had its day's match in each game, so that only the person challenges it.
    const account = await server.register({ username, password: "a bot's password", bot: true });
    await server.sql("INSERT INTO bot_ratings SELECT ?, value, 1200, 3, 0, 0, ? FROM json_each(?)", account.id, Date.now(), '["sudoku","territory","match3"]');
    const start = () => runBot(language, server, language === "rust" ? undefined : "ladder", username);
    let bot = start();
    await bot.said(/Waiting for challenges/);
    await server.restart();

    const channel = await rival.connect("/ws/me");
    await challenge(rival, account, { game: "territory", turn_limit_days: 1 });
    expect((await channel.next("challenge_end")).outcome).toBe("declined");
    await challenge(rival, account, { game: "territory" });
    const { match_id: matchId } = await channel.next("match_start");
    const exchangeTurns = async (player: Player, turns: number) => {
      await takeTurn(player, matchId);
      await expect.poll(async () => (await ok(player.get(`/api/matches/${matchId}`))).move_number, { timeout: 30_000 }).toBe(turns);
    };
    await exchangeTurns(rival, 2);
    await server.restart();
    await exchangeTurns(rival, 4);
    bot.child.kill();
    await bot.exitCode;
    bot = start();
    await exchangeTurns(rival, 6);
    await ok(rival.post(`/api/matches/${matchId}/resign`));
    await bot.said(/Result: win/);
  });
}

test("a new bot of each kind gets a place on the ladder, and the one in Rust gets one in every game", async ({ startServer, runBot }) => {
  test.slow();
  const server = await startServer();
  const [python, node, rust] = [runBot("python", server, "ladder"), runBot("node", server, "ladder"), runBot("rust", server)];
  const placed = async (game: string) =>
    (await ok(server.client().get(`/api/ladder?game=${game}`))).rungs.map(({ bot }: any) => bot.username);
  for (const [game, bots] of [["territory", [python, node, rust]], ["sudoku", [rust]], ["match3", [rust]]] as const) {
    await expect.poll(() => placed(game), { timeout: 200_000 }).toEqual(expect.arrayContaining(bots.map(({ username }) => username)));
  }
});
