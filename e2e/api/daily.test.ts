import { expect, ok, playAnyhow, type Player, playSudoku, type Server, test } from "../support/index.ts";
import { guests, recorded, refused } from "./helpers.ts";

const DAY_MS = 86_400_000;
const today = () => Math.floor(Date.now() / DAY_MS);
const dateOf = (day: number) => new Date(day * DAY_MS).toISOString().slice(0, 10);

const addAttempt = (server: Server, player: Player, day: number, score: number | null, game = "sudoku") =>
  server.sql("INSERT INTO daily_attempts VALUES (?, ?, ?, 'made-up', 0, 1, ?, 1, 0, 0)", day, game, player.id, score);

test("match-3's daily is one deal for all, and Territory's goes by the margin", async ({ startServer }) => {
  const server = await startServer();
  const players = await guests(server, 2);
  const starts = [];
  for (const player of players) starts.push(await ok(player.get(`/api/matches/${(await ok(player.post("/api/daily?game=match3"))).id}`)));
  expect(starts[1].position).toEqual(starts[0].position);
  const end = await playAnyhow(players[0], starts[0].match_id);
  await recorded(server, end.match_id);
  const movesUsed = end.position.status === "won" ? starts[0].position.moves_left - end.position.moves_left : null;
  expect(await ok(players[0].get("/api/daily?game=match3"))).toMatchObject({ measure: "moves", attempt: { finished: true, score: movesUsed } });

  const ids = await Promise.all(players.map(async (player) => (await ok(player.post("/api/daily?game=territory"))).id));
  await refused(players[1].get(`/api/matches/${ids[0]}/events?after=0`), 409, "still_counts");
  const [{ scores }] = await Promise.all(players.map((player, index) => playAnyhow(player, ids[index])));
  for (const id of ids) await recorded(server, id);
  const entry = { rank: 1, score: scores[0] - scores[1] };
  expect(await ok(players[1].get("/api/daily?game=territory"))).toMatchObject({ table: [entry, entry], attempt: { standing: { place: 1, players: 2 } } });
  expect(await ok(players[1].get("/api/me/streak"))).toEqual({
    current: 1,
    best: 1,
    today: [{ game: "sudoku", state: "open" }, { game: "territory", state: "done" }, { game: "match3", state: "begun" }],
  });
});

test("a place is among all who played, however far below the table", async ({ startServer }) => {
  const server = await startServer();
  const [player, ...others] = await guests(server, 58);
  for (const [index, other] of others.entries()) await addAttempt(server, other, today(), index < 55 ? 1 : null);
  const { id } = await ok(player.post("/api/daily"));
  await playSudoku(player, id);
  await recorded(server, id);
  const daily = await ok(player.get("/api/daily"));
  expect([daily.table.length, daily.attempt.standing]).toEqual([50, { place: 56, players: 58 }]);
});

test("an earlier day can be played, and counts for no table or streak", async ({ server }) => {
  const player = await server.guest();
  const path = `/api/daily?date=${dateOf(today() - 1)}`;
  const { id } = await ok(player.post(path));
  await playSudoku(player, id);
  await recorded(server, id);
  expect(await ok(player.get(path))).toMatchObject({ counts: false, table: [], attempt: null, calendar: [{ date: dateOf(today() - 1), state: "done_late" }] });
  expect(await ok(player.get("/api/me/streak"))).toMatchObject({ current: 0, best: 0 });
  await ok(server.client().get(`/api/matches/${id}/replay`));
  for (const date of [dateOf(today() + 1), dateOf(today() - 367), "2026-02-30", "2026-1-5", "yesterday", "", "-0001-01-01", "+262000-01-01"]) {
    await refused(player.post(`/api/daily?date=${encodeURIComponent(date)}`), 422, "invalid_input", "date");
  }
});

test("a streak counts days with a score in any game, and follows a guest who signs in", async ({ server }) => {
  const [guest, account] = [await server.guest(), await server.register()];
  for (const daysAgo of [9, 8, 7, 2]) await addAttempt(server, guest, today() - daysAgo, 1);
  await addAttempt(server, guest, today() - 3, null);
  await addAttempt(server, account, today() - 1, -4, "territory");
  expect(await ok(guest.get("/api/me/streak"))).toMatchObject({ current: 0, best: 3 });
  await ok(guest.post("/api/auth/login", { username: account.username, password: account.password }));
  expect(await ok(account.get("/api/me/streak"))).toMatchObject({ current: 2, best: 3 });
});
