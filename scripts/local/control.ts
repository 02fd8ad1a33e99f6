// How this process reaches the database and the scheduled handler inside workerd: by plain requests to a small Worker.
// Miniflare's own proxies, such as `getD1Database` and `getWorker`, block this thread until workerd answers. Nobody reads
// workerd's output meanwhile, so if that pipe fills, each process waits for the other for good.
import { readFile } from "node:fs/promises";
import { transform } from "esbuild";
import type { Miniflare, V4WorkerOptions } from "miniflare";
import { inProject } from "../lib/project.ts";
import { newSecret } from "../lib/variables.ts";
import type { Order, Statement } from "./control-worker.ts";

const NAME = "control";
/** Any program on this computer can reach workerd's port. */
const KEY = newSecret();

export interface QueryResult<Row> {
  results: Row[];
  meta: { size_after: number };
}

/** The options of the Worker that answers a `Control`, given those of the site's. */
export async function controlWorker(site: V4WorkerOptions): Promise<V4WorkerOptions> {
  const source = await readFile(inProject("scripts/local/control-worker.ts"), "utf8");
  const { code } = await transform(source, { loader: "ts" });
  return {
    name: NAME,
    modules: true,
    script: code,
    compatibilityDate: site.compatibilityDate,
    // Gives a service binding its `scheduled` method.
    compatibilityFlags: ["service_binding_extra_handlers"],
    bindings: { KEY },
    d1Databases: site.d1Databases,
    serviceBindings: { SITE: site.name ?? "" },
  };
}

export class Control {
  readonly #miniflare: Miniflare;

  constructor(miniflare: Miniflare) {
    this.#miniflare = miniflare;
  }

  /** Resolves once workerd has answered. */
  async ping(): Promise<void> {
    await this.#send({ type: "ping" });
  }

  /** Runs statements on D1 as one transaction, and returns the result of the first. */
  async batch<Row>(statements: Statement[]): Promise<QueryResult<Row>> {
    const [first] = await this.#send<[QueryResult<Row>]>({ type: "batch", statements });
    return first;
  }

  /** Runs the site's scheduled handler to its end. */
  async runScheduled(cron?: string): Promise<void> {
    await this.#send({ type: "scheduled", cron });
  }

  async #send<Answer>(order: Order): Promise<Answer> {
    const response = await this.#miniflare.dispatchFetch("http://localhost/", {
      method: "POST",
      headers: { "mf-route-override": NAME, authorization: KEY },
      body: JSON.stringify(order),
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as Answer;
  }
}
