// Turns JSON Schemas into words and lists of fields.
import { type Content, element, link, prose } from "./dom.ts";
import type { Schema, Schemas } from "./openapi.ts";
import { alternatives, fill, texts } from "./texts.ts";

export const schemaId = (name: string): string => `schema-${name}`;
const nameOf = (reference: string): string => reference.slice(reference.lastIndexOf("/") + 1);
const referenceOf = (schema: Schema): string | undefined => schema.$ref ?? schema.allOf?.[0]?.$ref;
const literal = (value: unknown): Content => element("code", JSON.stringify(value));

/** A type in a few words, with links to those that have names. */
export function typeOf(schema: Schema): Content[] {
  const reference = referenceOf(schema);
  if (reference) return [link(schemaId(nameOf(reference)), nameOf(reference))];
  if (schema.const !== undefined) return [literal(schema.const)];
  const choices =
    schema.enum?.map(literal) ??
    (schema.anyOf ?? schema.oneOf)?.map((choice) => element("span", ...typeOf(choice))) ??
    [schema.type ?? texts.type.anything].flat().map((type) => element("span", ...plainType(type, schema)));
  const hasDefault = schema.default !== undefined && schema.default !== null;
  const type = alternatives(choices);
  return hasDefault ? fill(texts.type.with_default, { type, value: literal(schema.default) }) : type;
}

function plainType(type: string, schema: Schema): Content[] {
  const { items, minItems, additionalProperties, minimum, maximum, minLength, maxLength, format } = schema;
  if (type === "null") return [type];
  if (items) return fill(minItems ? texts.type.fixed_array : texts.type.array, { length: minItems, type: typeOf(items) });
  if (typeof additionalProperties === "object") return fill(texts.type.map, { type: typeOf(additionalProperties) });
  if (format === "date-time") return [texts.type.time];
  if (maxLength) return fill(texts.type.string, { least: minLength ?? 0, most: maxLength });
  // The largest value that an integer's width allows is no news.
  const bounded = maximum !== undefined && maximum !== 2 ** Number(format?.replace("uint", "")) - 1;
  return bounded ? fill(texts.type.range, { type, least: minimum, most: maximum }) : [type];
}

function withoutNull(schema: Schema): Schema {
  const type = schema.type && [schema.type].flat().filter((type) => type !== "null");
  return { ...schema, type, anyOf: schema.anyOf?.filter(({ type }) => type !== "null") };
}

/** That an optional field may also be null goes without saying. */
export function field(name: string, schema: Schema, required: boolean): HTMLElement {
  return element(
    "div",
    element("dt", element("code", name), !required && element("span.muted.small", " ", texts.field.optional)),
    element("dd", element("p.type", ...typeOf(required ? schema : withoutNull(schema))), prose(schema.description)),
  );
}

/** All that a value holds: its own fields, those it takes from a named type, and those that depend on a tag. */
export function outline(schema: Schema, named: Schemas): Content[] {
  const reference = referenceOf(schema);
  const base = (reference && named[nameOf(reference)]) || {};
  const { oneOf } = { ...base, ...schema };
  const fields = [schema, base].flatMap(({ properties = {}, required = [] }) =>
    Object.entries(properties).map(([name, value]) => field(name, value, required.includes(name))),
  );
  return [
    fields.length > 0 && element("dl.fields", ...fields),
    referenceOf(base) && element("div", ...outline({ $ref: referenceOf(base) }, named)),
    ...(oneOf ?? []).map((variant) => alternative(variant, named)),
  ];
}

function alternative(variant: Schema, named: Schemas): Content {
  const { properties, ...rest } = variant;
  const [tag, value] = Object.entries(properties ?? {}).find(([, value]) => value.const !== undefined) ?? [];
  if (!tag) {
    const { description } = (variant.$ref && named[nameOf(variant.$ref)]) || variant;
    return element("div.choice", element("p", ...typeOf(variant)), prose(description));
  }
  const others = Object.fromEntries(Object.entries(properties ?? {}).filter(([name]) => name !== tag));
  return element(
    "div.variant",
    element("p.case", ...fill(texts.field.variant, { tag: element("code", tag), value: literal(value?.const) })),
    prose(variant.description),
    ...outline({ ...rest, properties: others }, named),
  );
}
