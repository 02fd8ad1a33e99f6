// The reference: operations by topic, then the error codes and the schemas.
import { type Content, element, joined, link, prose } from "./dom.ts";
import type { Media, OpenApi, Operation, Schema, Schemas } from "./openapi.ts";
import { field, outline, schemaId, typeOf } from "./schema.ts";
import { alternatives, fill, texts } from "./texts.ts";

const errorId = (code: string): string => `error-${code}`;

export function renderReference({ tags, paths, components: { schemas } }: OpenApi): HTMLElement[] {
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ method, path, operation })),
  );
  const topics = tags.map(({ name, description }) => {
    const own = routes.filter(({ operation }) => operation.tags.includes(name));
    const entries = own.map(({ method, path, operation }) => operationEntry(method, path, operation, schemas));
    return section(`routes-${name.toLowerCase()}`, name, description, entries);
  });
  const { ErrorCode: codes, ...types } = schemas;
  const typeEntries = Object.entries(types)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, schema]) => schemaEntry(name, schema, schemas));
  return [
    ...topics,
    section(schemaId("ErrorCode"), texts.error_codes.title, texts.error_codes.about, [errorTable(codes?.oneOf ?? [])]),
    section("schemas", texts.schemas.title, texts.schemas.about, typeEntries),
  ];
}

function section(id: string, title: string, description: string, entries: Content[]): HTMLElement {
  return element("section", Object.assign(element("h2", title), { id }), prose(description), element("div.entries", ...entries));
}

function entry(id: string, heading: Content[], ...body: Content[]): HTMLElement {
  return Object.assign(element("details", element("summary", ...heading), element("div.stack", ...body)), { id });
}

function part(title: string, ...body: Content[]): HTMLElement {
  return element("div.stack.tight", element("h3.eyebrow", title), ...body);
}

function operationEntry(method: string, path: string, operation: Operation, named: Schemas): HTMLElement {
  const { operationId, summary, description, parameters, requestBody, responses, "x-messages": messages } = operation;
  const verb = messages ? "socket" : method;
  const shape = (schema: Schema): Content[] => [element("p.type", ...typeOf(schema)), ...outline(schema.items ?? schema, named)];
  const shapeIn = (media: Media = {}): Content[] => Object.values(media).slice(0, 1).flatMap(({ schema }) => shape(schema));
  const replies = Object.entries(responses);
  const parameterFields = parameters.map(({ name, description, required, schema }) => field(name, { ...schema, description }, required));
  const errors = replies.flatMap(([status, { content }]) => {
    const codes = content?.["application/json"]?.schema.properties?.code?.enum?.map((code) => link(errorId(code), code));
    return codes ? [element("div", element("dt", status), element("dd.codes", ...joined(codes, ", ")))] : [];
  });
  return entry(
    operationId,
    [element(`span.badge.verb.${verb}`, verb.toUpperCase()), element("code.path", path), element("span.muted.small", summary)],
    prose(description),
    !messages && element("p.muted.small", credentials(operation)),
    parameters.length > 0 && part(texts.operation.parameters, element("dl.fields", ...parameterFields)),
    requestBody &&
      part(
        requestBody.required ? texts.operation.body : texts.operation.optional_body,
        element("p.muted.small", ...alternatives(Object.keys(requestBody.content))),
        ...shapeIn(requestBody.content),
      ),
    ...replies
      .filter(([status]) => Number(status) < 400)
      .map(([status, { description, content }]) => part(fill(texts.operation.reply, { status }).join(""), prose(description), ...shapeIn(content))),
    messages && part(texts.operation.first_message, ...shape(messages.hello)),
    messages && part(texts.operation.later_messages, ...shape(messages.client)),
    messages && part(texts.operation.server_messages, ...shape(messages.server)),
    part(texts.operation.errors, element("dl.fields.statuses", ...errors)),
  );
}

function credentials({ security }: Operation): string {
  if (security.length === 0) return texts.credentials.none;
  if (security.length > 1) return texts.credentials.optional;
  return security.some((scheme) => "token" in scheme) ? texts.credentials.token : texts.credentials.cookie;
}

function schemaEntry(name: string, schema: Schema, named: Schemas): HTMLElement {
  const body = schema.properties || schema.oneOf ? outline(schema, named) : [element("p.type", ...typeOf(schema))];
  return entry(schemaId(name), [element("code.path", name)], prose(schema.description), ...body);
}

function errorTable(codes: Schema[]): HTMLElement {
  const row = ({ const: code = "", description, "x-status": status }: Schema): HTMLElement => {
    const name = element("dt", element("code", code), element("span.muted.small", ` ${status}`));
    return Object.assign(element("div", name, element("dd", prose(description))), { id: errorId(code) });
  };
  return element("dl.fields.all-codes", ...codes.map(row));
}
