// Requests through `node:http`. The suite makes tens of thousands, and `fetch` takes several times the work for each.
import http from "node:http";
import { buffer } from "node:stream/consumers";

export interface TextResponse {
  status: number;
  headers: Headers;
  text: string;
}

// workerd closes a connection that has been idle for five seconds. Dropping it well before then means that even on a
// busy machine no request is sent down one that is closing.
const agent = new http.Agent({ keepAlive: true, timeout: 1000 });

function headersOf(response: http.IncomingMessage): Headers {
  const headers = new Headers();
  for (const [name, values = []] of Object.entries(response.headersDistinct)) {
    for (const value of values) headers.append(name, value);
  }
  return headers;
}

export async function exchange(method: string, url: string, headers: Headers, body?: string | Uint8Array): Promise<TextResponse> {
  const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
    const request = http.request(url, { method, agent, headers: Object.fromEntries(headers) }, resolve);
    // Node would not declare the body of a DELETE by itself.
    if (body !== undefined) request.setHeader("Content-Length", Buffer.byteLength(body));
    request.on("error", reject).end(body);
  });
  const content = await buffer(response);
  return { status: response.statusCode!, headers: headersOf(response), text: content.toString() };
}
