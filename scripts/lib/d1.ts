// SQL on D1 through wrangler, which reaches local and deployed data alike.
import { capture } from "./processes.ts";

/** Runs statements as one transaction, and returns the rows of the first. */
export type Database = <Row>(statements: string) => Promise<Row[]>;

/** `wrangler d1 execute` takes no parameters, so values go in as quoted literals. */
export function sql(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  const literals = values.map((value) => (typeof value === "number" ? value : `'${value.replaceAll("'", "''")}'`));
  return String.raw({ raw: parts }, ...literals).trim();
}

/** The database in a local data folder, or with none, the deployed one. */
export function databaseAt(data: string | undefined): Database {
  const place = data === undefined ? ["--remote"] : ["--local", "--persist-to", data];
  return async <Row>(statements: string) => {
    const output = await capture("wrangler", ["d1", "execute", "DB", ...place, "--json", "--command", statements]);
    return (JSON.parse(output) as { results: Row[] }[])[0]?.results ?? [];
  };
}
