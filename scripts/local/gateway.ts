// The one thing that `./dev serve` shows the network. workerd stays on loopback, because its entry
// believes control headers and answers under /cdn-cgi/.
import http, { type IncomingHttpHeaders, type IncomingMessage, type RequestOptions, type ServerResponse } from "node:http";
import type { BlockList, Socket } from "node:net";
import { pipeline } from "node:stream";
import { isDiskFull } from "./disk.ts";
import { describeVisit } from "./visitor.ts";

const NOT_PASSED_ON = /^((x-)?mf-|cf-|x-forwarded-|(forwarded|x-real-ip|connection|keep-alive|transfer-encoding|upgrade|expect)$)/;
// workerd closes a connection after five idle seconds. Letting go sooner avoids reusing one as it closes.
const IDLE_UPSTREAM_MS = 3000;
// Likewise, outlast the idle connections of a proxy in front.
const IDLE_CLIENT_MS = 130_000;
// Above the Worker's own limit, which it explains itself.
const MAX_BODY_BYTES = 256 * 1024;
// workerd hangs up after a larger body that the Worker left unread.
const REUSABLE_BODY_BYTES = 32 * 1024;
const HEALTH_ROUTE = /^(\/api)?\/health(\?|$)/;

const refusals = {
  malformed: { status: 400, code: "bad_request", detail: "The request needs a valid Host header and path." },
  hidden: { status: 404, code: "not_found", detail: "There is nothing at this address." },
  oversized: { status: 413, code: "too_large", detail: "The request's body is too large." },
  unavailable: { status: 503, code: "unavailable", detail: "The server is restarting. Try again in a moment." },
  diskFull: { status: 503, code: "unavailable", detail: "The server's disk is full. Free some space where its data folder is." },
};
type Refusal = keyof typeof refusals;

function refuse(response: ServerResponse, refusal: Refusal): void {
  const { status, ...body } = refusals[refusal];
  if (response.headersSent) return;
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

function passedOn(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_PASSED_ON.test(name)));
}

function upstreamRequest(request: IncomingMessage, proxies: BlockList): RequestOptions | Refusal {
  const visit = describeVisit(request, proxies);
  if (!visit) return "malformed";
  const { address, url } = visit;
  if (url.pathname.startsWith("/cdn-cgi/")) return "hidden";
  return {
    method: request.method,
    path: url.pathname + url.search,
    headers: {
      ...passedOn(request.headers),
      host: url.host,
      "x-forwarded-proto": url.protocol.slice(0, -1),
      "cf-connecting-ip": address,
      "mf-disable-pretty-error": "true",
    },
  };
}

/** Null if it is too large. Streaming it on would lose the answer whenever the Worker refuses before the end. */
function readBody(request: IncomingMessage): Promise<Buffer | null> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) resolve(null);
      else chunks.push(chunk);
    });
    request.on("end", () => resolve(Buffer.concat(chunks))).on("error", reject);
  });
}

function relayAnswer(upstream: http.ClientRequest, response: ServerResponse): void {
  upstream.on("response", (answer) => {
    response.writeHead(answer.statusCode ?? 502, passedOn(answer.headers));
    pipeline(answer, response, () => undefined);
  });
  upstream.on("error", () => refuse(response, "unavailable"));
  // Tells a waiting poll that its client has gone.
  response.on("close", () => response.writableFinished || upstream.destroy());
}

/** Lets an upgrade request be answered like any other, and then hangs up. */
function responseOn(client: Socket, request: IncomingMessage): ServerResponse {
  const response = new http.ServerResponse(request);
  response.shouldKeepAlive = false;
  response.assignSocket(client);
  return response.on("finish", () => client.destroySoon());
}

/** `storage` is the folder that workerd writes to. The Worker cannot see its disk, so health is checked for that here. */
export function createGateway(workerd: URL, proxies: BlockList, storage: string): http.Server {
  const agent = new http.Agent({ keepAlive: true, timeout: IDLE_UPSTREAM_MS });
  const wantsWebSocket = (request: IncomingMessage): boolean => request.headers.upgrade?.toLowerCase() === "websocket";
  const settings = { keepAliveTimeout: IDLE_CLIENT_MS, keepAlive: true, shouldUpgradeCallback: wantsWebSocket };

  const gateway = http.createServer(settings, (request, response) => {
    const options = upstreamRequest(request, proxies);
    if (typeof options === "string") return refuse(response, options);
    readBody(request).then(
      async (body) => {
        if (!body) return refuse(response, "oversized");
        if (HEALTH_ROUTE.test(request.url ?? "") && (await isDiskFull(storage))) return refuse(response, "diskFull");
        const upstream = http.request(workerd, { ...options, agent: body.length < REUSABLE_BODY_BYTES && agent });
        relayAnswer(upstream, response);
        upstream.setHeader("content-length", body.length).end(body);
      },
      () => response.destroy(),
    );
  });

  return gateway.on("upgrade", (request: IncomingMessage, client: Socket, early: Buffer) => {
    client.on("error", () => client.destroy());
    const response = responseOn(client, request);
    const options = upstreamRequest(request, proxies);
    if (typeof options === "string") return refuse(response, options);
    const headers = { ...options.headers, connection: "Upgrade", upgrade: "websocket", "content-length": 0 };
    const upstream = http.request(workerd, { ...options, headers, agent: false });
    relayAnswer(upstream, response);
    // Bytes flow freely only once workerd speaks WebSocket, so none can pass as an unchecked request.
    upstream.on("upgrade", (answer, server, greeting) => {
      response.detachSocket(client);
      const lines = Object.entries(answer.headers).map(([name, value]) => `${name}: ${value}\r\n`);
      client.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
      client.write(greeting);
      server.setNoDelay().write(early);
      pipeline(client, server, () => client.destroySoon());
      pipeline(server, client, () => server.destroySoon());
    });
    upstream.end();
  });
}
