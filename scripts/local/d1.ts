import { readdir, readFile } from "node:fs/promises";
import type { Miniflare } from "miniflare";
import { unstable_splitSqlQuery as splitSql } from "wrangler";
import { Failure } from "../lib/failure.ts";
import { inProject } from "../lib/project.ts";
import { sql } from "../lib/sql.ts";

export type D1 = Awaited<ReturnType<Miniflare["getD1Database"]>>;

/** Runs statements as one transaction, and returns the rows of the first. */
export async function transact<Row>(d1: D1, statements: string): Promise<Row[]> {
  const [first] = await d1.batch<Row>(splitSql(statements).map((statement) => d1.prepare(statement)));
  return first?.results ?? [];
}

/** Applies each new migration whole or not at all, and records it where `wrangler d1 migrations` looks. */
export async function migrate(d1: D1): Promise<void> {
  await transact(
    d1,
    `CREATE TABLE IF NOT EXISTS d1_migrations (
      id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL)`,
  );
  const applied = (await transact<{ name: string }>(d1, "SELECT name FROM d1_migrations")).map(({ name }) => name);
  const names = (await readdir(inProject("migrations"))).filter((name) => /^\d.*\.sql$/.test(name)).sort();
  for (const name of names.filter((name) => !applied.includes(name))) {
    const record = sql`INSERT INTO d1_migrations (name) VALUES (${name});`;
    const statements = splitSql(`${record}\n${await readFile(inProject("migrations", name), "utf8")}`);
    // Each `prepare` waits for workerd, so all the statements go in one. That is still a single transaction.
    await d1.prepare(statements.join(";\n")).run().catch((error: Error) => {
      throw new Failure(`The migration ${name} failed and changed nothing: ${error.message}`);
    });
  }
}
