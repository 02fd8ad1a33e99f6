import { capture } from "../lib/processes.ts";
import { askRunningServer } from "../local/admin-channel.ts";
import { DataFolder } from "../local/data-folder.ts";

/** Runs statements as one transaction, and returns the rows of the first. */
export type Database = <Row>(statements: string) => Promise<Row[]>;

async function askWrangler<Row>(place: string[], statements: string): Promise<Row[]> {
  const output = await capture("wrangler", ["d1", "execute", "DB", ...place, "--json", "--command", statements]);
  return (JSON.parse(output) as { results: Row[] }[])[0]?.results ?? [];
}

export const deployedDatabase: Database = (statements) => askWrangler(["--remote"], statements);

export function localDatabase(data: string): Database {
  return async <Row>(statements: string) => {
    const folder = await DataFolder.take(data);
    if (!folder) return askRunningServer<Row>(data, statements);
    return askWrangler<Row>(["--local", "--persist-to", data], statements).finally(folder.release);
  };
}
