// Matches of each game, played to their end through the API.
import { ok, type Player, playSudoku, rightMoves, type Server, startMatch, wrongMove } from "./app.ts";

export type Game = "sudoku" | "territory" | "match3";

const PLAY: Record<Game, (players: [Player, Player], matchId: string) => Promise<void>> = {
  /** Bo makes a mistake and fills three cells, then Ada fills hers. */
  async sudoku([ada, bo], matchId) {
    const { givens } = await ok(bo.get(`/api/matches/${matchId}`));
    await ok(bo.post(`/api/matches/${matchId}/moves`, wrongMove(rightMoves(givens)[0]!)));
    await playSudoku(bo, matchId, 3);
    await playSudoku(ada, matchId);
  },

  /** Ada claims the middle row, then Bo resigns. */
  async territory(players, matchId) {
    for (const [turn, cell] of [39, 0, 40, 80, 41].entries()) {
      await ok(players[turn % 2]!.post(`/api/matches/${matchId}/moves`, { cell }));
    }
    await ok(players[1].post(`/api/matches/${matchId}/resign`));
  },

  /** Each makes one move, a different one where they can, then Bo resigns. */
  async match3(players, matchId) {
    for (const [index, player] of players.entries()) {
      const { legal_moves: moves } = await ok(player.get(`/api/matches/${matchId}`));
      await ok(player.post(`/api/matches/${matchId}/moves`, moves.at(-index)));
    }
    await players[1].post(`/api/matches/${matchId}/resign`);
  },
};

export async function finishedMatch(server: Server, game: Game) {
  const players: [Player, Player] = [await server.guest("Ada"), await server.guest("Bo")];
  const { code, matchId } = await startMatch(players, { game, difficulty: "easy" });
  await PLAY[game](players, matchId);
  return { ada: players[0], bo: players[1], code, matchId };
}
