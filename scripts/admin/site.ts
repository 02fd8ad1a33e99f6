// The site that `./dev admin` gives its orders to: deployed, running on this computer, or stopped.
import { capture } from "../lib/processes.ts";
import { askRunningServer } from "../local/admin-channel.ts";
import { readSettings } from "../local/settings.ts";
import { lastDeployment, runningWorker } from "./site-address.ts";

export interface Site {
  /** Runs statements as one transaction, and returns the rows of the first. */
  query<Row>(statements: string): Promise<Row[]>;
  /** Where its Worker answers, if that is known. */
  origin: string | undefined;
  /** Its rooms are not running, and hear of a change when they next do. */
  isStopped: boolean;
  close?: () => Promise<void>;
}

export async function deployedSite(origin: string | undefined): Promise<Site> {
  const query = async <Row>(statements: string): Promise<Row[]> => {
    const output = await capture("wrangler", ["d1", "execute", "DB", "--remote", "--json", "--command", statements]);
    return (JSON.parse(output) as { results: Row[] }[])[0]?.results ?? [];
  };
  return { query, origin: origin ?? (await lastDeployment()), isStopped: false };
}

export async function localSite(data: string): Promise<Site> {
  const query = <Row>(statements: string): Promise<Row[]> => askRunningServer<Row>(data, statements);
  const origin = await runningWorker(data);
  if (origin) return { query, origin, isStopped: false };

  // The rooms stay asleep, since they would act on their clocks without the variables that the site is started with.
  const { startRuntime } = await import("../local/runtime.ts");
  const runtime = await startRuntime({ data, port: 0, vars: await readSettings(data), log: () => undefined, hasObjects: false });
  // Any query has the Worker migrate the database.
  await fetch(new URL("/api/site", runtime.url));
  return { query, origin: runtime.url.origin, isStopped: true, close: runtime.stop };
}
