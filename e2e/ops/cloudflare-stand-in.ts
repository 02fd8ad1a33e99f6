// Just enough of Cloudflare's API, on loopback, for the real wrangler to deploy to. It shows which calls
// ./dev deploy leads to and in what order. It cannot show that Cloudflare accepts them.
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { DatabaseSync } from "node:sqlite";
import { buffer } from "node:stream/consumers";
import { unstable_splitSqlQuery as splitSql } from "wrangler";

const ACCOUNT = { id: "a".repeat(32), name: "Test account" };
const DATABASE_ID = "11111111-2222-4333-8444-555555555555";

class ApiError extends Error {
  readonly status: number;
  readonly code: number;
  constructor(status: number, code: number) {
    super("refused by the stand-in");
    this.status = status;
    this.code = code;
  }
}

export class CloudflareStandIn {
  /** What changed in the account, in order. */
  readonly changes: string[] = [];
  readonly sqlite = new DatabaseSync(":memory:");
  /** The metadata of each accepted upload. */
  readonly uploads: any[] = [];
  readonly secrets = new Map<string, string>();
  /** Requests whose "METHOD path" matches are refused. */
  refusing?: RegExp;
  #databases: { uuid: string; name: string }[] = [];
  #namespaces: { id: string; title: string }[] = [];
  #server = http.createServer((request, response) => void this.#answer(request, response));

  get origin(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** Returns the environment that points wrangler here. */
  async start(): Promise<Record<string, string>> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return {
      CLOUDFLARE_API_BASE_URL: this.origin,
      CLOUDFLARE_API_TOKEN: "not-a-real-token",
      CLOUDFLARE_ACCOUNT_ID: ACCOUNT.id,
    };
  }

  stop(): void {
    this.#server.close().closeAllConnections();
  }

  async #answer(request: http.IncomingMessage, response: http.ServerResponse) {
    const { pathname, searchParams } = new URL(request.url!, "http://127.0.0.1");
    const route = `${request.method} ${pathname.replace(`/accounts/${ACCOUNT.id}/`, "/")}`;
    const body = new Response(await buffer(request), { headers: { "content-type": request.headers["content-type"] ?? "" } });
    response.setHeader("content-type", "application/json");
    try {
      if (this.refusing?.test(route)) throw new ApiError(400, 1000);
      // Some lists are read until a page is empty.
      const result = Number(searchParams.get("page")) > 1 ? [] : await this.#result(route, body);
      response.end(JSON.stringify({ success: true, errors: [], messages: [], result }));
    } catch (error) {
      const { status = 400, code = 1000, message } = error as ApiError;
      response.writeHead(status).end(JSON.stringify({ success: false, errors: [{ code, message }], result: null }));
    }
  }

  async #result(route: string, body: Response): Promise<unknown> {
    if (/^\w+ \/workers\/(scripts|services|workers)\/gridhall/.test(route)) return this.#worker(route, body);
    switch (route) {
      case "GET /user/tokens/verify":
        return { id: "token", status: "active" };
      case "GET /user":
        return { email: "owner@example.com" };
      case "GET /accounts":
        return [ACCOUNT];
      case "GET /memberships":
        return [{ account: ACCOUNT }];
      case "GET /workers/subdomain":
        return { subdomain: "example" };
      case "GET /workers/scripts":
        return this.uploads.length > 0 ? [{ id: "gridhall", migration_tag: "v1" }] : [];
      case "GET /storage/kv/namespaces":
        return this.#namespaces;
      case "POST /storage/kv/namespaces":
        this.changes.push("create KV");
        this.#namespaces.push({ id: `kv-${this.#namespaces.length}`, title: (await body.json()).title });
        return this.#namespaces.at(-1);
      case "GET /d1/database":
        return this.#databases;
      case "POST /d1/database":
        this.changes.push("create D1");
        this.#databases.push({ uuid: DATABASE_ID, name: (await body.json()).name });
        return this.#databases.at(-1);
      case "GET /d1/database/gridhall":
      case `GET /d1/database/${DATABASE_ID}`:
        if (!this.#databases[0]) throw new ApiError(404, 7404);
        return this.#databases[0];
      case `POST /d1/database/${DATABASE_ID}/query`:
        return this.#query((await body.json()).sql);
      default:
        throw new Error(`The stand-in does not know ${route}`);
    }
  }

  #query(sql: string) {
    return splitSql(sql).map((part) => ({ success: true, meta: {}, results: this.sqlite.prepare(part).all() }));
  }

  async #worker(route: string, body: Response): Promise<unknown> {
    const action = route.replace(/ \/workers\/\w+\/gridhall/, " ").trim();
    if (action === "POST /assets-upload-session") return { jwt: "assets", buckets: [] };
    if (action === "PUT" || action === "POST /versions") return this.#upload(await body.formData());
    if (this.uploads.length === 0) throw new ApiError(404, 10007);
    switch (action) {
      case "GET":
        return { subdomain: { enabled: true }, default_environment: { script: { tag: "tag", migration_tag: "v1" } } };
      case "GET /secrets":
        return [...this.secrets.keys()].map((name) => ({ name, type: "secret_text" }));
      case "GET /settings":
        // The API names a database under both keys.
        return { bindings: this.uploads[0].bindings.map((binding: any) => ({ id: binding.database_id, ...binding })) };
      case "GET /deployments":
        return { deployments: [] };
      case "GET /subdomain":
      case "POST /subdomain":
        return { enabled: true, previews_enabled: false };
      case "POST /deployments":
      case "PATCH /script-settings":
      case "PUT /schedules":
        return {};
      default:
        throw new Error(`The stand-in does not know ${route}`);
    }
  }

  #upload(form: FormData) {
    const metadata = JSON.parse(String(form.get("metadata")));
    if (!metadata.keep_bindings?.includes("secret_text")) this.secrets.clear();
    for (const { type, name, text } of metadata.bindings) if (type === "secret_text") this.secrets.set(name, text);
    this.uploads.push(metadata);
    this.changes.push("upload");
    return { id: "version", deployment_id: DATABASE_ID, resources: { script: { etag: "etag" } } };
  }
}
