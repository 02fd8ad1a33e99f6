// What a site does for itself when it has only been deployed.
import { globSync } from "node:fs";
import path from "node:path";
import { expect, ok, playSudoku, test } from "../support/index.ts";
import { guests, race, refused } from "./helpers.ts";

const MIGRATIONS = globSync("migrations/*.sql").map((file) => path.basename(file)).sort();
const UNSET = { vars: { SECRET_KEY: undefined } };

test("requests that race on an empty database apply each migration once, and agree on one key", async ({ startServer }) => {
  const server = await startServer({ ...UNSET, isUntouched: true });
  const players = await guests(server, 12);
  expect((await server.sql("SELECT name FROM d1_migrations ORDER BY id")).map(({ name }) => name)).toEqual(MIGRATIONS);
  expect(server.logs.filter((line) => line.includes('"migrated"'))).toHaveLength(MIGRATIONS.length);

  await server.restart();
  for (const player of players) await ok(player.get("/api/me"));
});

test("a migration that fails changes nothing, is named by health, and is tried again", async ({ startServer }) => {
  const server = await startServer({ isUntouched: true });
  await server.sql("CREATE TABLE account_changes (in_the_way)");
  const { body } = await refused(server.client().get("/health"), 503, "misconfigured");
  expect(body.detail).toContain(MIGRATIONS[1]);
  expect(await server.sql("SELECT name FROM sqlite_master WHERE name = 'ended_sessions'")).toEqual([]);

  await server.sql("DROP TABLE account_changes");
  await ok(server.client().get("/health"));
});

test("with its own key, a site that restarts takes moves and sockets while D1 is broken", async ({ startServer }) => {
  const server = await startServer(UNSET);
  const [ada, bo] = await guests(server, 2);
  const { matchId, socket } = await race([ada, bo]);
  await server.sql("DROP TABLE d1_migrations");
  await server.restart({ isUntouched: true });
  const watching = await bo.connect(socket);
  await watching.next("board_state");
  await playSudoku(ada, matchId);
  expect(await watching.next("match_end")).toMatchObject({ winner_id: ada.id });
  await refused(server.client().get("/health"), 503, "misconfigured");
});

test("a key that is set wins over the site's own", async ({ startServer }) => {
  const server = await startServer(UNSET);
  const guest = await server.guest();
  await server.restart({ vars: {} });
  await refused(guest.get("/api/me"), 401, "invalid_token");
  await ok(guest.post("/api/auth/refresh", undefined, { Cookie: guest.cookie }));
});
