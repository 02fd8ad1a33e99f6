import { inProject } from "./project.ts";

/** Where a build puts the two things that a server needs. */
export interface Build {
  /** The Worker's entry module. Its Wasm is in the folder `build` beside it. */
  entry: string;
  /** The app's files. */
  assets: string;
}

/** What wrangler.toml names, and so what is served, packaged and deployed. */
export const SITE_BUILD: Build = { entry: inProject("worker/entry.ts"), assets: inProject("dist/assets") };

/** The same site with the game that exists only in tests. */
export const TEST_GAME_BUILD: Build = {
  entry: inProject("dist/test-game/worker/entry.ts"),
  assets: inProject("dist/test-game/assets"),
};
