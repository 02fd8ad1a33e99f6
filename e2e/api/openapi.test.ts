import { createHash } from "node:crypto";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Contract } from "../support/contract.ts";
import {
  ADMIN_KEY, type Client, expect, freshName, LONG_LEVEL, hardLevel, ok, playLevel, type Player, playSudoku, playUntilRated,
  PushReceiver, rightMoves, type Server, startMatch, test as base,
  type Wanted, wrongMove,
} from "../support/index.ts";

const test = base.extend<{ document: any; contract: Contract }>({
  document: async ({ server }, use) => use(await ok(server.client().get("/api/openapi.json"))),
  contract: ({ document }, use) => use(new Contract(document)),
});

/** One visit to every part of the API, with each request, reply and message checked on the way. */
class Tour {
  readonly messages = new Set<string>();
  readonly server: Server;
  readonly contract: Contract;

  constructor(server: Server, contract: Contract) {
    this.server = server;
    this.contract = contract;
  }

  call = (...request: Parameters<Contract["call"]>) => ok(this.contract.call(...request));

  async refused(code: string, ...request: Parameters<Contract["call"]>) {
    expect((await this.contract.call(...request)).body.code).toBe(code);
  }

  async connect(player: Player, id: string, parameter: string) {
    const { path, "x-messages": schemas } = this.contract.operations.get(id);
    const socket = await player.openSocket(path.replace(/\{\w+\}/, parameter));
    this.contract.seen.add(`${id} 101`);
    const send = (message: any, schema = schemas.client) => {
      this.contract.check(schema, message, "A client's message");
      socket.send(message);
    };
    send({ token: player.token }, schemas.hello);
    await socket.next();
    const finish = async (last: Wanted = "match_end") => {
      await socket.next(last);
      await socket.close();
      for (const message of socket.messages) {
        this.contract.check(schemas.server, message, "A server's message");
        this.messages.add([message.type, message.game].join(" ").trim());
      }
    };
    return { socket, send, finish };
  }

  async accounts() {
    const { call, server } = this;
    const client = server.client();
    await this.refused("no_session", client, "refreshToken");
    await this.refused("foreign_origin", client, "logOut", {}, undefined, { Origin: "https://example.com" });
    client.token = (await call(client, "createGuest", {}, { name: "Ada" })).access_token;
    await call(client, "getMe");
    await this.refused("account_required", client, "changePassword", {}, { current_password: "", new_password: "" });

    const login = { username: freshName(), password: "first password" };
    const form = { ...login, email: `${login.username}@example.com`, bot: true };
    const { id } = await call(client, "register", {}, form);
    await this.refused("username_taken", server.client(), "register", {}, { ...form, email: "other@example.com" });
    await this.refused("email_taken", server.client(), "register", {}, { ...form, username: freshName() });
    await this.refused("bad_credentials", client, "logIn", {}, { ...login, password: "not this one" });
    const signedIn = await this.contract.call(client, "logIn", {}, login);
    const cookie = { Cookie: signedIn.headers.getSetCookie()[0]!.split(";")[0] };
    client.token = (await call(client, "refreshToken", {}, undefined, cookie)).access_token;
    await call(client, "logOut", {}, undefined, cookie);
    await this.refused("invalid_token", client, "getMe");
    client.token = (await call(client, "logIn", {}, login)).access_token;
    await this.refused("account_required", client, "enterQueue");
    await call(client, "createLobby");
    await call(client, "rename", {}, { display_name: "Åda" });
    const { recovery_code } = await call(client, "newRecoveryCode", {}, { password: login.password });
    await call(client, "changePassword", {}, { current_password: login.password, new_password: "second password" });
    const recovery = { username: login.username, recovery_code, new_password: "recovered password" };
    await call(client, "recoverAccount", {}, recovery);
    await this.refused("bad_credentials", client, "recoverAccount", {}, recovery);

    const reset = { token: freshName(), new_password: "third password" };
    await this.refused("invalid_token", client, "resetPassword", {}, reset);
    const hash = createHash("sha256").update(reset.token).digest("hex");
    await server.sql("INSERT INTO password_resets (token_hash, user_id, expires_at) VALUES (?, ?, ?)", hash, id, Date.now() + 3.6e6);
    client.token = (await call(client, "resetPassword", {}, reset)).access_token;
    await this.refused("wrong_password", client, "deleteAccount", {}, { password: login.password });
    await call(client, "deleteAccount", {}, { password: reset.new_password });
  }

  async lobbies() {
    const { call, server } = this;
    const [host, guest, third] = [await server.guest(), await server.guest(), await server.guest()];
    await this.refused("account_required", host, "createLobby", {}, { mode: "ranked" });
    const lobby = { code: (await call(host, "createLobby", {}, { countdown_s: 10, time_limit_min: 7.5 })).code };
    await this.refused("not_enough_players", host, "startMatch", lobby);
    await this.refused("not_seated", guest, "markReady", lobby);
    await call(server.client(), "getInvite", lobby);
    for (const player of [guest, third]) await call(player, "joinLobby", lobby);
    await this.refused("not_host", guest, "addBot", lobby, { level: "easy" });
    await this.refused("too_many_players", host, "configureLobby", lobby, { game: "territory" });
    await this.refused("ranked_needs_accounts", host, "configureLobby", lobby, { mode: "ranked" });
    await call(host, "kickPlayer", lobby, { user_id: third.id });
    for (const id of ["getLobby", "joinLobby", "pollLobby"]) await this.refused("kicked", third, id, lobby);
    await call(guest, "markReady", lobby);
    await call(guest, "leaveLobby", lobby);
    await call(host, "addBot", lobby, { level: "hard" });
    await call(host, "configureLobby", lobby, { game: "territory", turn_limit_s: 600 });
    await this.refused("lobby_full", guest, "joinLobby", lobby);
    await call(host, "getLobby", lobby);
    const match = { id: (await call(host, "startMatch", lobby)).match_id };
    await this.refused("match_in_progress", host, "startMatch", lobby);
    await this.refused("not_seated", guest, "resign", match);
    await call(guest, "pollLobby", lobby);
    await call(host, "resign", match);
    await call(host, "pollLobby", { ...lobby, after: 0, wait: 0.5 });
  }

  /** A ranked match between a socket and a poller, and all that is left of it afterwards. */
  async match(game: string, play: (players: [Player, Player], match: { id: string }, send: (message: object) => void) => Promise<void>) {
    const { call, server } = this;
    const [ada, bo, watcher] = [await server.register(), await server.register(), await server.guest()];
    const { code, matchId: id } = await startMatch([ada, bo], { game, mode: "ranked", level: LONG_LEVEL });
    const [own, watching] = [await this.connect(ada, "connectMatch", id), await this.connect(watcher, "connectLobby", code)];
    await this.refused("not_finished", watcher, "getReplay", { id });
    own.socket.send("not JSON");
    own.send({ type: "time_up" });
    own.send({ type: "sync" });
    await this.refused("rival_present", bo, "claimWin", { id });
    await call(bo, "listUnfinishedMatches");
    await play([ada, bo], { id }, own.send);
    for (const { finish } of [own, watching]) await finish();

    await this.refused("match_finished", bo, "resign", { id });
    await this.refused("not_ready", ada, "startMatch", { code });
    for (const viewer of [bo, watcher]) {
      await call(viewer, "getMatch", { id });
      await call(viewer, "pollMatch", { id, after: 0 });
    }
    const { username } = ada;
    await expect.poll(() => call(watcher, "listMatches", { username, limit: 100, offset: 0 })).toHaveLength(1);
    await call(server.client(), "getReplay", { id });
    await call(watcher, "getProfile", { username, game });
    expect(await call(watcher, "listRatings", { username, game })).toHaveLength(1);
    expect(await call(watcher, "getLeaderboard", { game, limit: 200 })).not.toEqual([]);
  }

  sudoku = () =>
    this.match("sudoku", async ([, bo], match, send) => {
      const { givens, mistake_limit } = await this.call(bo, "getMatch", match);
      const [first, second] = rightMoves(givens);
      await this.call(bo, "playMove", match, { ...first, move_id: "first" });
      await this.refused("cell_filled", bo, "playMove", match, { ...first, move_id: 2 });
      await this.refused("cell_given", bo, "playMove", match, { cell: givens.findIndex(Boolean), value: 1 });
      for (let count = 0; count <= mistake_limit; count++) send({ type: "move", ...wrongMove(second!) });
    });

  territory = () =>
    this.match("territory", async ([ada, bo], match) => {
      await this.refused("not_your_turn", bo, "playMove", match, { cell: 0 });
      let position = await this.call(ada, "playMove", match, { cell: 0 });
      await this.refused("illegal_move", bo, "playMove", match, { cell: 0 });
      while (position.legal_moves.length > 0) {
        position = await this.call(position.current_player === 1 ? ada : bo, "playMove", match, { cell: position.legal_moves[0] });
      }
    });

  match3 = () =>
    this.match("match3", async ([ada, bo], match, send) => {
      await this.refused("illegal_move", ada, "playMove", match, { from: [0, 0], to: [2, 2] });
      await playUntilRated([bo], match.id);
      const { legal_moves } = await this.call(ada, "getMatch", match);
      await this.call(ada, "playMove", match, legal_moves[0]);
      send({ type: "resign" });
    });

  async claim() {
    const players = [await this.server.guest(), await this.server.guest()];
    const { matchId: id } = await startMatch(players);
    const staying = await this.connect(players[0]!, "connectMatch", id);
    await (await this.connect(players[1]!, "connectMatch", id)).socket.close();
    await staying.socket.next("away");
    await expect.poll(async () => (await this.contract.call(players[0]!, "claimWin", { id })).status).toBe(200);
    await staying.finish();
  }

  /** Plays the level with the most mechanics to its end, for its many kinds of event. */
  async lastLevel() {
    const players = [await this.server.guest(), await this.server.guest()];
    const { text } = (await this.call(players[0]!, "listLevels")).at(-1);
    const { code, matchId: id } = await startMatch(players, { game: "match3", level_text: text });
    await this.call(players[0]!, "getLobby", { code });
    let state = await this.call(players[0]!, "getMatch", { id });
    while (state.position.status === "playing") state = await this.call(players[0]!, "playMove", { id }, state.legal_moves.at(-1));
  }

  async puzzles() {
    const { call } = this;
    const player = await this.server.guest();
    const { id, givens } = await call(player, "createPuzzle", { difficulty: "easy" });
    await call(player, "getPuzzle", { id });
    const twice = `${givens.join("")}\n`.repeat(2);
    await this.refused("several_puzzles", player, "importPuzzle", {}, twice);
    await this.refused("many_solutions", player, "importPuzzle", {}, "1".padEnd(81, "0"));
    await this.refused("no_solution", player, "importPuzzle", {}, "11".padEnd(81, "0"));
    await call(player, "importPuzzle", { index: 1 }, twice);
    await call(player, "getMatch", { id: (await call(player, "startSolo", {}, { puzzle_id: id, practice: true })).id });

    const daily = { id: (await call(player, "startDaily")).id };
    await call(player, "startDaily");
    for (const move of rightMoves((await call(player, "getMatch", daily)).givens)) await call(player, "playMove", daily, move);
    await expect.poll(async () => (await call(player, "getDaily")).table).not.toEqual([]);
    await call(player, "getReplay", daily);
    await this.refused("still_counts", this.server.client(), "getReplay", daily);
    await call(player, "getStreak");
  }

  async alone() {
    const { call } = this;
    const [fast, slow] = [await this.server.guest(), await this.server.guest()];
    const race = { id: (await startMatch([fast, slow], { ends: "all", difficulty: "easy" })).matchId };
    const watching = await this.connect(slow, "connectMatch", race.id);
    await playSudoku(fast, race.id);
    await call(slow, "resign", race);
    await watching.finish();
    const continued = { id: (await call(slow, "continueBoard", race)).id };
    await call(slow, "pause", continued);
    await call(slow, "resume", continued);
    const ghosts = { id: (await call(slow, "startSolo", {}, { ghost_of: race.id })).id };
    await this.refused("not_possible", slow, "pause", ghosts);
    await call(slow, "resign", ghosts);
    await expect.poll(() => call(fast, "listGhostRaces")).toHaveLength(1);
    await call(fast, "getGhosts", race);
    await call(fast, "getReplay", ghosts);
    await call(fast, "setPreferences", {}, { lends_ghosts: false });
    await call(fast, "getMatch", { id: (await call(fast, "playNow", {}, { game: "match3" })).match_id });
    await call(fast, "getMatch", { id: (await call(fast, "startDaily", { game: "territory" })).id });
    await call(fast, "getDaily", { game: "territory" });
  }

  async queue() {
    const player = await this.server.guest();
    await this.call(player, "leaveQueue");
    await this.call(player, "enterQueue", {}, { game: "territory", mode: "casual" });
    await this.call(player, "pollQueue", { wait: 0 });
    expect(await this.call(player, "acceptBot")).toMatchObject({ status: "matched" });
  }

  async console() {
    const { call, server } = this;
    const [owner, pest] = [await server.register(), await server.guest("Pest")];
    const { matchId } = await startMatch([owner, pest]);
    await call(pest, "resign", { id: matchId });
    await expect.poll(async () => (await call(owner, "getOwnData")).matches).toHaveLength(1);
    await call(owner, "report", {}, { username: pest.username, reason: "cheating", match_id: matchId, note: "Too good" });
    await call(owner, "getOwnData", { offset: 0 });
    await this.refused("not_admin", owner, "getOverview");
    await call(owner, "claimRole", {}, { key: ADMIN_KEY });
    await call(owner, "getOverview");
    await call(owner, "findPeople", { name: "pe" });
    await call(owner, "listReports");
    await call(owner, "act", {}, { action: "void_match", match_id: matchId });
    await call(owner, "act", {}, { action: "reset_link", user_id: owner.id });
    await call(owner, "getReplay", { id: matchId });
    const hash = createHash("sha256").update("a secret").digest("hex");
    await server.sql("INSERT INTO admin_orders VALUES (?, ?, ?)", hash, JSON.stringify({ action: "ban", user_id: pest.id }), Date.now());
    await call(server.client(), "carryOutOrder", {}, { secret: "a secret" });
    await call(owner, "listAdminLog", { before: 100 });
  }

  async tournaments() {
    const { call, server } = this;
    const [host, ada, bo] = [await server.guest(), await server.guest(), await server.guest()];
    const { code } = await call(host, "createTournament", {}, { name: "Friday", game: "sudoku", rounds: 1, difficulty: "easy" });
    for (const entrant of [ada, bo]) await call(entrant, "joinTournament", { code });
    const channel = await this.connect(ada, "connectTournament", code);
    await call(host, "planTournament", { code }, { locked: true, mistake_limit: 5 });
    await call(host, "planRound", { code, round: "1" }, { difficulty: "hard" });
    await call(host, "renameEntrant", { code }, { user_id: ada.id, name: "Ada" });
    await call(bo, "addOrganiser", { code }, await call(host, "getOrganiserKey", { code }));
    await call(host, "removeEntrant", { code }, { user_id: bo.id });
    await call(host, "startRound", { code });
    await call(ada, "pollTournament", { code, wait: 0 });
    await call(ada, "getMatch", { id: (await call(ada, "getTournament", { code })).your_match_id });
    await call(host, "endRound", { code });
    await channel.finish(({ tournament }) => tournament.status === "finished");
    for (const id of ["getTournamentResults", "runTournamentAgain"]) await call(host, id, { code });
    await call(host, "listOwnTournaments");
  }

  async rivals(receiver: PushReceiver) {
    const { call, server } = this;
    const [ada, bo, bot] = [await server.register(), await server.register(), await server.register({ bot: true })];
    await call(server.client(), "listGames", { mode: "ranked" });
    await call(ada, "setRelation", { username: bo.username }, { relation: "following" });
    await call(ada, "getRival", { username: bo.username });
    for (const id of ["listRelations", "listRivals", "getPushSetup"]) await call(ada, id);
    await call(ada, "subscribe", {}, receiver.subscription("ada"));
    await call(ada, "unsubscribe", {}, { endpoint: receiver.subscription("ada").endpoint });

    const channel = await this.connect(ada, "connectOwnChannel", "");
    const send = async (from: Player, to: Player, settings = {}) => ({ id: (await call(from, "sendChallenge", {}, { to: to.username, ...settings })).id });
    await call(ada, "declineChallenge", await send(bo, ada));
    await call(ada, "cancelChallenge", await send(ada, bo));
    const slow = await send(ada, bo, { game: "territory", turn_limit_days: 0.5 });
    for (const id of ["listChallenges", "pollOwnChannel"]) await call(bo, id);
    const { code, match_id: id } = await call(bo, "acceptChallenge", slow);
    await channel.socket.next("your_turn");
    const lobby = await this.connect(bo, "connectLobby", code);
    await call(ada, "sayPhrase", { code }, { phrase: "good_luck" });
    await call(ada, "playMove", { id }, { cell: 0 });
    await channel.socket.next("their_turn");
    await call(bo, "resign", { id });
    await lobby.finish();
    await channel.finish("match_over");
    await call(bot, "enterLadder", {}, { games: ["match3"] });
    await call(bot, "pollOwnChannel");
    await call(bot, "getLadder", { game: "match3" });
  }

  async packs() {
    const { call, server } = this;
    const [designer, player, pack] = [await server.guest(), await server.guest(), { title: "Caves", levels: [hardLevel("Wall")] }];
    const { id } = await call(designer, "publishPack", {}, pack);
    await call(player, "startSolo", {}, { pack_id: id, pack_level: 0 });
    await playLevel(server, player, id, 0);
    await this.refused("not_host", player, "updatePack", { id }, pack);
    await call(designer, "updatePack", { id }, pack);
    await call(designer, "listOwnPacks");
    for (const operation of ["getPack", "getPackReport", "getPackPlays", "withdrawPack"]) await call(designer, operation, { id });
  }

  /** A lobby's match is played beside the table, to work out the states that a table's client must submit. */
  async tables() {
    const { call, server } = this;
    const [anyone, name] = [server.client(), { roomId: freshName() }];
    const { board, territory } = await call(anyone, "openTable", {}, name);
    await this.refused("game_not_over", anyone, "resetTable", {}, name);
    await this.refused("state_mismatch", anyone, "moveAtTable", {}, { ...name, state: { board, territory, lastMovePos: { row: 0, col: 0 } } });
    const players = [await server.guest(), await server.guest()];
    const match = `/api/matches/${(await startMatch(players, { game: "territory" })).matchId}`;
    for (let position = await ok(players[0]!.get(match)); position.legal_moves.length > 0; ) {
      const [cell] = position.legal_moves;
      position = await ok(players[position.current_player - 1]!.post(`${match}/moves`, { cell }));
      const lastMovePos = { row: Math.floor(cell / 9), col: cell % 9 };
      await call(anyone, "moveAtTable", {}, { ...name, state: { board: position.board, territory: position.territory, lastMovePos } });
    }
    await call(anyone, "getTable", name);
    await call(anyone, "resetTable", {}, name);
  }
}

test("the document is valid OpenAPI 3.1", async ({ document }) => {
  const validator = new Validator();
  expect(await validator.validate(document)).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  const ids = Object.values<object>(document.paths).flatMap((methods) => Object.values(methods).map((each) => each.operationId));
  expect(new Set(ids).size).toBe(ids.length);
});

test("every operation succeeds as documented, and every kind of message is as documented", async ({ startServer, contract }) => {
  test.slow();
  using receiver = await PushReceiver.start();
  const server = await startServer({ vars: { CLAIM_AFTER_SECONDS: 0.5, PUSH_RECEIVER: receiver.origin } });
  const tour = new Tour(server, contract);
  for (const id of ["getHealth", "getRootHealth", "getOpenApi", "getSite"]) await tour.call(server.client(), id);
  for (const part of ["accounts", "lobbies", "sudoku", "territory", "match3", "claim", "lastLevel", "puzzles", "alone", "tournaments", "rivals", "packs", "queue", "tables", "console"] as const) {
    await test.step(part, () => tour[part](receiver));
  }

  const successes = [...contract.operations].flatMap(([id, { responses }]) =>
    Object.keys(responses).flatMap((status) => (Number(status) < 300 ? [`${id} ${status}`] : [])),
  );
  expect(successes.filter((success) => !contract.seen.has(success))).toEqual([]);
  expect([...tour.messages].sort()).toEqual([
    ...["challenge sudoku", "challenge_end sudoku", "challenge_end territory", "challenge_sent sudoku", "challenge_sent territory"],
    ...["match_over", "match_start territory", "phrase", "ready", "their_turn territory", "your_turn territory"],
    ...["away", "board_state match3", "board_state sudoku", "board_state territory", "error", "lobby", "match_end"],
    ...["move_result match3", "move_result sudoku", "move_result territory", "player_eliminated", "player_finished", "player_resigned"],
    ...["position", "progress match3", "progress sudoku", "tournament"],
  ].sort());
});

/** Calls every operation, with something that does not exist in its path, and returns the error codes by operation. */
async function callAll(contract: Contract, client: Client, body?: string): Promise<Map<any, string | undefined>> {
  const codes = new Map();
  for (const [id, operation] of contract.operations) {
    const path = operation.path.replace(/\{\w+\}/g, "UNKNOWN2");
    // Signing out would leave the operations after it with an ended token.
    const headers: Record<string, string> = id === "logOut" ? { Authorization: "" } : {};
    const reply = await client.request(operation.method, path, operation.method === "GET" ? undefined : body, headers);
    contract.checkReply(id, reply);
    codes.set(operation, reply.status >= 400 ? reply.body.code : undefined);
  }
  return codes;
}

test("operations ask for a token exactly where the document says so", async ({ server, contract }) => {
  for (const [{ operationId, security }, code] of await callAll(contract, server.client())) {
    expect(code === "missing_token", operationId).toBe(Boolean(security[0]?.token));
  }
});

test("a bad token, a ban and a bad body get documented errors everywhere", async ({ server, contract }) => {
  const codesFor = async (client: Client, body?: string) => [...(await callAll(contract, client, body)).values()];
  expect(await codesFor(Object.assign(server.client(), { token: "not.a.token" }))).toContain("invalid_token");
  const banned = await server.guest();
  await server.sql("UPDATE users SET status = 'banned' WHERE id = ?", banned.id);
  expect(await codesFor(banned)).toContain("banned");
  expect(await codesFor(await server.register())).toContain("not_found");
  expect(await codesFor(await server.register(), "{")).toContain("invalid_json");
});

test("a limited caller and a broken site get documented errors everywhere", async ({ startServer, contract }) => {
  const server = await startServer({ vars: { SECRET_KEY: "weak" } });
  await server.sql("DROP TABLE ratings");
  expect([...(await callAll(contract, server.client())).values()]).toEqual(expect.arrayContaining(["misconfigured", "unavailable"]));
  await server.restart({ limits: { ADDRESS_LIMIT: { limit: 1, period: 60 } } });
  const client = server.client();
  await callAll(contract, client);
  expect([...(await callAll(contract, client)).values()]).toContain("rate_limited");
});

test("an undocumented field, status or code fails the check", async ({ server, contract }) => {
  const player = await server.guest();
  const lobby = await contract.call(player, "createLobby");
  const check = (changes: object, status = 201) => () =>
    contract.checkReply("createLobby", { ...lobby, status, body: { ...(status === 201 && lobby.body), ...changes } });
  expect(check({})).not.toThrow();
  expect(check({ extra: 1 })).toThrow("unevaluated");
  expect(check({ turn_limit_s: 5 })).toThrow("unevaluated");
  expect(check({ players: [{ ...lobby.body.players[0], email: "" }] })).toThrow("unevaluated");
  expect(check({ match_id: undefined })).toThrow("required");
  expect(check({}, 409)).toThrow("does not document 409");
  expect(check({ detail: "", code: "banned" }, 403)).not.toThrow();
  expect(check({ detail: "", code: "not_host" }, 403)).toThrow("allowed values");
});
