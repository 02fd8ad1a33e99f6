// Runs inside workerd, beside the site's Worker, and does what control.ts asks. It is never deployed.
import type { D1Database } from "@cloudflare/workers-types/index.ts";

export interface Statement {
  sql: string;
  parameters?: unknown[];
}

export type Order = { type: "ping" } | { type: "batch"; statements: Statement[] } | { type: "scheduled"; cron?: string };

interface Env {
  KEY: string;
  DB: D1Database;
  SITE: { scheduled(options: { cron?: string }): Promise<{ outcome: string }> };
}

async function carryOut(order: Order, { DB, SITE }: Env): Promise<unknown> {
  switch (order.type) {
    case "ping":
      return null;
    case "batch":
      return DB.batch(order.statements.map(({ sql, parameters = [] }) => DB.prepare(sql).bind(...parameters)));
    case "scheduled": {
      const { outcome } = await SITE.scheduled({ cron: order.cron });
      if (outcome !== "ok") throw new Error(`The scheduled handler ended with "${outcome}"`);
      return null;
    }
  }
}

export default {
  async fetch(request: Request, env: Env): Promise<Response> {
    if (request.headers.get("authorization") !== env.KEY) return new Response(null, { status: 404 });
    try {
      return Response.json(await carryOut((await request.json()) as Order, env));
    } catch (error) {
      return new Response((error as Error).message, { status: 500 });
    }
  },
};
