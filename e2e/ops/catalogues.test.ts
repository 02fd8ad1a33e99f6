// The check that `./dev lint texts` makes, on small projects of its own.
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { catalogueFaults } from "../../scripts/lint/catalogues.ts";
import { expect } from "../support/index.ts";
import { test } from "./fixtures.ts";

const ENGLISH = { greeting: "Hello, {{name}}", seats: { free_one: "{{count}} seat", free_other: "{{count}} seats" } };
const GERMAN = { greeting: "Hallo, {{name}}", seats: { free_one: "Ein Platz", free_other: "{{count}} Plätze" } };
const SOUND = {
  "frontend/app/src/lib.rs": 't!("greeting", name); t!("seats.free", count)',
  "frontend/app/locales/en.json": ENGLISH,
  "frontend/app/locales/de.json": GERMAN,
};

async function faultsIn(folder: string, changes: Record<string, string | object>): Promise<string[]> {
  for (const [file, content] of Object.entries({ ...SOUND, ...changes })) {
    await mkdir(path.dirname(path.join(folder, file)), { recursive: true });
    await writeFile(path.join(folder, file), typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  }
  return catalogueFaults(folder).map((fault) => fault.replace("frontend/app/locales/", ""));
}

const german = (texts: string | object) => ({ "frontend/app/locales/de.json": texts });

for (const [what, changes, faults] of [
  ["a sound project", {}, []],
  ["a file saved on Windows", german(`\ufeff${JSON.stringify(GERMAN, null, 2).replaceAll("\n", "\r\n")}`), []],
  ["a missing key", german({ seats: GERMAN.seats }), ["de.json: greeting is missing"]],
  ["a key too many", german({ ...GERMAN, bye: "Tschüss" }), ["de.json: bye is not in en.json"]],
  ["an empty text", german({ ...GERMAN, greeting: "" }), ["de.json: greeting is empty"]],
  ["an unused key", { "frontend/app/src/lib.rs": 't!("greeting", name)' }, ["en.json: seats.free is never used"]],
  [
    "another value",
    german({ ...GERMAN, greeting: "Hallo, {{Name}}" }),
    ["de.json: greeting lacks the value {{name}}", "de.json: greeting has the unknown value {{Name}}"],
  ],
  ["a broken value", german({ ...GERMAN, greeting: "Hallo, {{name}" }), ["de.json: greeting has a value that is not written as {{name}}"]],
  [
    "English plurals in Russian",
    { "frontend/app/locales/ru.json": { ...GERMAN, seats: { free_one: "место", free_other: "{{count}} места" } } },
    ["lacks the plural form _many", "lacks the plural form _few", "(_one) lacks the value {{count}}"].map((fault) => `ru.json: seats.free ${fault}`),
  ],
  ["a catalogue without a language", { "games/go/locales/en.json": {} }, ["games/go/locales/de.json: the file is missing"]],
] as const) {
  test(`the check of the catalogues, on ${what}`, async ({ folder }) => {
    expect(await faultsIn(folder, changes)).toEqual(faults);
  });
}

test("a catalogue that is not JSON in UTF-8 is named", async ({ folder }) => {
  for (const broken of ['{"greeting": "Hallo",}', Buffer.from(JSON.stringify(GERMAN), "latin1")]) {
    await expect(faultsIn(folder, german(broken))).rejects.toThrow("de.json cannot be read as JSON in UTF-8");
  }
});
