// Plays any game without knowing its rules, as a bot would.
import { ok, type Player } from "./client.ts";
import { rightMoves } from "./sudoku.ts";

export type SendMove = (player: Player, move: object) => Promise<any>;

/** A built-in level that no three moves can win, as luck can the early ones. */
export const LONG_LEVEL = "12-summit";

/** A move that is legal for the viewer of this position, or none. */
function moveIn(state: any): object | undefined {
  if (state.game === "sudoku") return rightMoves(state.givens).find(({ cell }) => state.board_state[cell] === 0);
  if (state.game === "match3") return state.legal_moves[0];
  const cell = state.legal_moves[(state.move_number * 7) % state.legal_moves.length];
  return state.current_player === state.your_seat && cell !== undefined ? { cell } : undefined;
}

/** Has the players move in turn until the match ends, or for so many rounds. Only `send` talks to the server after the start. */
export async function playInTurns(players: Player[], matchId: string, rounds = Infinity, send?: SendMove): Promise<number> {
  const path = `/api/matches/${matchId}`;
  send ??= (player, move) => ok(player.post(`${path}/moves`, move));
  const states = await Promise.all(players.map((player) => ok(player.get(path))));
  let moves = 0;
  for (let round = 0, before = -1; round < rounds && moves > before; round++) {
    before = moves;
    for (const [index, state] of states.entries()) {
      const move = moveIn(state);
      if (!move) continue;
      const answer = await send(players[index]!, move);
      moves++;
      if (state.game === "sudoku") state.board_state[answer.cell] = answer.value;
      else for (const sharer of state.game === "territory" ? states : [state]) Object.assign(sharer, answer);
      if (state.position?.status === "won" || (state.game === "sudoku" && !moveIn(state))) return moves;
    }
  }
  return moves;
}

/** Plays just long enough for a win by resignation to be rated. `players` are in seat order. */
export async function playUntilRated(players: Player[], matchId: string): Promise<void> {
  await playInTurns(players, matchId, 3);
}
