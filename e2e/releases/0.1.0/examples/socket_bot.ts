// Plays one match of Territory by WebSocket, with only Node (22.19 or newer).
// With a lobby's CODE it joins that lobby. Without, it opens one and prints the invite.
import { on } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

const USAGE = "GRIDHALL_PASSWORD=... node socket_bot.ts URL USERNAME [CODE]";

// Only the fields that this bot reads.
type Problem = { code: string; detail: string; retry_after?: number };
type Lobby = { code: string; game: string; invite_url: string; status: string; host_id: string; match_id: string; players: unknown[] };
type Position = { current_player: number; move_number: number; legal_moves: number[] };
type Result = { places: { user_id: string; result: string; score: number }[] };
type Event = { seq?: number } & (
  | { type: "lobby"; lobby: Lobby }
  | ({ type: "board_state"; your_seat: number; counting_down: boolean; result: Result | null } & Position)
  | ({ type: "position" } & Position)
  | ({ type: "match_end" } & Result)
  | ({ type: "error" } & Problem)
);

/** Your strategy goes here. */
function choose({ legal_moves }: Position): number | undefined {
  return legal_moves[Math.floor(Math.random() * legal_moves.length)];
}

const [url, username, code] = process.argv.slice(2);
const password = process.env.GRIDHALL_PASSWORD;
let token: string | undefined;

function quit(message: string): never {
  console.error(message);
  process.exit(1);
}

async function wait(seconds: number, cause: string): Promise<void> {
  console.error(`${cause}: trying again in ${seconds} s`);
  await sleep(seconds * 1000);
}

/** Does what it takes for a second try to work, or else gives up. */
async function recover(problem: Problem): Promise<void> {
  // `retry_after` is the Retry-After header's value, and comes on sockets too.
  if (problem.retry_after) await wait(problem.retry_after, problem.code);
  else if (problem.code === "token_expired") await signIn();
  else quit(problem.detail);
}

async function post<T>(path: string, body: object = {}, harmless: string[] = []): Promise<T> {
  for (;;) {
    const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
    const response = await fetch(new URL(path, url), { method: "POST", headers, body: JSON.stringify(body) }).catch(() => null);
    const reply = await response?.json().catch(() => null);
    if (!reply) await wait(1, "No answer");
    else if (response?.ok || harmless.includes(reply.code)) return reply;
    else await recover(reply);
  }
}

async function signIn(): Promise<string> {
  const reply = await post<{ access_token: string; user: { id: string } }>("/api/auth/login", { username, password });
  token = reply.access_token;
  return reply.user.id;
}

/** Hands each of a channel's events to `react`, through any number of sockets, until it returns something. */
async function follow<T>(path: string, react: (event: Event, send: (move: object) => void) => T | undefined): Promise<T> {
  let after: number | undefined;
  let lastMove: string | undefined;
  for (;;) {
    const socket = new WebSocket(new URL(path, url).href.replace("http", "ws"));
    const send = (move: object): void => socket.send((lastMove = JSON.stringify(move)));
    socket.onopen = () => {
      socket.send(JSON.stringify({ token, after }));
      // It may have been lost with the last socket. If it was not, its move_id makes this harmless.
      if (lastMove) socket.send(lastMove);
    };
    let problem: Problem | undefined;
    for await (const [{ data }] of on(socket, "message", { close: ["close", "error"] })) {
      const event: Event = JSON.parse(data);
      if (event.type === "error" && event.code !== "match_finished") {
        problem = event;
        break;
      }
      // The answer to a repeated move carries its first seq.
      after = Math.max(after ?? 0, event.seq ?? 0);
      const outcome = react(event, send);
      if (outcome !== undefined) {
        socket.close();
        return outcome;
      }
    }
    socket.close();
    await (problem ? recover(problem) : wait(1, "No connection"));
  }
}

async function awaitMatch(code: string, userId: string): Promise<string> {
  const lobby = await follow(`/ws/lobby/${code}`, (event) => {
    if (event.type !== "lobby") return;
    const { status, host_id, players } = event.lobby;
    return status === "active" || (host_id === userId && players.length === 2) ? event.lobby : undefined;
  });
  return (lobby.status === "active" ? lobby : await post<{ match_id: string }>(`/api/lobbies/${code}/start`)).match_id;
}

function play(matchId: string): Promise<Result> {
  let seat: number;
  return follow(`/ws/match/${matchId}`, (event, send) => {
    if (event.type === "match_end") return event;
    if (event.type === "board_state") {
      seat = event.your_seat;
      if (event.result || event.counting_down) return event.result ?? undefined;
    } else if (event.type !== "position") return;
    if (event.current_player === seat && event.legal_moves.length > 0) {
      send({ type: "move", cell: choose(event), move_id: event.move_number });
    }
  });
}

if (!url || !URL.canParse(url) || !username || !password) quit(USAGE);
const account = { username, password, email: `${username}@example.com`, bot: true };
await post("/api/auth/register", account, ["username_taken", "email_taken", "registration_closed"]);
const userId = await signIn();

const lobby = await (code ? post<Lobby>(`/api/lobbies/${code}/join`) : post<Lobby>("/api/lobbies", { game: "territory" }));
if (lobby.game !== "territory") {
  await post(`/api/lobbies/${code}/leave`);
  quit("This bot plays only Territory.");
}
console.log(`Waiting in ${lobby.invite_url}`);
const { places } = await play(await awaitMatch(lobby.code, userId));
const place = places.find((place) => place.user_id === userId);
console.log(`Result: ${place?.result} with ${place?.score} tiles`);
