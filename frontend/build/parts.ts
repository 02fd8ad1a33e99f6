// The parts of the app are its own crate and the games that it depends on. A part's Cargo.toml lists its pages.
import { existsSync, globSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Crate } from "../../scripts/build/cargo.ts";
import type { Job } from "../../scripts/build/job.ts";
import { Failure } from "../../scripts/lib/failure.ts";
import { inProject } from "../../scripts/lib/project.ts";
import { GAME_PLACEHOLDER, type OfflineSection, type Release } from "../loader/release.ts";

export const APP_CRATE = "gridhall-app";

/** The tables under `package.metadata.gridhall`. */
interface Metadata {
  pages?: Record<string, string | string[]>;
  offline?: { path: string; chunks: string[]; always?: boolean; shortcut?: string };
  /** Stylesheets, by their paths from the project's root, each with the chunks that need it. */
  "chunk-styles"?: Record<string, string[]>;
}

export interface Part extends Metadata {
  crate: string;
  /** The name of the game's folder. The app itself has none. */
  game?: string;
  styles?: string;
  /** The folder of its texts. */
  catalogue: string;
  webWorker?: Crate;
}

export function findParts({ workspace, withTestGame }: Job): Part[] {
  const crateIn = (...folder: string[]): Crate | undefined =>
    workspace.packages.find((crate) => crate.manifest_path === inProject(...folder, "Cargo.toml"));
  const app = crateIn("frontend/app");
  if (!app) throw new Failure("frontend/app is not a member of the workspace.");

  // The test game is the app's only optional dependency.
  const used = app.dependencies.filter(({ optional }) => withTestGame || !optional).map(({ name }) => name);
  const games = workspace.packages.flatMap((crate): Part[] => {
    const game = basename(dirname(dirname(crate.manifest_path)));
    if (crate !== crateIn("games", game, "ui") || !used.includes(crate.name)) return [];
    return [{ ...describe(crate, `games/${game}/ui`, `games/${game}`), game, webWorker: crateIn("games", game, "web-worker") }];
  });
  return [describe(app, "frontend", "frontend/app"), ...games];
}

/** Every catalogue that the app's code can take a text from. */
export function cataloguesOf(parts: Part[]): string[] {
  const ofGames = parts.flatMap(({ game }) => (game ? globSync(inProject("games", game, "*/locales")) : []));
  return [inProject("frontend/kit/locales"), ...parts.map(({ catalogue }) => catalogue), ...ofGames.sort()];
}

function describe(crate: Crate, stylesIn: string, localesIn: string): Part {
  const styles = join(inProject(stylesIn), "styles/index.css");
  return {
    ...(crate.metadata?.gridhall as Metadata | undefined),
    crate: crate.name,
    styles: existsSync(styles) ? styles : undefined,
    catalogue: join(inProject(localesIn), "locales"),
  };
}

export function pagesOf(parts: Part[], builtChunks: string[]): Release["pages"] {
  const pages: Release["pages"] = {};
  for (const part of parts) {
    for (const [path, chunks] of Object.entries(part.pages ?? {})) {
      pages[path] = checked(part, [chunks].flat(), builtChunks);
    }
  }
  return pages;
}

export function offlineSectionsOf(parts: Part[], builtChunks: string[]): OfflineSection[] {
  return parts.flatMap((part) => {
    if (!part.offline) return [];
    const { path, chunks, always = false } = part.offline;
    return [{ path, chunks: checked(part, chunks, builtChunks), always, game: part.game }];
  });
}

export function chunkStylesOf(parts: Part[], builtChunks: string[]): { file: string; chunks: string[] }[] {
  return parts.flatMap((part) => {
    const sheets = Object.entries(part["chunk-styles"] ?? {});
    return sheets.map(([file, chunks]) => ({ file: inProject(file), chunks: checked(part, chunks, builtChunks) }));
  });
}

function checked(part: Part, chunks: string[], builtChunks: string[]): string[] {
  const unknown = chunks.find((chunk) => !chunk.includes(GAME_PLACEHOLDER) && !builtChunks.includes(chunk));
  if (unknown === undefined) return chunks;
  throw new Failure(`The Cargo.toml of ${part.crate} names the chunk "${unknown}". There are: ${builtChunks.join(", ")}.`);
}
