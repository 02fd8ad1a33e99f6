import { m3labResults } from "../support/m3lab.ts";
import {
  easyLevel, expect, hardLevel, makeAdmin, ok, openTournament, playAnyhow, type Player, playInTurns, playLevel, publish, startMatch, test,
} from "../support/index.ts";
import { guests, recorded, refused } from "./helpers.ts";

const report = (designer: Player, id: string) => ok(designer.get(`/api/packs/${id}/report`));

test("a report counts what people did, leaves out bots and the designer, and names nobody", async ({ server }) => {
  const [designer, ada, bo] = [await server.guest(), await server.guest("Ada"), await server.guest("Bo")];
  const { id } = await publish(designer, [easyLevel("Gate"), hardLevel("Wall")]);
  for (const player of [ada, ada, bo, designer, await server.register({ bot: true })]) await playLevel(server, player, id, 0);
  const lost = await playLevel(server, ada, id, 1);
  await playLevel(server, bo, id, 1, 1);
  await playLevel(server, bo, id, 1, 0);
  const continued = await ok(ada.post(`/api/matches/${lost}/continue`));
  await playAnyhow(ada, continued.id);
  await recorded(server, continued.id);

  const { levels: [gate, wall], earlier } = await report(designer, id);
  expect(gate).toMatchObject({ title: "Gate", plays: 3, wins: 3, players: 2, stopped_here: 0, win_rate: 1, bot_win_rate: 1, band: [90, 100] });
  expect(gate.interval[0]).toBeCloseTo(0.4385, 4);
  expect(gate.moves_left).toBeGreaterThan(70);
  expect(wall).toMatchObject({ plays: 2, wins: 0, given_up: 1, players: 2, stopped_here: 2, moves_left: null, bot_win_rate: 0, bot_games: 1000 });
  const { position } = await ok(ada.get(`/api/matches/${lost}`));
  expect(wall.missing).toEqual([90 - position.goals[0].done]);
  expect(wall.standing).toEqual([Number(/^[bB]/.test(position.board[0])), ...Array(48).fill(0)]);
  expect(earlier).toEqual([]);

  const plays = await ok(designer.get(`/api/packs/${id}/plays?version=${wall.version}`));
  expect(plays.levels).toMatchObject([{ plays: 2, wins: 0, games: [{ moves: [{}] }, { moves: [{}, {}, {}] }] }]);
  const everything = JSON.stringify([await report(designer, id), await ok(designer.get(`/api/packs/${id}/plays`))]);
  for (const secret of [ada.id, bo.id, "Ada", lost]) expect(everything).not.toContain(secret);
  for (const path of ["report", "plays"]) await refused(ada.get(`/api/packs/${id}/${path}`), 403, "not_host");
});

test("figures and stars follow a level's content through reordering, renaming, tuning and undoing that", async ({ server }) => {
  const [designer, ada] = await guests(server, 2);
  const { id } = await publish(designer!, [easyLevel("Gate"), hardLevel("Wall")]);
  for (const place of [0, 1]) await playLevel(server, ada!, id, place);
  const update = (levels: string[]) => ok(designer!.put(`/api/packs/${id}`, { title: "Caves II", levels }));

  await update([hardLevel("Wall", 20), `# Moved.\n${easyLevel("Door")}`]);
  expect(await report(designer!, id)).toMatchObject({
    title: "Caves II",
    levels: [{ plays: 0, win_rate: null }, { title: "Door", plays: 1 }],
    earlier: [{ title: "Wall", plays: 1 }],
  });
  expect(await ok(ada!.get(`/api/packs/${id}`))).toMatchObject({ is_own: false, levels: [{ stars: 0 }, { stars: 3 }] });
  await update([hardLevel("Wall")]);
  expect((await report(designer!, id)).levels).toMatchObject([{ plays: 1 }]);
});

test("a bad pack is refused with its level and line, and only its designer changes or withdraws one", async ({ server }) => {
  const [designer, other] = [await server.guest(), await server.guest()];
  const { id } = await publish(designer, [easyLevel("Gate")]);
  const path = `/api/packs/${id}`;
  const typo = { title: "Caves", levels: [easyLevel("Gate"), easyLevel("Typo").replace("99", "many")] };
  expect((await refused(designer.put(path, typo), 422, "invalid_input", "levels[1]")).body.detail).toContain("line 3");
  for (const count of [0, 101]) {
    await refused(designer.post("/api/packs", { title: "Caves", levels: Array(count).fill(easyLevel("Gate")) }), 422, "invalid_input", "levels");
  }
  await refused(designer.post("/api/packs", { title: " ", levels: [easyLevel("Gate")] }), 422, "invalid_input", "title");
  await refused(other.post("/api/matches", { pack_id: id, pack_level: 1 }), 422, "invalid_input", "pack_level");
  await refused(other.post("/api/matches", { pack_id: id, puzzle_id: "x" }), 422, "invalid_input", "pack_id");
  await refused(other.put(path, typo), 403, "not_host");
  await refused(other.delete(path), 403, "not_host");
  await refused(designer.delete("/api/packs/built-in"), 403, "not_host");
  expect((await ok(server.client().get(path))).levels).toHaveLength(1);

  await playLevel(server, other, id, 0);
  const running = await ok(other.post("/api/matches", { pack_id: id }));
  await ok(designer.delete(path));
  await playInTurns([other], running.id);
  await recorded(server, running.id);
  await refused(other.get(path), 404, "not_found");
  for (const table of ["level_versions", "level_games", "level_players"]) {
    expect(await server.sql(`SELECT 1 FROM ${table} WHERE pack_id = ?`, id), table).toEqual([]);
  }
});

test("a hundred levels can be published, even ones that cascade without end", async ({ server }) => {
  const endless = (target: number) => `size 12 12\nmoves 999\ncolors 3\ngoal color 0 ${target}\ngrid\n${". . . . . . . . . . . .\n".repeat(12)}`;
  const designer = await server.guest();
  const { id } = await publish(designer, Array.from({ length: 100 }, (_, index) => (index % 2 ? endless(4e9 + index) : hardLevel("Wall", index + 1))));
  const { levels } = await report(designer, id);
  expect([levels.length, levels[0].bot_win_rate, levels[1].bot_win_rate]).toEqual([100, 0, null]);
});

test("rooms and tournaments draw on a pack, and a race that stopped someone short counts for nobody", async ({ server }) => {
  const [designer, ada, bo] = [await server.guest(), await server.guest(), await server.guest()];
  const { id } = await publish(designer, [easyLevel("One", 97), easyLevel("Two", 98), easyLevel("Three")]);
  for (const ends of ["first", "all"]) {
    const { matchId } = await startMatch([ada, bo], { game: "match3", pack_id: id, pack_level: 0, ends });
    for (const player of [ada, bo]) await playAnyhow(player, matchId);
    await recorded(server, matchId);
  }
  await refused((await server.register()).post("/api/lobbies", { game: "match3", mode: "ranked", pack_id: id }), 422, "invalid_input", "pack_id");

  const hall = await openTournament(designer, [ada], { game: "match3", pack_id: id, pack_level: 1, rounds: 3, rising: true, countdown_s: 0 });
  for (const [round, title] of ["Two", "Three", "Three"].entries()) {
    await hall.start();
    await expect.poll(() => hall.matchOf(ada)).toBeTruthy();
    const matchId = await hall.matchOf(ada);
    expect((await playAnyhow(ada, matchId)).level_title).toBe(title);
    await recorded(server, matchId);
    await hall.reach(round < 2 ? "between" : "finished");
  }
  expect((await report(designer, id)).levels.map(({ plays }: any) => plays)).toEqual([2, 1, 2]);
});

test("anyone can read the same report on the built-in levels, whose bot is m3lab's", async ({ startServer }) => {
  const server = await startServer();
  const [ada, bo] = await guests(server, 2);
  const { matchId } = await startMatch([ada!, bo!], { game: "match3", level: "12-summit", ends: "all" });
  for (const player of [ada!, bo!]) await playAnyhow(player, matchId);
  await recorded(server, matchId);
  await playLevel(server, ada!, "built-in", 11, 1);
  const { levels } = await ok(server.client().get("/api/packs/built-in/report"));
  expect(levels.map(({ plays }: any) => plays)).toEqual([...Array(11).fill(0), 3]);
  expect(levels.map((level: any) => level.bot_win_rate)).toEqual((await m3labResults("check", "levels")).map((level) => level.win_rate));
});

test("a level's rows do not grow with its plays, and the console removes its pack", async ({ startServer }) => {
  const server = await startServer();
  const [designer, ada, admin] = [await server.guest(), await server.guest(), await makeAdmin(await server.register())];
  const { id } = await publish(designer, [hardLevel("Wall")]);
  await playLevel(server, ada, id, 0);
  await server.sql("UPDATE level_versions SET plays = 99999");
  await playLevel(server, ada, id, 0);
  expect((await report(designer, id)).levels).toMatchObject([{ plays: 100_000, players: 1 }]);
  for (const table of ["level_versions", "level_games", "level_players"]) expect(await server.sql(`SELECT 1 FROM ${table}`), table).toHaveLength(1);

  await ok(admin.post("/api/admin/actions", { action: "remove_pack", pack_id: id }));
  await refused(ada.get(`/api/packs/${id}`), 404, "not_found");
  expect((await ok(admin.get("/api/admin/log")))[0]).toMatchObject({ action: "remove_pack", subject: { id: designer.id }, target: "Caves" });
});

test("a guest's packs and stars go to the account that they sign in to, and end with it", async ({ server }) => {
  const [guest, account] = [await server.guest(), await server.register()];
  const { id } = await publish(guest, [easyLevel("Gate")]);
  await playLevel(server, guest, id, 0);
  await ok(guest.post("/api/auth/login", { username: account.username, password: account.password }));
  expect(await ok(account.get("/api/me/packs"))).toMatchObject([{ id, level_count: 1 }]);
  expect(await ok(account.get(`/api/packs/${id}`))).toMatchObject({ is_own: true, levels: [{ stars: 3 }] });
  await ok(account.request("DELETE", "/api/me", { password: account.password }));
  await refused(server.client().get(`/api/packs/${id}`), 404, "not_found");
});

test("publishing is rate-limited, and a user has twenty packs at most", async ({ startServer }) => {
  const designer = await (await startServer({ vars: { LIMIT_ACCOUNT_PACKS: "21/600" } })).guest();
  const pack = { title: "Caves", levels: [hardLevel("Wall")] };
  for (let count = 0; count < 20; count++) await ok(designer.post("/api/packs", pack));
  await refused(designer.post("/api/packs", pack), 409, "not_possible");
  const [{ id }] = await ok(designer.get("/api/me/packs"));
  await ok(designer.put(`/api/packs/${id}`, pack));
  await refused(designer.put(`/api/packs/${id}`, pack), 429, "rate_limited");
});
