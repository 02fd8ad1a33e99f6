import { randomBytes } from "node:crypto";
import { Failure } from "./failure.ts";

export function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

/** Reads the values of repeated `--var NAME=VALUE` options. */
export function parseVars(assignments: string[] = []): Record<string, string> {
  return Object.fromEntries(
    assignments.map((assignment) => {
      const [, name, value] = /^([A-Z][A-Z0-9_]*)=(.*)$/s.exec(assignment) ?? [];
      if (name === undefined || value === undefined) {
        throw new Failure(`--var takes NAME=VALUE, with the name in capitals, not "${assignment}".`);
      }
      return [name, value];
    }),
  );
}

/** Reads a site's address, such as https://play.example.com. */
export function parseOrigin(text: string): string {
  const url = URL.parse(text);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new Failure(`"${text}" is not a site's address. It should look like https://play.example.com`);
  }
  return url.origin;
}
