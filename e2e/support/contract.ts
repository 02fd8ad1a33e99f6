// Holds real traffic against the server's OpenAPI document.
import { expect } from "@playwright/test";
import { Ajv2020 } from "ajv/dist/2020.js";
import type { Client, Reply } from "./client.ts";

/**
 * The document leaves objects open, so that fields can be added. Here they are closed, which has to be done where
 * each value begins and not in its parts: a flattened type shares its object with others.
 */
function closed(schema: any, beginsValue = true): any {
  if (typeof schema !== "object") return schema;
  const copy = { ...schema, ...(beginsValue && { unevaluatedProperties: false }) };
  if (copy.$ref) copy.$ref = copy.$ref.replace("#/components/schemas/", "");
  if (copy.properties) copy.properties = mapValues(copy.properties, (field) => closed(field));
  for (const key of ["items", "additionalProperties"]) if (key in copy) copy[key] = closed(copy[key]);
  for (const key of ["oneOf", "anyOf", "allOf"]) copy[key] &&= copy[key].map((part: any) => closed(part, false));
  return copy;
}

function mapValues(object: object, change: (value: any) => any): Record<string, any> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

export class Contract {
  readonly operations = new Map<string, any>();
  /** "OPERATION STATUS" for each reply that was checked. */
  readonly seen = new Set<string>();
  readonly #validators = new Map<object, ReturnType<Ajv2020["compile"]>>();
  readonly #ajv = new Ajv2020({
    strictTypes: false,
    keywords: ["discriminator", "x-status"],
    formats: {
      "date-time": /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/,
      ...Object.fromEntries(["uint", "uint8", "uint16", "uint32", "uint64", "int32", "int64", "double"].map((name) => [name, true])),
    },
  });

  constructor(document: any) {
    for (const [name, schema] of Object.entries(document.components.schemas)) this.#ajv.addSchema(closed(schema, false), name);
    for (const [path, methods] of Object.entries<object>(document.paths)) {
      for (const [method, operation] of Object.entries(methods)) {
        this.operations.set(operation.operationId, { ...operation, path, method: method.toUpperCase() });
      }
    }
  }

  check(schema: object, value: unknown, what: string): void {
    const validate = this.#validators.get(schema) ?? this.#ajv.compile(closed(schema));
    this.#validators.set(schema, validate);
    if (!validate(value)) throw new Error(`${what} is not as documented: ${this.#ajv.errorsText(validate.errors)}\n${JSON.stringify(value)}`);
  }

  /** Calls an operation as the document says to, and checks the reply. A request that succeeds is checked too. */
  async call(client: Client, id: string, parameters: Record<string, unknown> = {}, body?: unknown, headers = {}): Promise<Reply> {
    const operation = this.operations.get(id);
    const query = Object.entries(parameters).filter(([name]) => !operation.path.includes(`{${name}}`));
    const path = operation.path.replace(/\{(\w+)\}/g, (_: string, name: string) => parameters[name]);
    const reply = await client.request(operation.method, `${path}?${new URLSearchParams(query as string[][])}`, body, headers);
    this.checkReply(id, reply);
    if (reply.status < 300) this.#checkRequest(operation, parameters, body);
    return reply;
  }

  checkReply(id: string, { status, headers, body, text }: Reply): void {
    const response = this.operations.get(id).responses[status];
    if (!response) throw new Error(`${id} does not document ${status}: ${text}`);
    if (response.content) this.check(response.content[headers.get("Content-Type")!.split(";")[0]!].schema, body, `${id}'s ${status}`);
    else expect(text).toBe("");
    if (headers.has("Retry-After")) expect(response.headers, `${id}'s ${status}`).toHaveProperty("Retry-After");
    this.seen.add(`${id} ${status}`);
  }

  #checkRequest({ operationId: id, parameters, requestBody }: any, given: Record<string, unknown>, body: unknown): void {
    expect(parameters.map(({ name }: any) => name)).toEqual(expect.arrayContaining(Object.keys(given)));
    for (const { name, required, schema } of parameters) {
      if (required || name in given) this.check(schema, given[name], `${id}'s ${name}`);
    }
    if (body === undefined) return expect(requestBody?.required, `${id}'s body`).toBeFalsy();
    const mediaType = typeof body === "string" ? "text/plain" : "application/json";
    this.check(requestBody.content[mediaType].schema, body, `${id}'s body`);
  }
}
