import { expect, ok, openLobby, playSudoku, playUntilRated, test } from "../support/index.ts";
import { accounts, guests, race, recorded, refused, storedRows } from "./helpers.ts";

test("a lobby seats four, in order, by a code read in any case", async ({ server }) => {
  const [host, ...others] = await guests(server, 5);
  const created = await host.post("/api/lobbies");
  const { code } = created.body;
  expect([created.status, created.body]).toMatchObject([
    201,
    {
      code: expect.stringMatching(/^[A-HJKMNP-Z2-9]{8}$/),
      invite_url: `${server.url}/lobby/${code}`,
      ...{ game: "sudoku", mode: "casual", status: "waiting", match_id: null, creator_id: host.id, host_id: host.id },
      ...{ difficulty: "medium", time_limit_min: 10, mistake_limit: 3, countdown_s: 0 },
    },
  ]);
  for (const player of [others[0], others[0], others[1], others[2]]) await ok(player.post(`/api/lobbies/${code.toLowerCase()}/join`));
  await refused(others[3].post(`/api/lobbies/${code}/join`), 409, "lobby_full");
  const { players } = await ok(others[3].get(`/api/lobbies/${code}`));
  expect(players.map((player) => player.user_id)).toEqual([host, ...others.slice(0, 3)].map((player) => player.id));
});

test("people joining at once never overfill a room, and two starts make one match", async ({ server }) => {
  const [host, ...others] = await guests(server, 9);
  const { code } = await openLobby([host]);
  const joins = await Promise.all(others.map((player) => player.post(`/api/lobbies/${code}/join`)));
  expect(joins.filter((reply) => reply.status === 200)).toHaveLength(3);
  const starts = await Promise.all([1, 2, 3].map(() => host.post(`/api/lobbies/${code}/start`)));
  expect(starts.map((reply) => reply.status).sort()).toEqual([200, 409, 409]);
});

test("fetching an invite link takes no seat, and unfurls with the host's name as text", async ({ server }) => {
  const host = await server.guest('"><script>&');
  const { code, id } = await openLobby([host], { game: "territory" });
  const rows = await storedRows(server, { name: id });
  const page = await server.client().get(`/lobby/${code}`);
  expect(page.text).toContain('<meta property="og:title" content="&quot;&gt;&lt;script&gt;&amp; invites you: Territory">');
  expect(page.headers.get("content-security-policy")).toContain("default-src");
  expect((await ok(server.client().get(`/api/invites/${code}`))).players).toHaveLength(1);
  expect(await storedRows(server, { name: id })).toBe(rows);
  expect((await server.client().get("/lobby/NOSUCH22")).text).toContain("<title>Gridhall</title>");
});

test("other people's rooms and out-of-state commands are refused and change nothing", async ({ server }) => {
  const [host, member, stranger] = await guests(server, 3);
  const { code, id } = await openLobby([host, member]);
  const path = `/api/lobbies/${code}`;
  const before = await ok(host.get(path));

  await refused(server.client().get(path), 401, "missing_token");
  await refused(host.get("/api/lobbies/NOSUCH22"), 404, "not_found");
  for (const caller of [member, stranger]) {
    await refused(caller.post(`${path}/start`), 403, "not_host");
    await refused(caller.post(`${path}/kick`, { user_id: host.id }), 403, "not_host");
    await refused(caller.post(`${path}/bots`, { level: "easy" }), 403, "not_host");
    await refused(caller.patch(path, { difficulty: "hard" }), 403, "not_host");
  }
  for (const action of ["ready", "leave"]) await refused(stranger.post(`${path}/${action}`), 403, "not_seated");
  await refused(host.patch(path, "{"), 422, "invalid_json");
  await refused(host.patch(path, { mode: "ranked" }), 409, "ranked_needs_accounts");
  await refused(host.post(`${path}/bots`, { level: "godlike" }), 422, "invalid_input", "level");
  for (const [field, value] of Object.entries({ game: "chess", countdown_s: -1, time_limit_min: "5", mistake_limit: 1.5 })) {
    await refused(host.patch(path, { difficulty: "hard", [field]: value }), 422, "invalid_input", field);
  }
  expect(await ok(host.get(path))).toEqual(before);

  const { match_id: matchId } = await ok(host.post(`${path}/start`));
  expect(matchId).toContain(id);
  await refused(stranger.post(`${path}/join`), 409, "match_in_progress");
  await refused(host.post(`${path}/kick`, { user_id: member.id }), 409, "match_in_progress");
  expect((await stranger.get(`/api/matches/${matchId}/events?after=0`)).text).not.toContain(code);
});

test("a kicked player's socket is closed, and they stay out", async ({ server }) => {
  const [host, pest] = await guests(server, 2);
  const { code } = await openLobby([host, pest]);
  const socket = await pest.connect(`/ws/lobby/${code}`);
  await socket.next("lobby");
  await ok(host.post(`/api/lobbies/${code}/kick`, { user_id: pest.id }));
  expect([(await socket.next("error")).code, (await socket.closed).code]).toEqual(["kicked", 1008]);
  await refused(pest.post(`/api/lobbies/${code}/join`), 403, "kicked");
  expect((await ok(pest.get("/api/me"))).rooms).toEqual([]);
});

test("a ranked rematch waits for the others, on the same link", async ({ server }) => {
  const [host, other] = await accounts(server, 2);
  const { code, path, matchId, view } = await race([host, other], { mode: "ranked" });
  await refused((await server.guest()).post("/api/lobbies", { mode: "ranked" }), 403, "account_required");
  await playUntilRated([host, other], matchId);
  await ok(other.post(`${path}/resign`));
  await refused(host.post(`/api/lobbies/${code}/start`), 409, "not_ready");
  await ok(other.post(`/api/lobbies/${code}/ready`));

  const { match_id: next } = await ok(host.post(`/api/lobbies/${code}/start`));
  const rematch = await ok(host.get(`/api/matches/${next}`));
  expect(rematch.players.map((player) => player.rating)).toEqual([1216, 1184]);
  expect(rematch.givens).not.toEqual(view.givens);
  expect(await ok(other.get(path))).toMatchObject({ match_id: matchId, status: "finished" });
});

test("a spectator follows an evening by polling, then takes a seat in another game", async ({ server }) => {
  const [host, other, watcher] = await guests(server, 3);
  const { code, path } = await race([host, other]);
  const lobby = `/api/lobbies/${code}`;
  const opening = await ok(watcher.get(`${lobby}/events`));
  expect(opening.events).toMatchObject([{ type: "lobby" }, { type: "board_state", your_seat: null }]);

  const waiting = watcher.get(`${lobby}/events?after=${opening.seq}&wait=25`);
  await ok(other.post(`${path}/resign`));
  expect((await ok(waiting)).events.map((event) => event.type)).toEqual(["player_resigned", "match_end", "lobby"]);
  await ok(watcher.post(`${lobby}/join`));
  const switched = await ok(host.patch(lobby, { game: "match3" }));
  expect(switched).toMatchObject({ code, game: "match3", matches_played: 1, players: [{ wins: 1 }, { wins: 0 }, { wins: 0 }] });
  expect((await ok(watcher.get("/api/me"))).rooms).toMatchObject([{ code }]);
});

test("hosting passes when the host vanishes, not while a tab is open, and returns with them", async ({ startServer }) => {
  const server = await startServer({ vars: { PRESENCE_SECONDS: 1 } });
  const [host, other] = await guests(server, 2);
  const { code, id } = await openLobby([host, other]);
  const connect = async (player) => {
    const socket = await player.connect(`/ws/lobby/${code}`);
    await socket.next("lobby");
    return socket;
  };
  const [firstTab, secondTab, watching] = [await connect(host), await connect(host), await connect(other)];
  await firstTab.close();

  // A third player's lapse shows that a whole window has passed.
  await ok((await server.guest()).post(`/api/lobbies/${code}/join`));
  expect((await watching.next((message) => message.lobby?.players[2]?.present === false)).lobby.host_id).toBe(host.id);
  secondTab.cut();
  await watching.next((message) => message.lobby?.host_id === other.id && message.lobby.players.length === 3);
  await server.evict("RoomObject", { name: id });
  await connect(host);
  expect((await ok(other.get(`/api/lobbies/${code}`))).host_id).toBe(host.id);
});

test("FRONTEND_URL sets where invite links point", async ({ startServer }) => {
  const server = await startServer({ vars: { FRONTEND_URL: "https://games.example/" } });
  const lobby = await openLobby([await server.guest()]);
  expect(lobby.invite_url).toBe(`https://games.example/lobby/${lobby.code}`);
});

test("a banned host has no powers left", async ({ server }) => {
  const [host, other] = await guests(server, 2);
  const path = `/api/lobbies/${(await openLobby([host, other])).code}`;
  await server.sql("UPDATE users SET status = 'banned' WHERE id = ?", host.id);
  await refused(host.patch(path, { difficulty: "hard" }), 403, "banned");
  await refused(host.post(`${path}/kick`, { user_id: other.id }), 403, "banned");
  await refused(host.post(`${path}/bots`, { level: "easy" }), 403, "banned");
});

test("a watcher who sits down is present for as long as their socket is open", async ({ startServer }) => {
  const server = await startServer({ vars: { PRESENCE_SECONDS: 1 } });
  const [host, watcher] = await guests(server, 2);
  const { code } = await openLobby([host]);
  const socket = await watcher.connect(`/ws/lobby/${code}`);
  await socket.next("lobby");
  await ok(watcher.post(`/api/lobbies/${code}/join`));
  const seats = () => socket.messages.flatMap((message) => message.lobby?.players ?? []);
  await socket.next((message) => message.lobby?.host_id === watcher.id);
  expect(seats().filter((seat) => seat.user_id === watcher.id && !seat.present)).toEqual([]);
});

test("two guests of one name are told apart in the lobby, the match and its replay", async ({ server }) => {
  const twins = [await server.guest("Twin"), await server.guest("Twin")];
  const { code, path } = await race(twins);
  await ok(twins[0].post(`${path}/resign`));
  for (const shown of [`/api/lobbies/${code}`, path, `${path}/replay`]) {
    expect((await ok(twins[0].get(shown))).players).toMatchObject([{ display_name: "Twin" }, { display_name: "Twin (2)" }]);
  }
});

test("a ranked match waits for someone who is away, and any request brings them back", async ({ startServer }) => {
  const server = await startServer({ vars: { PRESENCE_SECONDS: 0.5 } });
  const [host, other] = await accounts(server, 2);
  const { code } = await openLobby([host, other], { mode: "ranked" });
  const path = `/api/lobbies/${code}`;
  await expect.poll(async () => (await ok(host.get(path))).players[1]).toMatchObject({ present: false, ready: false });
  await refused(host.post(`${path}/start`), 409, "not_ready");

  await server.restart({ vars: {} });
  await ok(other.get(`${path}/events`));
  await ok(host.post(`${path}/start`));
});

test("two wins that overlap each show the rating that they led to", async ({ server }) => {
  const [winner, first, second] = await accounts(server, 3);
  const [earlier, later] = [await race([winner, first], { mode: "ranked" }), await race([winner, second], { mode: "ranked" })];
  const socket = await winner.connect(`/ws/lobby/${later.code}`);
  await socket.next("board_state");
  for (const { matchId } of [earlier, later]) {
    await playSudoku(winner, matchId);
    await recorded(server, matchId);
  }

  const result = { places: [{ user_id: winner.id, elo_before: 1216, elo_after: 1232 }, { elo_before: 1200, elo_after: 1184 }] };
  expect(await socket.next("board_state")).toMatchObject({ result });
  for (const path of [later.path, `${later.path}/replay`]) expect(await ok(winner.get(path))).toMatchObject({ result });
  expect((await ok(winner.get(earlier.path))).result.places[0].elo_after).toBe(1216);
  expect((await ok(winner.get("/api/me"))).elo_rating).toBe(1232);
});
