// The heaviest match-3 races that the rules and the server allow.
import assert from "node:assert/strict";
import { on } from "node:events";
import type WebSocket from "ws";
import { ok, type Player, type Reply, startMatch } from "../../e2e/support/client.ts";
import type { Server } from "../../e2e/support/server.ts";
import { times } from "./races.ts";

const PLAYERS = 4;
export const MOVES_EACH = 999;

/** The largest board with the fewest colours cascades longest. Each goal is repeated in every event, and none can be met. */
const LEVEL = [
  "size 12 12",
  "colors 3",
  `moves ${MOVES_EACH}`,
  ...Array.from({ length: 32 }, (_, goal) => `goal color ${goal % 3} 1000000000`),
  "grid",
  ...Array.from({ length: 12 }, () => ". ".repeat(12)),
].join("\n");

interface Message {
  type: string;
  legal_moves: object[];
}

export class Racer {
  readonly #player: Player;
  readonly #path: string;
  readonly #socket: WebSocket;
  readonly #frames: AsyncIterator<unknown[]>;
  #legalMoves: object[] = [];
  #played = 0;

  private constructor(player: Player, matchId: string, socket: WebSocket) {
    this.#player = player;
    this.#path = `/api/matches/${matchId}`;
    // A `Socket` would keep every message.
    this.#socket = socket.removeAllListeners("message");
    this.#frames = on(socket, "message", { close: ["close"] });
  }

  /** Starts a race, and returns its players. */
  static async startRace(server: Server): Promise<Racer[]> {
    const players = await times(PLAYERS, () => server.guest());
    const { matchId } = await startMatch(players, { game: "match3", level_text: LEVEL, time_limit_min: 25 });
    const connect = async (player: Player): Promise<Racer> => {
      const racer = new Racer(player, matchId, (await player.connect(`/ws/match/${matchId}`)).raw);
      racer.#legalMoves = (await racer.#next("board_state")).legal_moves;
      return racer;
    };
    return Promise.all(players.map(connect));
  }

  /** Sends each move as soon as the one before it is answered. */
  async play(count: number): Promise<void> {
    for (const goal = this.#played + count; this.#played < goal; this.#played++) {
      this.#socket.send(JSON.stringify({ type: "move", ...this.#legalMoves[0] }));
      this.#legalMoves = (await this.#next("move_result")).legal_moves;
    }
  }

  poll(after: number): Promise<Reply> {
    return this.#player.get(`${this.#path}/events?after=${after}`);
  }

  /** Polls from `after=0` until it has the answer to every move so far. Returns the length of each reply. */
  async pollFromStart(): Promise<number[]> {
    const lengths: number[] = [];
    for (let after = 0, answers = 0; answers < this.#played; ) {
      const reply = await this.poll(after);
      const { events, seq } = (await ok(reply)) as { events: Message[]; seq: number };
      assert(seq > after, "The events ended before every move was answered");
      after = seq;
      answers += events.filter(({ type }) => type === "move_result").length;
      lengths.push(reply.text.length);
    }
    return lengths;
  }

  /** Waits for the match to end, and checks that its replay has every move. */
  async seeReplay(): Promise<void> {
    await this.#next("match_end");
    const { moves } = await ok(this.#player.get(`${this.#path}/replay`));
    assert.equal(moves.length, PLAYERS * MOVES_EACH);
  }

  async #next(type: string): Promise<Message> {
    for (;;) {
      const { done, value } = await this.#frames.next();
      assert(!done, "A racer's socket was closed");
      const message = JSON.parse(String(value[0])) as Message;
      if (message.type === "error") assert.fail(JSON.stringify(message));
      if (message.type === type) return message;
    }
  }
}
