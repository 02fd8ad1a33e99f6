// Sudoku races as a load: many sockets that play as fast as they are answered, and remember what they heard.
import assert from "node:assert/strict";
import type WebSocket from "ws";
import { ok, openLobby, type Player } from "../../e2e/support/client.ts";
import type { Server } from "../../e2e/support/server.ts";
import type { Socket } from "../../e2e/support/socket.ts";
import { rightMoves, type SudokuMove } from "../../e2e/support/sudoku.ts";

export interface Frame {
  seq: number;
  type: string;
  correct?: boolean;
}

/** A socket that does next to nothing per frame, so that the server is what gets measured. */
export class Viewer {
  readonly socket: Socket;
  readonly #raw: WebSocket;
  readonly #heard: Buffer[] = [];
  #answers = 0;
  #react = (): void => undefined;

  constructor(socket: Socket) {
    this.socket = socket;
    this.#raw = socket.raw.removeAllListeners("message").on("message", (frame: Buffer) => {
      this.#heard.push(frame);
      if (frame.includes('"move_result"')) this.#answers++;
      this.#react();
    });
  }

  get frames(): Frame[] {
    return this.#heard.map((frame) => JSON.parse(String(frame)) as Frame);
  }

  send(move: SudokuMove): void {
    this.#raw.send(JSON.stringify({ type: "move", ...move, move_id: move.cell }));
  }

  /** Sends each move as soon as the one before it is answered. */
  async play(moves: SudokuMove[]): Promise<void> {
    for (const move of moves) {
      const answers = this.#answers;
      this.send(move);
      await this.#until(() => this.#answers > answers);
    }
  }

  /** Waits until `count` moves in all have been announced. */
  hear(count: number): Promise<void> {
    return this.#until(() => this.#heard.length - this.#answers >= count);
  }

  #until(condition: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      this.#react = () => condition() && resolve();
      this.#react();
    });
  }
}

export interface Race {
  players: Viewer[];
  spectators: Viewer[];
  /** Every right move but the last, which would end the race. */
  moves: SudokuMove[];
  end: () => Promise<void>;
}

/** Starts the next race in one room. */
export type Table = () => Promise<Race>;

/** One after another. */
export async function times<T>(count: number, make: () => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  while (made.length < count) made.push(await make());
  return made;
}

export async function openTable(server: Server, playerCount: number, spectatorCount = 0): Promise<Table> {
  const players = await times(playerCount, () => server.guest());
  const spectators = await times(spectatorCount, () => server.guest());
  const [host, ...others] = players;
  assert(host);
  const { code } = await openLobby(players, { difficulty: "hard", time_limit_min: 25 });

  return async () => {
    const { match_id: id } = await ok(host.post(`/api/lobbies/${code}/start`));
    const watch = async (person: Player): Promise<Viewer> => {
      const socket = await person.connect(`/ws/match/${id}`);
      await socket.next("board_state");
      return new Viewer(socket);
    };
    const { givens } = await ok(host.get(`/api/matches/${id}`));
    return {
      players: await Promise.all(players.map(watch)),
      spectators: await Promise.all(spectators.map(watch)),
      moves: rightMoves(givens).slice(1),
      async end() {
        for (const player of others) await ok(player.post(`/api/matches/${id}/resign`));
      },
    };
  };
}

export function movesIn(races: Race[]): number {
  return races.reduce((sum, { players, moves }) => sum + players.length * moves.length, 0);
}

/** Plays until everyone has heard of every move. */
export async function playOut(race: Race): Promise<void> {
  await Promise.all(race.players.map((player) => player.play(race.moves)));
  await Promise.all([...race.players, ...race.spectators].map((viewer) => viewer.hear(movesIn([race]))));
}

/** Checks that every move was accepted, and that everyone heard of each once, in one order. Returns the frames delivered. */
export function verify(race: Race): number {
  const heard = [...race.players, ...race.spectators].map((viewer) => viewer.frames);
  const orders = heard.map((frames) => frames.filter(({ type }) => type === "progress").map(({ seq }) => seq));
  for (const order of orders) assert.deepEqual(order, orders[0]);
  for (const frames of heard) assert(frames.every(({ seq }, index) => seq > (frames[index - 1]?.seq ?? 0)));
  assert.equal(orders[0]?.length, movesIn([race]));
  assert.equal(heard.flat().filter(({ correct }) => correct).length, movesIn([race]));
  return heard.flat().length;
}

export async function finish(race: Race): Promise<void> {
  await race.end();
  await Promise.all([...race.players, ...race.spectators].map((viewer) => viewer.socket.close()));
}
