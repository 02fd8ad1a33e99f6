// The baseline for moves: the least that a Durable Object can do and still store a move and send Gridhall's frames.
// It has no rules, accounts, clocks or resuming.
import { DurableObject } from "cloudflare:workers";

interface Env {
  ROOMS: DurableObjectNamespace;
}

interface Seat {
  user_id: string;
  username: string;
  cells_correct: number;
}

const game = "sudoku";

class BareRoom extends DurableObject {
  readonly #seats = new Map<WebSocket, Seat>();
  #seq = 0;

  override fetch(): Response {
    this.ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS log (position INTEGER PRIMARY KEY, record TEXT NOT NULL)");
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, frame: string): void {
    const { move_id, cell, value } = JSON.parse(frame) as Record<string, number>;
    const seat = this.#seats.get(socket) ?? this.#seat(socket);
    seat.cells_correct++;
    const answer = JSON.stringify({ seq: ++this.#seq, type: "move_result", move_id, game, cell, value, correct: true });
    const news = JSON.stringify({ seq: ++this.#seq, type: "progress", ...seat, game, mistakes: 0 });
    this.ctx.storage.sql.exec("INSERT INTO log (record) VALUES (?)", `[${answer},${news}]`);
    socket.send(answer);
    for (const viewer of this.ctx.getWebSockets()) viewer.send(news);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#seats.delete(socket);
    socket.close(1000);
  }

  #seat(socket: WebSocket): Seat {
    const id = crypto.randomUUID().slice(0, 20);
    const seat = { user_id: id, username: `guest-${id}`, cells_correct: 0 };
    this.#seats.set(socket, seat);
    return seat;
  }
}

export default {
  fetch: (request: Request, { ROOMS }: Env): Promise<Response> | Response =>
    request.headers.has("Upgrade") ? ROOMS.getByName(request.url).fetch(request) : new Response(),
};

// It is served under Gridhall's own configuration, which names these classes.
class Unused extends DurableObject {}
export { BareRoom as RoomObject, Unused as HasherObject, Unused as PuzzleObject, Unused as CounterObject, Unused as QueueObject };
export { Unused as PersonObject, Unused as KeyObject, Unused as LedgerObject, Unused as TournamentObject };
