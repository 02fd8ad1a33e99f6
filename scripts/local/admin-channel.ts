// How `./dev admin` reaches the database of a running server. Opening its files from a second workerd
// would make one or the other fail with "database is locked". Whoever can read the data folder has the key.
import { once } from "node:events";
import { readFile, rm, writeFile } from "node:fs/promises";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { text } from "node:stream/consumers";
import { Failure } from "../lib/failure.ts";
import { newSecret } from "../lib/variables.ts";

function addressFile(data: string): string {
  return path.join(data, "run/admin-channel");
}

/** Returns the function that closes it. */
export async function openAdminChannel(data: string, transact: (statements: string) => Promise<unknown[]>): Promise<() => void> {
  const key = `/${newSecret()}`;
  const server = http.createServer(async (request, response) => {
    if (request.url !== key) return response.writeHead(404).end();
    try {
      response.end(JSON.stringify(await transact(await text(request))));
    } catch (error) {
      response.writeHead(500).end(String(error));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  await rm(addressFile(data), { force: true });
  await writeFile(addressFile(data), `http://127.0.0.1:${(server.address() as AddressInfo).port}${key}`, { mode: 0o600 });
  return () => server.close().closeAllConnections();
}

export async function askRunningServer<Row>(data: string, statements: string): Promise<Row[]> {
  const response = await readFile(addressFile(data), "utf8")
    .then((url) => fetch(url, { method: "POST", body: statements }))
    .catch((error: Error) => {
      throw new Failure(`${data} is in use, but its server does not answer (${error.message}). Try again.`);
    });
  if (!response.ok) throw new Failure(await response.text());
  return (await response.json()) as Row[];
}
