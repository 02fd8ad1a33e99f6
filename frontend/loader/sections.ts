import { isUnder } from "./bundles.ts";

/** The parts of the site that can work offline. `/` is the home page alone; the others include all below them. */
export const SECTIONS = ["/", "/territory", "/match3"];

export function sectionOf(path: string): string | undefined {
  return SECTIONS.find((section) => (section === "/" ? path === "/" : isUnder(path, section)));
}
