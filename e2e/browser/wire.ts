import type { Page, WebSocketRoute } from "@playwright/test";

/** The network between a page's sockets to a room and the real server, with the faults that networks have. */
export class Wire {
  /** Whether new sockets are turned away. */
  refusing = false;
  /** How many sockets have reached the server. */
  opened = 0;
  /** How many have been turned away. */
  refused = 0;
  #current?: { sides: WebSocketRoute[]; losing: Set<"up" | "down"> };
  readonly #page: Page;

  private constructor(page: Page) {
    this.#page = page;
  }

  static async tap(page: Page): Promise<Wire> {
    const wire = new Wire(page);
    await page.routeWebSocket(/\/ws\/(?!me\b)/, (client) => (wire.refusing ? wire.#refuse(client) : wire.#connect(client)));
    return wire;
  }

  #refuse(client: WebSocketRoute): Promise<void> {
    this.refused++;
    return client.close();
  }

  #connect(client: WebSocketRoute): void {
    const server = client.connectToServer();
    const losing = new Set<"up" | "down">();
    client.onMessage((message) => {
      if (message === "ping" || !losing.has("up")) server.send(message);
    });
    server.onMessage((message) => {
      if (message === "pong" || !losing.has("down")) client.send(message);
    });
    this.#current = { sides: [client, server], losing };
    this.opened++;
  }

  /** The open socket stays open and its keep-alives pass, but its other messages in that direction vanish. */
  lose(direction: "up" | "down"): void {
    this.#current!.losing.add(direction);
  }

  /** Hands the page a message as if the server had sent it. */
  deliver(message: object): void {
    this.#current!.sides[0]!.send(JSON.stringify(message));
  }

  mend(): void {
    this.#current!.losing.clear();
  }

  /** Closes the socket, and lets neither another nor any request through until `reconnect`. */
  async disconnect(): Promise<void> {
    this.refusing = true;
    await this.#page.route("**/api/**", (route) => route.abort());
    for (const side of this.#current!.sides) await side.close();
  }

  async reconnect(): Promise<void> {
    this.refusing = false;
    await this.#page.unrouteAll();
  }
}
