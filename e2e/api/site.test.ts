import { globSync, readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { expect, ok, playSudoku, SECRET_KEY, test } from "../support/index.ts";
import { accounts, login, race, recorded, refused } from "./helpers.ts";

/** Without foreign keys, since plans would list their checks, which run only after a violation. */
function database(pattern: string) {
  const db = new DatabaseSync(":memory:", { enableForeignKeyConstraints: false });
  for (const file of globSync(pattern).sort()) db.exec(readFileSync(file, "utf8"));
  return db;
}

test("schema.sql is what the migrations build", () => {
  const withoutLayout = (sql: unknown) => String(sql).replace(/--.*|\s/g, "");
  const shape = (pattern: string) =>
    database(pattern).prepare("SELECT sql FROM sqlite_master ORDER BY name").all().map(({ sql }) => withoutLayout(sql));
  expect(shape("schema.sql")).toEqual(shape("migrations/*.sql"));
});

test("every query uses an index", () => {
  const db = database("schema.sql");
  const tables = db.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").all().map((table) => table.name);
  const read = (pattern: string) => globSync(pattern).map((file) => readFileSync(file, "utf8"));
  const inRust = read("{worker/src/db,cron/src}/*.rs").flatMap((source) => source.match(/(?<=")\s*(SELECT|UPDATE|DELETE|INSERT) [^"]+/g) ?? []);
  const queries = [...read("worker/src/db/queries/*.sql"), ...inRust]
    .filter((sql) => !sql.endsWith("LIMIT 0") && !sql.includes("d1_migrations"))
    .flatMap((sql) => (sql.includes("{condition}") ? ["ghost_of", "ghost_id"].map((column) => sql.replace("{condition}", `${column} = ?1`)) : sql))
    .map((sql) => sql.replaceAll("{table}", "sessions").replace(/\{(ERASE_USER)?\}/, "status = 'erased'"));
  expect(queries.length).toBeGreaterThan(30);
  for (const sql of queries) {
    const plan = db.prepare(`EXPLAIN QUERY PLAN ${sql}`).all().map((step) => step.detail);
    expect(plan.join("\n"), sql).not.toMatch(new RegExp(`SCAN (own|other|guest|race|racer|player|${tables.join("|")})\\b|AUTOMATIC`));
    // Only what an inner query has already cut short may be sorted.
    if (!/LIMIT \?\d\)/.test(sql)) expect(plan.join("\n"), sql).not.toContain("TEMP B-TREE");
  }
});

test("health names a weak secret or a bad variable", async ({ startServer }) => {
  const server = await startServer();
  const complaint = async () => (await refused(server.client().get("/health"), 503, "misconfigured")).body.detail;
  for (const secret of ["short", "a".repeat(64)]) {
    await server.restart({ vars: { SECRET_KEY: secret } });
    expect(await complaint()).toContain("SECRET_KEY");
    await refused(server.client().post("/api/auth/guest"), 503, "misconfigured");
  }
  expect(await server.sql("SELECT id FROM users WHERE kind = 'guest'")).toEqual([]);
  await server.restart({ vars: { LIMIT_ROOMS: "plenty" } });
  expect(await complaint()).toContain("LIMIT_ROOMS");
});

test("unknown routes and methods get JSON errors", async ({ server }) => {
  expect(await ok(server.client().get("/api/health"))).toEqual({ status: "ok" });
  await refused(server.client().get("/api/nothing"), 404, "not_found");
  const reply = await refused(server.client().put("/api/me"), 405, "method_not_allowed");
  expect(reply.headers.get("allow")).toBe("GET, PATCH, DELETE");
});

test("other sites may call with a token, never with credentials", async ({ server }) => {
  const foreign = { Origin: "https://elsewhere.example" };
  const preflight = await server.client().request("OPTIONS", "/api/lobbies", undefined, foreign);
  expect([preflight.status, preflight.headers.get("access-control-allow-headers")]).toEqual([204, "Authorization, Content-Type"]);
  for (const { headers } of [preflight, await server.client().get("/api/me", foreign), await server.client().get("/api/levels", foreign)]) {
    expect(Object.fromEntries(headers)).toMatchObject({
      "access-control-allow-origin": "*",
      "access-control-expose-headers": "Retry-After",
      "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
      "x-content-type-options": "nosniff",
    });
    expect(headers.has("access-control-allow-credentials")).toBe(false);
  }
});

test("logs are JSON and hold no secrets", async ({ startServer }) => {
  const server = await startServer({ vars: { LIMIT_WRONG_PASSWORDS: "1/600" } });
  const [user, other] = await accounts(server, 2);
  const { matchId, code } = await race([user, other]);
  await playSudoku(user, matchId);
  await recorded(server, matchId);
  for (let tries = 0; tries < 2; tries++) await login(server, user.username, "a guess", user.address);
  await server.sql("DROP TABLE sessions");
  await refused(login(server, user.username, user.password), 503, "unavailable");

  const events = () => server.logs.map((line) => JSON.parse(line).event).filter((event) => event !== "migrated");
  await expect.poll(() => events().sort()).toEqual(["fault", "limit_tripped", "match_recorded"]);
  for (const secret of [SECRET_KEY, user.token, user.password, user.email, user.address, "a guess", code]) {
    expect(server.logs.join()).not.toContain(secret);
  }
});
