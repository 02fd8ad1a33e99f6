import { unstable_splitSqlQuery as splitSql } from "wrangler";
import type { Control } from "./control.ts";

/** Runs statements as one transaction, and returns the rows of the first. */
export async function transact<Row>(control: Control, statements: string): Promise<Row[]> {
  const { results } = await control.batch<Row>(splitSql(statements).map((statement) => ({ sql: statement })));
  return results;
}
