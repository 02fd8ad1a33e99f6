// The daily shares of the Free plan. `./dev bench free-plan` measures what they let anyone spend.
import { expect, ok, openLobby, type Player, type Reply, type Server, startMatch, test } from "../support/index.ts";
import { guests, levelText, race, recorded, refused } from "./helpers.ts";

/** It sets aside a quarter of a person's share. */
const LONGEST = { game: "match3", level_text: levelText(999, 1_000_000) };

const start = async (players: Player[]) => players[0].post(`/api/lobbies/${(await openLobby(players, LONGEST)).code}/start`);

/** Gives a payer a total in the ledger, as a day of play would. The order is that of `limits/spending.rs`. */
async function haveWritten(server: Server, payer: object, objectRows: number): Promise<void> {
  const row = [Math.floor(Date.now() / 86_400_000), JSON.stringify(payer), JSON.stringify([0, 0, 0, 0, objectRows, 0, 0, 0, 0])];
  await server.objectSql("LedgerObject", { name: "site" }, "INSERT OR REPLACE INTO totals VALUES (?, ?, ?)", ...row);
}

/** Changes a lobby's settings, which writes a row each time, until that is refused. */
async function fiddle(host: Player, code: string): Promise<Reply> {
  for (let count = 0; count < 400; count++) {
    const reply = await host.patch(`/api/lobbies/${code}`, { countdown_s: count % 2 });
    if (reply.status !== 200) return reply;
  }
  throw new Error("Nothing was refused");
}

test("a match is paid for before it starts, and the moves that were not made are refunded", async ({ server }) => {
  const [host, friend] = await guests(server, 2);
  const running: string[] = [];
  for (let count = 0; count < 3; count++) running.push((await ok(start([host, friend]))).match_id);
  const refusal = await refused(start([host, friend]), 429, "daily_share_spent");
  expect(Number(refusal.headers.get("Retry-After"))).toBeLessThanOrEqual(86_400);
  await refused(start([await server.guest(), friend]), 429, "daily_share_spent");
  await startMatch([host, friend], { game: "territory" });

  await ok(friend.post(`/api/matches/${running[0]}/resign`));
  await recorded(server, running[0]);
  const { code } = await openLobby([host, friend], LONGEST);
  await expect.poll(async () => (await host.post(`/api/lobbies/${code}/start`)).status).toBe(200);
});

test("the host pays for built-in bots, and one variable lifts the shares", async ({ startServer }) => {
  const server = await startServer();
  const host = await server.guest();
  const { code } = await openLobby([host], { ...LONGEST, time_limit_min: 25 });
  for (let count = 0; count < 3; count++) await ok(host.post(`/api/lobbies/${code}/bots`, { level: "easy" }));
  await refused(host.post(`/api/lobbies/${code}/start`), 429, "daily_share_spent");
  await server.restart({ vars: { DAILY_SHARES: "off" } });
  await ok(host.post(`/api/lobbies/${code}/start`));
});

test("new things stop first, then looking, and a legal move never", async ({ startServer }) => {
  const server = await startServer();
  const [spender, rival] = await guests(server, 2);
  const { path, moves, socket: address } = await race([spender, rival]);
  const socket = await spender.connect(address);
  await socket.next("board_state");
  const { code } = await openLobby([spender]);

  await haveWritten(server, { Person: spender.id }, 3950);
  await refused(fiddle(spender, code), 429, "daily_share_spent");
  await refused(spender.post("/api/lobbies"), 429, "daily_share_spent");
  await ok(spender.get(`${path}/events?after=0&wait=0.1`));
  await ok(rival.post("/api/lobbies"));

  await haveWritten(server, { Person: spender.id }, 4690);
  const rejoin = async () => {
    await spender.post(`/api/lobbies/${code}/join`);
    return (await spender.post(`/api/lobbies/${code}/leave`)).body.code;
  };
  await expect.poll(rejoin, { intervals: [0] }).toBe("daily_share_spent");
  await refused(spender.get(path), 429, "daily_share_spent");
  expect((await (await spender.connect(address)).next("error")).code).toBe("daily_share_spent");

  expect(await ok(spender.post(`${path}/moves`, moves[0]))).toMatchObject({ correct: true });
  await socket.next("move_result");
  socket.send({ type: "move", ...moves[1] });
  expect(await socket.next("move_result")).toMatchObject({ cell: moves[1].cell, correct: true });
  await ok(spender.post(`${path}/resign`));
});

test("new guests do not renew an address's share, and other addresses go on", async ({ startServer }) => {
  const server = await startServer();
  const client = server.client();
  const [first, second] = [await client.guest(), await client.guest()];
  await haveWritten(server, { Network: client.address }, 47_450);
  await refused(start([first, second]), 429, "daily_share_spent");
  await refused(fiddle(first, (await openLobby([first])).code), 429, "daily_share_spent");
  await refused(client.post("/api/auth/guest"), 429, "daily_share_spent");
  await ok(start(await guests(server, 2)));
});
