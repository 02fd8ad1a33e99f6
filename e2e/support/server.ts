import type { ChildProcess } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Runtime, type RuntimeOptions, startRuntime, WORKER_NAME } from "../../scripts/local/runtime.ts";
import { Client } from "./client.ts";

export const SECRET_KEY = "only-for-tests-Zq3vN8xK1mW5tR7yB2cH9dL4";

export const ADMIN_KEY = "only-for-tests-Hb6sE1uJ9oP4aV7gM2nC5xT8";

/** Scripts solve faster than any person, so timing marks are off unless a test asks for them. */
const USUAL_VARS = { SECRET_KEY, ADMIN_KEY, FASTEST_MOVE_MS: 0 };

export interface ServerOptions extends Pick<RuntimeOptions, "limits" | "data" | "entry" | "assets"> {
  /** Variables for the Worker. `undefined` removes one, such as SECRET_KEY. */
  vars: Record<string, string | number | boolean | undefined>;
  /** Leaves the first request to the test. Until then the database is not migrated. */
  isUntouched: boolean;
}

type ObjectClass = "RoomObject" | "HasherObject" | "PuzzleObject" | "CounterObject" | "QueueObject" | "PersonObject" | "LedgerObject" | "TournamentObject";
type ObjectId = { name: string } | { id: string };

/** The last build, on workerd, on a free port, with data of its own. */
export class Server {
  /** Everything the Worker has logged, across restarts. */
  readonly logs: string[] = [];
  readonly data: string;
  url = "";
  #options: Partial<ServerOptions>;
  #runtime?: Runtime;

  private constructor(data: string, options: Partial<ServerOptions>) {
    this.data = data;
    this.#options = options;
  }

  static async start(options: Partial<ServerOptions> = {}): Promise<Server> {
    const server = new Server(options.data ?? (await mkdtemp(path.join(tmpdir(), "gridhall-test-"))), options);
    await server.restart();
    return server;
  }

  get #running(): Runtime {
    if (!this.#runtime) throw new Error("The server is not running");
    return this.#runtime;
  }

  get workerd(): ChildProcess | undefined {
    return this.#running.workerd();
  }

  /** Someone not signed in, at a fresh address unless one is given. */
  client = (address?: string) => new Client(this.url, address);
  guest = (name?: string) => this.client().guest(name);
  register = (fields?: Parameters<Client["register"]>[0]) => this.client().register(fields);

  /** Sends the Worker a request under any URL, such as an HTTPS one. Nothing leaves the machine. */
  dispatch = (url: string, init: { method: string }) => this.#running.miniflare.dispatchFetch(url, init);

  kv = () => this.#running.miniflare.getKVNamespace("BLOCKS");

  /** Runs one statement on D1 and returns its rows. */
  async sql(query: string, ...parameters: unknown[]): Promise<any[]> {
    return (await this.#running.control.batch([{ sql: query, parameters }])).results;
  }

  async databaseBytes(): Promise<number> {
    return (await this.#running.control.batch([{ sql: "SELECT 1" }])).meta.size_after;
  }

  /** Runs the real scheduled handler to its end. The cron never fires by itself in tests. */
  runScheduled = () => this.#running.control.runScheduled(this.#running.crons[0]);

  /** Drops an object from memory. Its sockets hibernate unless they are to be closed, as by a deploy. */
  evict(className: ObjectClass, id: ObjectId, webSockets: "hibernate" | "close" = "hibernate"): Promise<void> {
    return this.#running.miniflare.unsafeEvictDurableObject(WORKER_NAME, className, { ...id, webSockets });
  }

  /** Runs one statement on an object's own storage, which wakes the object. */
  async objectSql(className: ObjectClass, id: ObjectId, query: string, ...parameters: unknown[]): Promise<any[]> {
    const storage = await this.#running.miniflare.unsafeGetDurableObjectStorage(WORKER_NAME, className, id);
    return storage.exec(query, ...parameters);
  }

  /** The ids of the objects that have a file on disk. */
  objectIds = (className: ObjectClass) => this.#running.miniflare.listDurableObjectIds(className);

  /** Ends workerd with `kill -9`, at once. */
  async kill(): Promise<void> {
    const runtime = this.#runtime;
    this.#runtime = undefined;
    runtime?.workerd()?.kill("SIGKILL");
    await runtime?.stop();
  }

  /** Kills the server if it runs, and starts it on the same port and data, with any options replaced. */
  async restart(changes: Partial<ServerOptions> = {}): Promise<void> {
    await this.kill();
    this.#options = { ...this.#options, ...changes };
    const vars = Object.entries({ ...USUAL_VARS, ...this.#options.vars }).filter(([, value]) => value !== undefined);
    this.#runtime = await startRuntime({
      ...this.#options,
      data: this.data,
      port: this.url ? Number(new URL(this.url).port) : 0,
      vars: Object.fromEntries(vars.map(([name, value]) => [name, String(value)])),
      log: (line) => this.logs.push(line),
      inspectable: true,
    });
    this.url = this.#runtime.url.origin;
    if (!this.#options.isUntouched) await this.client().get("/health");
  }

  /** Stops the server, and deletes its data unless the folder was the caller's. */
  async dispose(): Promise<void> {
    await this.kill();
    if (!this.#options.data) await rm(this.data, { recursive: true, force: true });
  }

  [Symbol.asyncDispose] = () => this.dispose();
}
