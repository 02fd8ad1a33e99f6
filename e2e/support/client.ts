import { randomBytes } from "node:crypto";
import { exchange, type TextResponse } from "./http.ts";
import { parseIfJson, Socket } from "./socket.ts";

export interface Reply extends TextResponse {
  /** Parsed if it is JSON, else the text. */
  body: any;
}

type HeaderList = Record<string, string>;

let addressesUsed = 0;

/** A client address that nobody else in this run has, from the range set aside for testing. It is only ever a header. */
export function freshAddress(): string {
  const n = ++addressesUsed;
  return `198.${18 + (n >> 16)}.${(n >> 8) & 255}.${n & 255}`;
}

export function freshName(): string {
  return `user_${randomBytes(5).toString("hex")}`;
}

/** The body of a reply that must have succeeded. */
export async function ok(pending: Reply | Promise<Reply>): Promise<any> {
  const reply = await pending;
  if (reply.status >= 300) throw new Error(`Expected success, got ${reply.status}: ${reply.text}`);
  return reply.body;
}

function encode(body: unknown): { content?: string | Uint8Array; type?: string } {
  if (body === undefined || body instanceof Uint8Array) return { content: body };
  if (typeof body === "string") return { content: body, type: "text/plain;charset=UTF-8" };
  if (body instanceof URLSearchParams) return { content: String(body), type: "application/x-www-form-urlencoded;charset=UTF-8" };
  return { content: JSON.stringify(body), type: "application/json" };
}

/** Talks to a server from one address. It keeps no cookies and follows no redirects. */
export class Client {
  readonly url: string;
  address: string;
  token?: string;

  constructor(url: string, address = freshAddress(), token?: string) {
    this.url = url;
    this.address = address;
    this.token = token;
  }

  /** Sends text, bytes and forms as they are, and any other body as JSON. */
  async request(method: string, path: string, body?: unknown, headers: HeaderList = {}): Promise<Reply> {
    const { content, type } = encode(body);
    const sent = new Headers({ "CF-Connecting-IP": this.address });
    if (this.token) sent.set("Authorization", `Bearer ${this.token}`);
    if (type) sent.set("Content-Type", type);
    for (const [name, value] of Object.entries(headers)) sent.set(name, value);
    const response = await exchange(method, this.url + path, sent, content);
    return { ...response, body: parseIfJson(response.text) };
  }

  get = (path: string, headers?: HeaderList) => this.request("GET", path, undefined, headers);
  post = (path: string, body?: unknown, headers?: HeaderList) => this.request("POST", path, body, headers);
  put = (path: string, body?: unknown, headers?: HeaderList) => this.request("PUT", path, body, headers);
  patch = (path: string, body?: unknown, headers?: HeaderList) => this.request("PATCH", path, body, headers);
  delete = (path: string, body?: unknown, headers?: HeaderList) => this.request("DELETE", path, body, headers);

  /** Opens a socket and sends nothing. */
  openSocket(path: string, headers: HeaderList = {}): Promise<Socket> {
    return Socket.open(this.url.replace("http", "ws") + path, { "CF-Connecting-IP": this.address, ...headers });
  }

  /** A new guest at this client's address. */
  async guest(name?: string): Promise<Player> {
    const reply = await this.post("/api/auth/guest", { name });
    return new Player(this, reply, (await ok(reply)).user);
  }

  /** A new account at this client's address. Called on a guest, it is that guest who registers. */
  async register(fields: { username?: string; email?: string; password?: string; bot?: boolean } = {}): Promise<Player> {
    const username = fields.username ?? freshName();
    const form = { username, email: `${username}@example.com`, password: "correct horse battery", ...fields };
    const reply = await this.post("/api/auth/register", form);
    return new Player(this, reply, { ...form, ...(await ok(reply)) });
  }
}

export class Player extends Client {
  readonly id: string;
  readonly username: string;
  readonly email?: string;
  readonly password?: string;
  /** The refresh cookie, as the value of a `Cookie` header. */
  readonly cookie: string;

  constructor(from: Client, reply: Reply, user: { id: string; username: string; email?: string; password?: string }) {
    super(from.url, from.address, reply.body.access_token);
    this.id = user.id;
    this.username = user.username;
    this.email = user.email;
    this.password = user.password;
    this.cookie = reply.headers.getSetCookie()[0]?.split(";")[0] ?? "";
  }

  /** Opens a socket and presents this player's token, with any other fields of the first message. */
  async connect(path: string, hello: { after?: number } = {}): Promise<Socket> {
    const socket = await this.openSocket(path);
    socket.send({ token: this.token, ...hello });
    return socket;
  }
}

/** A lobby made by the first player and joined by the rest, in order. */
export async function openLobby([host, ...others]: Player[], settings: object = {}): Promise<any> {
  let lobby = await ok(host!.post("/api/lobbies", settings));
  for (const player of others) lobby = await ok(player.post(`/api/lobbies/${lobby.code}/join`));
  return lobby;
}

export async function startMatch(players: Player[], settings: object = {}): Promise<{ code: string; matchId: string }> {
  const { code } = await openLobby(players, settings);
  const { match_id: matchId } = await ok(players[0]!.post(`/api/lobbies/${code}/start`));
  return { code, matchId };
}
