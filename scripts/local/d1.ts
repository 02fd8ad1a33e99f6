import { readdir, readFile } from "node:fs/promises";
import { unstable_splitSqlQuery as splitSql } from "wrangler";
import { Failure } from "../lib/failure.ts";
import { inProject } from "../lib/project.ts";
import { sql } from "../lib/sql.ts";
import type { Control } from "./control.ts";

/** Runs statements as one transaction, and returns the rows of the first. */
export async function transact<Row>(control: Control, statements: string): Promise<Row[]> {
  const { results } = await control.batch<Row>(splitSql(statements).map((statement) => ({ sql: statement })));
  return results;
}

/** Applies each new migration whole or not at all, and records it where `wrangler d1 migrations` looks. */
export async function migrate(control: Control): Promise<void> {
  await transact(
    control,
    `CREATE TABLE IF NOT EXISTS d1_migrations (
      id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL)`,
  );
  const applied = (await transact<{ name: string }>(control, "SELECT name FROM d1_migrations")).map(({ name }) => name);
  const names = (await readdir(inProject("migrations"))).filter((name) => /^\d.*\.sql$/.test(name)).sort();
  for (const name of names.filter((name) => !applied.includes(name))) {
    const record = sql`INSERT INTO d1_migrations (name) VALUES (${name});`;
    const migration = await readFile(inProject("migrations", name), "utf8");
    await transact(control, `${record}\n${migration}`).catch((error: Error) => {
      throw new Failure(`The migration ${name} failed and changed nothing: ${error.message}`);
    });
  }
}
