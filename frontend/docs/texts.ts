import texts from "./locales/en.json" with { type: "json" };
import type { Content } from "./dom.ts";

export { texts };

/** Puts values, which may be elements, in place of a text's `{{name}}` marks. */
export function fill(text: string, values: Record<string, Content | Content[] | number>): Content[] {
  // Splitting on a group leaves the names at the odd places.
  return text.split(/\{\{(\w+)\}\}/).flatMap((part, index) => {
    const value = index % 2 === 1 ? values[part] : part;
    return typeof value === "number" ? String(value) : value;
  });
}

/** "A or B or C". */
export function alternatives([first, ...rest]: Content[]): Content[] {
  return rest.length === 0 ? [first] : fill(texts.type.either, { first, rest: alternatives(rest) });
}
