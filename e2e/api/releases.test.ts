import { cpSync, globSync, readFileSync } from "node:fs";
import path from "node:path";
import { LASTING, type Script } from "../releases/script.ts";
import { expect, ok, test } from "../support/index.ts";
import { recorded, refused } from "./helpers.ts";

for (const folder of globSync("e2e/releases/*/script.json").map(path.dirname)) {
  test(`the data folder of release ${path.basename(folder)} opens whole, and play goes on`, async ({ startServer }, info) => {
    const script: Script = JSON.parse(readFileSync(`${folder}/script.json`, "utf8"));
    cpSync(folder, info.outputPath("data"), { recursive: true });
    const server = await startServer({ data: info.outputPath("data"), vars: LASTING });

    await ok(server.client().post("/api/auth/login", script.login));
    expect((await (await server.kv()).list()).keys).toHaveLength(1);
    await refused(server.client(script.blockedAddress).post("/api/auth/guest"), 429, "rate_limited");
    for (const { as, path, send, status, reply } of script.exchanges) {
      const client = server.client();
      client.token = (await ok(client.post("/api/auth/refresh", undefined, { Cookie: script.cookies[as] }))).access_token;
      expect(await (send ? client.post(path, send) : client.get(path)), path).toMatchObject({ status, body: reply });
    }
    for (const matchId of script.resultsOwed) await recorded(server, matchId);
  });
}
