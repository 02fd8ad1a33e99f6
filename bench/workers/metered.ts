// The real Worker, with the runtime's classes wrapped so that they count. Locally, all objects share this isolate.
import type { DurableObject } from "cloudflare:workers";
import * as gridhall from "../../worker/entry.ts";
import { METER_PATH, NOTHING_USED, type Usage } from "./usage.ts";

interface Env {
  DB: D1Database;
  BLOCKS: KVNamespace;
}

type Method = (...args: unknown[]) => unknown;

let usage: Usage = { ...NOTHING_USED };

/** Replaces a method for every instance of `sample`'s class. */
function wrap<T extends object>(sample: T, name: keyof T, around: (call: () => unknown, self: T) => unknown): void {
  const prototype = Object.getPrototypeOf(sample) as Record<keyof T, Method>;
  const original = prototype[name];
  prototype[name] = function (this: T, ...args) {
    return around(() => original.apply(this, args), this);
  };
}

function counting(field: keyof Usage): (call: () => unknown) => unknown {
  return (call) => {
    usage[field]++;
    return call();
  };
}

async function countD1(call: () => unknown): Promise<unknown> {
  const outcome = (await call()) as D1Result | D1Result[];
  usage.d1Calls++;
  for (const { meta } of [outcome].flat()) {
    usage.d1RowsRead += meta.rows_read;
    usage.d1RowsWritten += meta.rows_written;
  }
  return outcome;
}

function meterBindings({ DB, BLOCKS }: Env): true {
  const statement = DB.prepare("SELECT 1");
  wrap(DB, "batch", countD1);
  wrap(statement, "all", countD1);
  wrap(statement, "run", countD1);
  // `first` runs the same query, but keeps the counts to itself.
  wrap(statement, "first", async (_, self) => (await self.all()).results[0] ?? null);
  wrap(BLOCKS, "get", counting("kvReads"));
  wrap(BLOCKS, "put", counting("kvWrites"));
  return true;
}

/** A cursor knows how many rows it read only once the Worker has done with it. */
const unreadCursors: SqlStorageCursor<Record<string, SqlStorageValue>>[] = [];

function countRowsRead(): void {
  for (const cursor of unreadCursors.splice(0)) usage.objectRowsRead += cursor.rowsRead;
}

function meterStorage(storage: DurableObjectStorage): true {
  wrap(storage, "setAlarm", counting("alarmsSet"));
  wrap(storage.sql, "exec", (call) => {
    const cursor = call() as SqlStorageCursor<Record<string, SqlStorageValue>>;
    usage.objectRowsWritten += cursor.rowsWritten;
    if (unreadCursors.push(cursor) === 1) queueMicrotask(countRowsRead);
    return cursor;
  });
  wrap(storage, "deleteAll", (call, { sql }) => {
    countRowsRead();
    usage.objectsDeleted++;
    for (const { name } of sql.exec("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_cf_*'").toArray()) {
      usage.rowsInDeletedObjects += Number(sql.exec(`SELECT count(*) AS rows FROM ${String(name)}`).one().rows);
    }
    // These queries were the meter's own.
    unreadCursors.length = 0;
    return call();
  });
  return true;
}

const metering: { bindings?: true; storage?: true } = {};

function metered(Real: typeof DurableObject<unknown>): typeof DurableObject<unknown> {
  return class extends Real {
    #inHand = 0;
    #busySince = 0;

    constructor(state: DurableObjectState, env: unknown) {
      super(state, env);
      metering.storage ??= meterStorage(state.storage);
      if (Real === gridhall.RoomObject) usage.roomsConstructed++;
    }

    override fetch(request: Request): Promise<Response> {
      return this.#handle("objectRequests", () => super.fetch?.(request) ?? Response.error());
    }
    override alarm(): Promise<void> {
      return this.#handle("objectRequests", () => super.alarm?.());
    }
    override webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): Promise<void> {
      return this.#handle("socketMessages", () => super.webSocketMessage?.(socket, frame));
    }

    async #handle<T>(kind: keyof Usage, work: () => T | Promise<T>): Promise<T> {
      usage[kind]++;
      if (this.#inHand++ === 0) this.#busySince = Date.now();
      try {
        const outcome = await work();
        await this.ctx.storage.sync();
        return outcome;
      } finally {
        if (--this.#inHand === 0) usage.awakeMs += Date.now() - this.#busySince;
      }
    }
  };
}

export class RoomObject extends metered(gridhall.RoomObject) {}
export class HasherObject extends metered(gridhall.HasherObject) {}
export class PuzzleObject extends metered(gridhall.PuzzleObject) {}
export class CounterObject extends metered(gridhall.CounterObject) {}
export class QueueObject extends metered(gridhall.QueueObject) {}
export class PersonObject extends metered(gridhall.PersonObject) {}
export class KeyObject extends metered(gridhall.KeyObject) {}
export class LedgerObject extends metered(gridhall.LedgerObject) {}
export class TournamentObject extends metered(gridhall.TournamentObject) {}

export default {
  fetch(request: Request, env: Env, context: ExecutionContext): Promise<Response> | Response {
    metering.bindings ??= meterBindings(env);
    if (new URL(request.url).pathname === METER_PATH) {
      if (request.method === "DELETE") usage = { ...NOTHING_USED };
      return Response.json(usage);
    }
    usage.workerRequests++;
    return new gridhall.default(context, env).fetch(request);
  },
  scheduled(controller: ScheduledController, env: Env, context: ExecutionContext): Promise<void> {
    return new gridhall.default(context, env).scheduled(controller);
  },
};
