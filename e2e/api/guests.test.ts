import { expect, ok, openLobby, Player, playSudoku, type Server, test } from "../support/index.ts";
import { race, recorded, refused } from "./helpers.ts";

/** Signs in from the guest's browser, which sends its cookie and no token. */
async function signInAs(server: Server, guest: Player, account: Player): Promise<Player> {
  const { username, password } = account;
  return new Player(guest, await server.client().post("/api/auth/login", { username, password }, { Cookie: guest.cookie }), account);
}

async function win(server: Server, winner: Player, loser: Player): Promise<string> {
  const { matchId, path } = await race([winner, loser]);
  await ok(loser.post(`${path}/resign`));
  await recorded(server, matchId);
  return matchId;
}

const historyOf = (user: Player) => ok(user.get(`/api/users/${user.username}/matches`));

test("a guest's history, seat and host's role follow them into the account that they sign in to", async ({ server }) => {
  const [guest, account, rival] = [await server.guest(), await server.register(), await server.register()];
  await win(server, account, rival);
  const won = await win(server, guest, rival);
  const { code, matchId, path, moves } = await race([guest, rival]);
  await ok(guest.post(`${path}/moves`, moves[0]));
  await refused(guest.post("/api/auth/login", { username: account.username, password: "a guess" }), 401, "bad_credentials");
  await ok(guest.get("/api/me"));

  const user = await signInAs(server, guest, account);
  await refused(guest.post(`${path}/resign`), 401, "invalid_token");
  expect(await ok(user.get("/api/me"))).toMatchObject({ wins: 2, elo_rating: 1200, rooms: [{ code, host_id: account.id }, {}, {}] });
  expect(await historyOf(rival)).toMatchObject([{ opponents: [account.username] }, { opponents: [account.username] }]);
  const replay = await ok(user.get(`/api/matches/${won}/replay`));
  expect(replay).toMatchObject({ players: [{ username: account.username }, {}], result: { winner_id: account.id } });

  await refused(user.post(`${path}/moves`, moves[0]), 409, "cell_filled");
  await playSudoku(user, matchId);
  await recorded(server, matchId);
  expect(await historyOf(user)).toMatchObject([{ match_id: matchId, result: "win" }, { match_id: won }, {}]);
});

test("a guest's daily attempt follows them, unless the account has its own", async ({ server }) => {
  const [first, second, account] = [await server.guest(), await server.guest(), await server.register()];
  const { id } = await ok(first.post("/api/daily"));
  await ok(second.post("/api/daily"));
  for (const guest of [first, second]) {
    expect(await ok((await signInAs(server, guest, account)).post("/api/daily"))).toMatchObject({ id, status: "active" });
  }
  await ok(account.post(`/api/matches/${id}/resign`));
  await recorded(server, id);
  expect(await ok(account.post("/api/daily"))).toMatchObject({ id, status: "finished" });
});

test("a result that is on its way when the guest signs in goes to the account", async ({ startServer }) => {
  const server = await startServer();
  const [guest, account, rival] = [await server.guest(), await server.register(), await server.guest()];
  const { matchId, path } = await race([guest, rival]);
  await server.sql("CREATE TRIGGER outage BEFORE INSERT ON matches BEGIN SELECT RAISE(ABORT, 'outage'); END");
  await ok(rival.post(`${path}/resign`));
  // With a kick the room keeps the result under the guest's id, and so leaves it to the database.
  const { code } = (await ok(guest.get("/api/me"))).rooms[0];
  await ok(account.post(`/api/lobbies/${code}/join`));
  await ok(guest.post(`/api/lobbies/${code}/kick`, { user_id: account.id }));
  await ok(guest.post("/api/auth/login", { username: account.username, password: account.password }));
  await server.sql("DROP TRIGGER outage");
  await recorded(server, matchId);

  expect(await historyOf(account)).toMatchObject([{ match_id: matchId, result: "win" }]);
  expect(await ok(account.get("/api/me"))).toMatchObject({ wins: 1, rooms: [] });
  expect((await ok(account.get(`${path}/replay`))).result.winner_id).toBe(account.id);
});

test("an account that has met its own guest gets no second seat, and a bot account takes over nothing", async ({ server }) => {
  const [guest, account, bot] = [await server.guest(), await server.register(), await server.register({ bot: true })];
  const matchId = await win(server, guest, account);
  const { code } = await openLobby([guest, account]);
  await signInAs(server, guest, bot);
  await ok(guest.get("/api/me"));

  await signInAs(server, guest, account);
  expect(await ok(account.get(`/api/lobbies/${code}`))).toMatchObject({ host_id: account.id, players: [{ user_id: account.id }] });
  expect(await historyOf(account)).toMatchObject([{ match_id: matchId, result: "loss" }]);
  expect((await ok(account.get(`/api/matches/${matchId}/replay`))).players).toMatchObject([{ display_name: "Former player" }, { user_id: account.id }]);
});
