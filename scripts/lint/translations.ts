// Whether a translation fits the English that it was made from.
import type { Message } from "../../frontend/loader/release.ts";

/** A form that stands for one number may put it into words, as Arabic does with its dual. */
const EXACT_COUNTS = new Map([["zero", 0], ["one", 1], ["two", 2]]);
const USUAL_COUNTS = Array.from({ length: 1_000 }, (_, count) => count);

type Messages = Map<string, Message>;

/** One line for each fault. English is checked as a translation of itself. */
export function faultsOf(translated: Messages, english: Messages, language: string): string[] {
  const rules = new Intl.PluralRules(language);
  const strangers = [...translated.keys()].filter((key) => !english.has(key)).map((key) => `${key} is not in en.json`);
  const faults = [...english].flatMap(([key, original]) => {
    return messageFaults(translated.get(key), original, rules).map((fault) => `${key} ${fault}`);
  });
  return [...faults, ...strangers];
}

function messageFaults(message: Message | undefined, original: Message, rules: Intl.PluralRules): string[] {
  if (message === undefined) return ["is missing"];
  if (typeof original === "string") {
    return typeof message === "string" ? textFaults(message, valuesIn(original)) : ["has plural forms, and en.json has none"];
  }
  const needed = new Set([...USUAL_COUNTS.map((count) => rules.select(count)), "other" as const]);
  if (typeof message === "string") return [`needs the plural forms ${[...needed].map((form) => `_${form}`).join(", ")}`];

  const lacking = [...needed].filter((form) => !(form in message)).map((form) => `lacks the plural form _${form}`);
  const faults = Object.entries(message).flatMap(([form, text]) => {
    if (!rules.resolvedOptions().pluralCategories.some((known) => known === form)) return [`has no use for the plural form _${form}`];
    const isExact = USUAL_COUNTS.every((count) => rules.select(count) !== form || count === EXACT_COUNTS.get(form));
    return textFaults(text, valuesIn(original.other ?? ""), isExact ? "count" : undefined).map((fault) => `(_${form}) ${fault}`);
  });
  return [...lacking, ...faults];
}

function textFaults(text: string, wanted: string[], optional?: string): string[] {
  if (text === "") return ["is empty"];
  if (/\{\{|\}\}/.test(text.replace(/\{\{\w+\}\}/g, ""))) return ["has a value that is not written as {{name}}"];
  const found = valuesIn(text);
  return [
    ...wanted.filter((name) => name !== optional && !found.includes(name)).map((name) => `lacks the value {{${name}}}`),
    ...found.filter((name) => !wanted.includes(name)).map((name) => `has the unknown value {{${name}}}`),
  ];
}

function valuesIn(text: string): string[] {
  return [...new Set(text.match(/(?<=\{\{)\w+(?=\}\})/g))];
}
