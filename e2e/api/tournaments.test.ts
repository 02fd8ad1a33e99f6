import { expect, makeAdmin, ok, openTournament, playSudoku, type Server, test } from "../support/index.ts";
import { refused } from "./helpers.ts";

const guestsCalled = (server: Server, ...names: string[]) => Promise.all(names.map((name) => server.guest(name)));
const pointsOf = ({ standings }: any) => standings.map(({ name, points }: any) => [name, points]);

test("a tournament goes from its door to results that outlive it, with replays", async ({ server }) => {
  const [host, ada, bo] = await guestsCalled(server, "Host", "Ada", "Bo");
  const hall = await openTournament(host!, [ada!, bo!, ada!], { rounds: 2, difficulty: "easy" });
  expect(await hall.view(ada)).toMatchObject({ status: "waiting", round: 0, entrant_count: 2, your_match_id: null, plan: null });
  await refused(ada!.post(`${hall.path}/start`), 403, "not_host");

  const starts = await Promise.all([1, 2].map(() => host!.post(`${hall.path}/start`)));
  expect(starts.map(({ status }) => status).sort()).toEqual([200, 409]);
  const first = await hall.matchOf(ada!);
  await playSudoku(ada!, first);
  await refused(bo!.get(`/api/matches/${first}/replay`), 409, "still_counts");
  await refused(bo!.post("/api/matches", { ghost_of: first }), 409, "still_counts");
  await playSudoku(bo!, await hall.matchOf(bo!));
  expect(pointsOf(await hall.reach("between"))).toEqual([["Ada", 1000], ["Bo", 750]]);

  await hall.start();
  const unfinished = await hall.matchOf(ada!);
  await playSudoku(bo!, await hall.matchOf(bo!));
  expect((await hall.endRound()).status).toBe("finished");
  expect((await ok(ada!.get(`/api/matches/${unfinished}`))).result.reason).toBe("round_over");
  await refused(ada!.post(`/api/matches/${unfinished}/continue`), 409, "not_possible");

  await server.evict("TournamentObject", { name: hall.code });
  const results = await ok(server.client().get(hall.path.toLowerCase()));
  expect(pointsOf(results)).toEqual([["Bo", 1750], ["Ada", 1000]]);
  expect(results.standings[1].scores[0].match_ids).toEqual([first]);
  expect((await ok(server.client().get(`/api/matches/${first}/replay`))).occasion).toEqual({ kind: "tournament", round: 1 });
  expect(await server.objectSql("TournamentObject", { name: hall.code }, "SELECT 1 FROM sqlite_master WHERE name = 'parts'")).toEqual([]);
  expect(await server.sql("SELECT * FROM ratings WHERE user_id = ?", bo!.id)).toEqual([]);
  await refused((await server.guest()).post(`${hall.path}/join`), 409, "match_finished");

  const again = await ok(host!.post(`${hall.path}/again`));
  expect(again).toMatchObject({ name: "Friday puzzles", rounds: 2, entrant_count: 0, plan: { settings: { difficulty: "easy" } } });
  expect((await ok(host!.get("/api/me/tournaments"))).map(({ is_finished }: any) => is_finished)).toEqual([false, true]);

  await ok(bo!.delete("/api/me"));
  expect(pointsOf(await hall.view())[0]).toEqual(["Former player", 1750]);
});

test("a replay has the name that the organiser gave", async ({ server }) => {
  const [host, rude] = await guestsCalled(server, "Host", "Rude");
  const hall = await openTournament(host!, [rude!], { rounds: 1, generated_names: true });
  await hall.start();
  const [{ name, scores }] = (await hall.endRound()).standings;
  expect(name).toMatch(/^\w+ \w+$/);
  expect((await ok(server.client().get(`/api/matches/${scores[0].match_ids[0]}/replay`))).players[0].display_name).toBe(name);
});

test("names stay text in the CSV", async ({ server }) => {
  const [host, ...entrants] = await guestsCalled(server, "Host", "=1+1", 'Jo, "Z"', "007", "Zoë");
  const hall = await openTournament(host!, entrants);
  const { text, headers } = await server.client().get(`${hall.path}/results.csv`);
  expect(headers.get("Content-Type")).toBe("text/csv; charset=utf-8");
  const rows = ["place,name,points,seconds", "1,'=1+1,0,0", '1,"Jo, ""Z""",0,0', "1,'007,0,0", "1,Zoë,0,0", ""];
  expect(text.replace("\uFEFF", "").split("\r\n")).toEqual(rows);
});

test("a brought puzzle or level is secret until its round", async ({ server }) => {
  const [host, ada] = await guestsCalled(server, "Host", "Ada");
  const puzzle = await ok(host!.post("/api/puzzles"));
  const sudoku = await openTournament(host!, [ada!], { disguised: false });
  await ok(host!.put(`${sudoku.path}/rounds/2`, { puzzle_id: puzzle.id }));
  await refused(host!.put(`${sudoku.path}/rounds/4`, {}), 422, "invalid_input");
  for (const isBrought of [false, true]) {
    expect(JSON.stringify(await sudoku.view(ada))).not.toContain(puzzle.id);
    await sudoku.start();
    const { givens } = await ok(ada!.get(`/api/matches/${await sudoku.matchOf(ada!)}`));
    expect(String(givens) === String(puzzle.givens)).toBe(isBrought);
    await sudoku.endRound();
  }

  const match3 = await openTournament(host!, [ada!], { game: "match3", level_text: (await ok(host!.get("/api/levels")))[0].text });
  expect(JSON.stringify(await match3.view(ada))).not.toContain("level");
  await match3.start();
  expect((await ok(ada!.get(`/api/matches/${await match3.matchOf(ada!)}`))).level).toBeNull();
});

test("the channel follows by socket and by polling, and its progress outlasts a sleep", async ({ server }) => {
  const [host, ada, projector] = await guestsCalled(server, "Host", "Ada", "Wall");
  const hall = await openTournament(host!, [ada!]);
  const socket = await projector!.connect(`/ws/tournament/${hall.code}`);
  expect((await socket.next("tournament")).tournament.status).toBe("waiting");
  const { seq } = await ok(ada!.get(`${hall.path}/events`));
  const polled = ok(ada!.get(`${hall.path}/events?after=${seq}&wait=25`));
  await hall.start();
  expect((await polled).seq).toBeGreaterThan(seq);

  await playSudoku(ada!, await hall.matchOf(ada!), 20);
  await socket.next(({ tournament }) => tournament?.standings[0].live?.score === 20);
  const times = socket.messages.slice(1).map(({ tournament }) => tournament.server_time);
  for (const [index, time] of times.slice(1).entries()) expect(time - times[index]).toBeGreaterThan(0.95);

  await server.evict("TournamentObject", { name: hall.code });
  await expect.poll(async () => (await hall.view()).standings[0].live.score).toBe(20);
  socket.send({ type: "move", cell: 1 });
  expect((await socket.next("error")).code).toBe("invalid_input");
});

test("an organiser comes back by the key, and removing or banning someone ends their part", async ({ server }) => {
  const [host, phone, ada, bo, cy] = await guestsCalled(server, "Host", "Phone", "Ada", "Bo", "Cy");
  const hall = await openTournament(host!, [ada!, bo!, cy!]);
  await refused(ada!.get(`${hall.path}/key`), 403, "not_host");
  await ok(phone!.post(`${hall.path}/organisers`, await ok(host!.get(`${hall.path}/key`))));
  await ok(phone!.post(`${hall.path}/start`));
  const [socket, matchId] = [await ada!.connect(`/ws/tournament/${hall.code}`), await hall.matchOf(ada!)];
  await socket.next("tournament");

  await ok(phone!.post(`${hall.path}/kick`, { user_id: ada!.id }));
  expect((await socket.next("error")).code).toBe("kicked");
  expect((await ok(ada!.get(`/api/matches/${matchId}`))).status).toBe("finished");
  await refused(ada!.post(`${hall.path}/join`), 403, "kicked");

  const owner = await makeAdmin(await server.register());
  await ok(owner.post("/api/admin/actions", { action: "ban", user_id: bo!.id }));
  const account = await server.register();
  await ok(cy!.post("/api/auth/login", { username: account.username, password: account.password }));
  await expect.poll(async () => (await hall.view()).standings.map(({ user_id }: any) => user_id)).toEqual([account.id]);
  await playSudoku(account, await hall.matchOf(account));
  expect(pointsOf(await hall.reach("between"))).toEqual([[account.username, 1000]]);
});

test("rounds start and end by the clock across a restart, and an unused tournament is put away", async ({ startServer }) => {
  const server = await startServer({ vars: { MIN_TIME_LIMIT_MINUTES: 0.01, ROOM_TTL_HOURS: 0.002, MAX_ENTRANTS: 2 } });
  const [host, ada, bo, cy] = await guestsCalled(server, "Host", "Ada", "Bo", "Cy");
  const unused = await openTournament(host!, []);
  const hall = await openTournament(host!, [ada!, bo!], { game: "territory", rounds: 2, turn_limit_s: null, pairing_limit_min: 0.03 });
  await refused(cy!.post(`${hall.path}/join`), 409, "lobby_full");
  await ok(host!.patch(hall.path, { starts_at: Date.now() / 1000 + 1, break_s: 1 }));
  await server.restart();
  await expect.poll(() => server.sql("SELECT code FROM tournament_archives"), { timeout: 30_000 }).toEqual([{ code: hall.code }]);
  expect(await hall.view()).toMatchObject({ status: "finished", round: 2, standings: [{ points: 0 }, { points: 0 }] });
  await expect.poll(() => server.sql("SELECT code FROM tournaments WHERE code = ?", unused.code), { timeout: 30_000 }).toEqual([]);
});

test("a tournament's guests have a limit of their own", async ({ startServer }) => {
  const server = await startServer({ vars: { LIMIT_GUESTS: "1/600", LIMIT_TOURNAMENT_GUESTS: "2/600" } });
  const school = server.client();
  const { code } = await openTournament(await school.guest(), []);
  const statuses = [];
  for (const tournament of [undefined, "UNKNOWN2", code, code, code]) statuses.push((await school.post("/api/auth/guest", { tournament })).status);
  expect(statuses).toEqual([429, 404, 201, 201, 429]);
});
