import {
  ADMIN_KEY, easyLevel, expect, makeAdmin, ok, openLobby, openTournament, type Player, playSudoku, playUntilRated, publish, type Server, test,
} from "../support/index.ts";
import { accounts, guests, login, race, recorded, refused } from "./helpers.ts";

const act = (admin: Player, action: string, fields: object) => admin.post("/api/admin/actions", { action, ...fields });
const newAdmin = async (server: Server) => makeAdmin(await server.register());
const namesLike = async (admin: Player, name: string): Promise<string[]> =>
  (await ok(admin.get(`/api/admin/people?name=${encodeURIComponent(name)}`))).map(({ user }: any) => user.display_name).sort();

async function rankedWin(server: Server, winner: Player, loser: Player): Promise<string> {
  const { matchId, path } = await race([winner, loser], { mode: "ranked" });
  await playUntilRated([winner], matchId);
  await ok(loser.post(`${path}/resign`));
  await recorded(server, matchId);
  return matchId;
}

async function solveDaily(server: Server, player: Player): Promise<string> {
  const { id } = await ok(player.post("/api/daily"));
  await playSudoku(player, id);
  await recorded(server, id);
  return id;
}

test("the role takes the key, and never goes to whoever comes first", async ({ startServer }) => {
  const server = await startServer({ vars: { ADMIN_KEY: undefined } });
  const [first, guest] = [await server.register(), await server.guest()];
  for (const key of ["", ADMIN_KEY]) await refused(first.post("/api/admin/role", { key }), 403, "not_admin");

  await server.restart({ vars: { ADMIN_KEY: "guessable" } });
  await refused(first.post("/api/admin/role", { key: "guessable" }), 503, "misconfigured");
  await server.restart({ vars: {} });
  await refused(first.post("/api/admin/role", { key: `${ADMIN_KEY}x` }), 403, "not_admin");
  await refused(guest.post("/api/admin/role", { key: ADMIN_KEY }), 403, "account_required");
  expect(await ok(first.get("/api/me"))).toMatchObject({ is_admin: false });
  await makeAdmin(first);
  expect(await ok(first.get("/api/me"))).toMatchObject({ is_admin: true });
});

test("every route of the console refuses anyone else, and an admin who has lost the role", async ({ server }) => {
  const [former, player] = [await newAdmin(server), await server.register()];
  await ok(act(former, "revoke_role", { user_id: former.id }));
  const { paths } = await ok(player.get("/api/openapi.json"));
  const routes = Object.entries<object>(paths).filter(([path]) => /^\/api\/admin\/(?!orders|role)/.test(path));
  expect(routes).toHaveLength(5);
  for (const [path, methods] of routes) {
    const method = Object.keys(methods)[0]!.toUpperCase();
    const body = method === "GET" ? undefined : { action: "grant_role", user_id: player.id };
    for (const caller of [former, player]) await refused(caller.request(method, path, body), 403, "not_admin");
    await refused(server.client().request(method, path, body), 401, "missing_token");
  }
  await refused(player.post("/api/admin/orders", { secret: "", action: "grant_role", user_id: player.id }), 404, "not_found");
});

test("people are found by the name shown, guests too, as text", async ({ startServer }) => {
  const server = await startServer();
  const admin = await newAdmin(server);
  for (const name of ["Twin", "twine", "Émile", "Юля", "100%", "o'Brien"]) await server.guest(name);
  const renamed = await server.register();
  await ok(renamed.patch("/api/me", { display_name: "Shown" }));
  const { code } = await openLobby([renamed]);

  expect(await namesLike(admin, " TWIN (2)")).toEqual(["Twin", "twine"]);
  expect([await namesLike(admin, "émi"), await namesLike(admin, "юЛ"), await namesLike(admin, "o'b")]).toEqual([["Émile"], ["Юля"], ["o'Brien"]]);
  for (const name of ["%", "_", "Easy bot"]) expect(await namesLike(admin, name)).toEqual([]);
  expect(await ok(admin.get(`/api/admin/people?name=${renamed.username}`))).toMatchObject([{ user: { display_name: "Shown" }, rooms: [code] }]);
  for (const name of ["", "x".repeat(65)]) await refused(admin.get(`/api/admin/people?name=${name}`), 422, "invalid_input", "name");
});

test("each action takes effect at once and is logged, and a refused one is not", async ({ startServer }) => {
  const server = await startServer();
  const [admin, pest, guest] = [await newAdmin(server), await server.register(), await server.guest("Rude")];
  const { code, path, matchId } = await race([pest, guest]);
  const socket = await guest.connect(`/ws/lobby/${code}`);
  await socket.next("lobby");

  await ok(act(admin, "rename", { user_id: guest.id, name: "Kind Guest" }));
  expect((await ok(pest.get(`/api/lobbies/${code}`))).players[1].display_name).toBe("Kind Guest");
  await refused(act(admin, "rename", { user_id: pest.id, name: admin.username }), 400, "username_taken");
  await refused(act(admin, "ban", { user_id: admin.id }), 422, "invalid_input");
  await refused(act(admin, "void_match", { match_id: matchId }), 404, "not_found");

  await ok(act(admin, "close_room", { code: code.toLowerCase() }));
  expect((await socket.next("error")).code).toBe("not_found");
  for (const gone of [path, `/api/invites/${code}`]) await refused(pest.get(gone), 404, "not_found");

  const { reset_path } = await ok(act(admin, "reset_link", { user_id: pest.id }));
  await ok(server.client().post("/api/auth/reset", { token: reset_path.split("#")[1], new_password: "a new password" }));
  await ok(act(admin, "ban", { user_id: pest.id }));
  await refused(login(server, pest.username, "a new password"), 403, "banned");
  await ok(act(admin, "unban", { user_id: pest.id }));
  await ok(login(server, pest.username, "a new password"));

  const log = await ok(admin.get("/api/admin/log"));
  expect(log.map((entry: any) => entry.action)).toEqual(["unban", "ban", "reset_link", "close_room", "rename", "grant_role"]);
  expect(log[3]).toMatchObject({ actor: { id: admin.id }, subject: null, target: code });
  expect(await ok(admin.get(`/api/admin/log?before=${log[4].id}`))).toEqual([log[5]]);
});

test("voiding a match takes back its own changes once, and leaves later ones", async ({ startServer }) => {
  const server = await startServer();
  const [cheat, victim, other] = await accounts(server, 3);
  const voided = await rankedWin(server, cheat, victim);
  await rankedWin(server, cheat, other);
  const admin = await newAdmin(server);
  await Promise.all([1, 2].map(() => ok(act(admin, "void_match", { match_id: voided }))));

  const profile = ({ username }: Player) => ok(admin.get(`/api/users/${username}`));
  expect(await profile(cheat)).toMatchObject({ elo_rating: 1215, wins: 1, ranked_matches: 1 });
  expect(await profile(victim)).toMatchObject({ elo_rating: 1200, losses: 0, ranked_matches: 0 });
  expect(await ok(admin.get("/api/leaderboard"))).toMatchObject([{ username: cheat.username }, { username: other.username }]);
  expect(await ok(admin.get(`/api/users/${victim.username}/matches`))).toMatchObject([{ is_void: true, elo_delta: null }]);
  expect(await ok(admin.get(`/api/users/${cheat.username}/ratings`))).toHaveLength(1);
  const { result } = await ok(admin.get(`/api/matches/${voided}/replay`));
  expect([result.unrated_code, result.elo_deltas, result.places[0].elo_after]).toEqual(["voided", {}, undefined]);
});

test("a solve that is too fast stays out of the daily table until it is cleared, and a void removes it", async ({ startServer }) => {
  // No script is this slow, however loaded the machine.
  const server = await startServer({ vars: { FASTEST_MOVE_MS: 60_000 } });
  const [admin, guest, bot] = [await newAdmin(server), await server.guest(), await server.register({ bot: true })];
  const matchId = await solveDaily(server, guest);
  await solveDaily(server, bot);
  expect(await ok(guest.get("/api/daily"))).toMatchObject({ table: [], attempt: { is_withheld: true } });

  const heir = await server.register();
  await ok(guest.post("/api/auth/login", { username: heir.username, password: heir.password }));
  const reports = await ok(admin.get("/api/admin/reports"));
  expect(reports).toMatchObject([{ reason: "timing", subject: { id: heir.id }, reporter: null, match_id: matchId }]);
  await ok(admin.get(`/api/matches/${matchId}/replay`));
  await refused(bot.get(`/api/matches/${matchId}/replay`), 409, "still_counts");
  expect(reports[0].moves).toBeGreaterThan(30);
  await ok(act(admin, "close_report", { report_id: reports[0].id }));
  expect(await ok(heir.get("/api/daily"))).toMatchObject({ table: [{ user: { id: heir.id } }], attempt: { is_withheld: false } });

  await ok(act(admin, "void_match", { match_id: matchId }));
  expect(await ok(heir.get("/api/daily"))).toMatchObject({ table: [], attempt: { finished: true } });
});

test("a report reaches the owner once, is checked, and is limited", async ({ startServer }) => {
  const server = await startServer({ vars: { LIMIT_ACCOUNT_REPORTS: "2/600" } });
  const [admin, [reporter, pest]] = [await newAdmin(server), await guests(server, 2)];
  const report = (fields: object) => reporter.post("/api/reports", { username: pest.username, reason: "name", ...fields });
  await refused(report({ reason: "timing" }), 422, "invalid_input", "reason");
  await refused(report({ note: "x".repeat(501) }), 422, "invalid_input", "note");
  await refused(report({ match_id: "none" }), 422, "invalid_input", "match_id");
  await refused(report({ username: "nobody" }), 404, "not_found");
  for (const note of ["first", "second\nthought"]) await ok(report({ note }));
  await refused(report({}), 429, "rate_limited");

  const open = await ok(admin.get("/api/admin/reports"));
  expect(open).toMatchObject([{ subject: { id: pest.id }, reporter: { id: reporter.id }, note: "second\nthought" }]);
  await ok(act(admin, "close_report", { report_id: open[0].id }));
  expect(await ok(admin.get("/api/admin/reports"))).toEqual([]);
});

test("the site's name stays text in a preview, and either the console or the variable closes registration", async ({ startServer }) => {
  const server = await startServer();
  const admin = await newAdmin(server);
  const configure = (fields: object) => act(admin, "configure_site", { site: { name: "", notice: "", registration_open: true, ...fields } });
  const register = () => server.client().post("/api/auth/register", { username: "late", email: "late@example.com", password: "long enough" });
  await refused(configure({ name: "x".repeat(33) }), 422, "invalid_input", "site.name");
  await refused(configure({ notice: "x".repeat(501) }), 422, "invalid_input", "site.notice");

  await ok(configure({ name: ' <b>"Club" ', registration_open: false }));
  expect(await ok(server.client().get("/api/site"))).toEqual({ name: '<b>"Club"', notice: "", registration_open: false });
  expect((await server.client().get(`/lobby/${(await openLobby([admin])).code}`)).text).toContain('site_name" content="&lt;b&gt;&quot;Club&quot;"');
  await refused(register(), 403, "registration_closed");

  await ok(configure({}));
  await server.restart({ vars: { REGISTRATION: "closed" } });
  await refused(register(), 403, "registration_closed");
  expect(await ok(admin.get("/api/admin/overview"))).toMatchObject({ is_registration_locked: true });
});

test("the overview counts each of today's players once, matches by game, and what was spent", async ({ startServer }) => {
  const server = await startServer();
  const [ada, bo, cy] = await accounts(server, 3);
  await rankedWin(server, ada, bo);
  await rankedWin(server, ada, cy);
  const { days } = await ok((await newAdmin(server)).get("/api/admin/overview"));
  expect(days).toHaveLength(30);
  expect(days[0]).toMatchObject({ players: 0 });
  expect(days.at(-1)).toMatchObject({ players: 3, matches: [{ game: "sudoku", count: 2 }, { count: 0 }, { count: 0 }] });
  expect(days.at(-1).usage.filter(({ fraction }: any) => fraction <= 0)).toEqual([{ allowance: "kv_writes", fraction: 0 }]);
});

test("the sweep carries out an order that no command asked for", async ({ startServer }) => {
  const server = await startServer();
  const pest = await server.guest();
  await server.sql("INSERT INTO admin_orders VALUES ('a hash', ?, 1)", JSON.stringify({ action: "ban", user_id: pest.id }));
  await server.runScheduled();
  await refused(pest.get("/api/me"), 403, "banned");
  expect(await server.sql("SELECT * FROM admin_orders")).toEqual([]);
});

test("a person's own data has their details, matches, packs and tournaments, and no secret or other person's email", async ({ server }) => {
  const [ada, bo] = await accounts(server, 2);
  const matchId = await rankedWin(server, ada, bo);
  await ok(ada.post("/api/reports", { username: bo.username, reason: "name" }));
  const [pack, hall] = [await publish(ada, [easyLevel("Gate")]), await openTournament(ada, [bo])];
  const reply = await ada.get("/api/me/data");
  expect(reply.body).toMatchObject({ packs: [{ id: pack.id }], tournaments: [{ code: hall.code }] });
  expect(reply.body).toMatchObject({ email: ada.email, matches: [{ match_id: matchId }], reports: [{ reason: "name" }], next_offset: null });
  expect(reply.body.standings[0]).toMatchObject({ elo_rating: 1216 });
  for (const secret of [bo.email!, "argon2"]) expect(reply.text).not.toContain(secret);
  expect(await ok(bo.get("/api/me/data"))).toMatchObject({ reports: [], packs: [], tournaments: [] });
});
