// A hundred entrants behind one address, on the usual limits, with the server killed in the middle of a round. The points
// are worked out again here, from each match's own result.
import { expect, ok, openTournament, type Player, rightMoves, type Server, test } from "../support/index.ts";

const ENTRANTS = 100;
const ROUNDS = 2;

/** Makes up to `most` moves by socket. `style` makes entrants differ. */
async function play(player: Player, matchId: string, most: number, style: number): Promise<void> {
  const socket = await player.connect(`/ws/match/${matchId}`);
  const state = await socket.next("board_state");
  const digits = state.game === "sudoku" ? rightMoves(state.givens).filter(({ cell }) => state.board_state[cell] === 0) : [];
  let seen = state;
  for (let made = 0; made < most && state.status === "active"; made++) {
    while (state.game === "territory" && seen.legal_moves?.length > 0 && seen.current_player !== state.your_seat) seen = await socket.next("position");
    const legal = seen.legal_moves?.[style % seen.legal_moves.length];
    const move = state.game === "sudoku" ? digits[made] : state.game === "match3" ? legal : legal === undefined ? undefined : { cell: legal };
    if (!move) break;
    socket.send({ type: "move", ...move });
    seen = await socket.next(state.game === "territory" ? "position" : "move_result");
  }
  await socket.close();
}

const resultOf = async (player: Player, matchId: string) => (await ok(player.get(`/api/matches/${matchId}`))).result;

/** By user id. */
async function racePoints(entrants: Player[], matchIds: string[][]): Promise<Map<string, number>> {
  const racers = await Promise.all(
    entrants.map(async (entrant, index) => {
      const { blank_count, result } = await ok(entrant.get(`/api/matches/${matchIds[index]![0]}`));
      const { goals, score, solve_time_ms } = result.places[0];
      const { done, total } = goals ?? { done: score, total: blank_count };
      return { id: entrant.id, done, total, merit: solve_time_ms === undefined ? done * 1e7 + score : 1e15 - solve_time_ms };
    }),
  );
  const starters = racers.filter(({ done }) => done > 0);
  const forPlace = (merit: number) => Math.floor((500 * starters.filter((other) => other.merit <= merit).length) / starters.length);
  return new Map(starters.map(({ id, done, total, merit }) => [id, forPlace(merit) + Math.floor((500 * done) / total)]));
}

async function pairingPoints(entrants: Player[], matchIds: string[][]): Promise<Map<string, number>> {
  const points = entrants.map(async (entrant, index) => {
    const places = (await Promise.all(matchIds[index]!.map((id) => resultOf(entrant, id)))).flatMap(({ places }) => places);
    expect(places.filter(({ user_id }) => user_id === entrant.id).map(({ seat }) => seat).sort()).toEqual([1, 2]);
    const margin = places.reduce((sum, { user_id, score }) => sum + (user_id === entrant.id ? score : -score), 0);
    return [entrant.id, 1 + Math.sign(margin)] as const;
  });
  return new Map(await Promise.all(points));
}

async function seatClass(server: Server): Promise<[Player, ...Player[]]> {
  const school = server.client();
  const people: [Player, ...Player[]] = [await school.guest("Teacher")];
  while (people.length <= ENTRANTS) people.push(await school.guest());
  return people;
}

for (const game of ["sudoku", "match3", "territory"]) {
  test(`a hundred finish a ${game} tournament across a kill, with every point right`, async ({ startServer }) => {
    test.setTimeout(300_000);
    const server = await startServer();
    const [teacher, ...entrants] = await seatClass(server);
    const hall = await openTournament(teacher, entrants, { game, rounds: ROUNDS, difficulty: "easy", turn_limit_s: 300 });
    const expected = new Map(entrants.map(({ id }) => [id, 0]));

    for (let round = 1; round <= ROUNDS; round++) {
      await hall.start();
      const matchIds = await Promise.all(entrants.map(async (entrant) => [await hall.matchOf(entrant)]));
      const playAll = (most: (index: number) => number) =>
        Promise.all(entrants.map((entrant, index) => play(entrant, matchIds[index]!.at(-1)!, most(index), index)));
      if (round === 1) {
        await playAll(() => 3);
        await server.restart();
      }
      if (game === "territory") {
        await playAll(() => Infinity);
        for (const [index, entrant] of entrants.entries()) {
          await expect.poll(() => hall.matchOf(entrant), { timeout: 60_000 }).not.toBe(matchIds[index]![0]);
          matchIds[index]!.push(await hall.matchOf(entrant));
        }
        await playAll(() => Infinity);
      } else {
        await playAll((index) => (index % 4 === 0 ? index % 9 : Infinity));
        await hall.endRound();
      }
      await hall.reach(round === ROUNDS ? "finished" : "between");
      const gained = await (game === "territory" ? pairingPoints : racePoints)(entrants, matchIds);
      for (const [id, points] of gained) expected.set(id, expected.get(id)! + points);
    }

    await server.restart();
    const { standings } = await hall.view();
    expect(new Map(standings.map(({ user_id, points }: any) => [user_id, points]))).toEqual(expected);
    expect(standings.map(({ points }: any) => points)).toEqual([...expected.values()].sort((a, b) => b - a));
    expect(new Set(expected.values()).size).toBeGreaterThan(2);
  });
}
