import { readdir, readFile } from "node:fs/promises";
import type { Miniflare } from "miniflare";
import { unstable_splitSqlQuery as splitSql } from "wrangler";
import { Failure } from "../lib/failure.ts";
import { inProject } from "../lib/project.ts";

export type Database = Awaited<ReturnType<Miniflare["getD1Database"]>>;

/** Applies each new migration whole or not at all, and records it where `wrangler d1 migrations` looks. */
export async function migrate(database: Database): Promise<void> {
  await database.exec(
    "CREATE TABLE IF NOT EXISTS d1_migrations (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, " +
      "applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL)",
  );
  const applied = (await database.prepare("SELECT name FROM d1_migrations").raw<[string]>()).flat();
  const names = (await readdir(inProject("migrations"))).filter((name) => /^\d.*\.sql$/.test(name)).sort();
  for (const name of names.filter((name) => !applied.includes(name))) {
    const statements = splitSql(await readFile(inProject("migrations", name), "utf8"));
    const record = database.prepare("INSERT INTO d1_migrations (name) VALUES (?)").bind(name);
    await database.batch([...statements.map((sql) => database.prepare(sql)), record]).catch((error: Error) => {
      throw new Failure(`The migration ${name} failed and changed nothing: ${error.message}`);
    });
  }
}
