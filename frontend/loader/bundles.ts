/** A bundle as the build lists it in index.html. */
export interface BundleEntry {
  name: string;
  /** Each stands for itself and everything below it. `*` takes the paths that no other bundle has. */
  paths: string[];
  /** The game whose rooms this bundle can play. */
  game?: string | undefined;
  /** The section of the site that needs this bundle to work offline. */
  offline?: string | undefined;
  script: string;
  wasm: string;
  styles?: string | undefined;
  /** The script that starts this bundle in a Web Worker. */
  worker?: string | undefined;
}

export function isUnder(path: string, prefix: string): boolean {
  return path === prefix || path.startsWith(`${prefix}/`);
}

/**
 * Several bundles may serve one path, each for its own game. When the game is not known yet, the Sudoku one
 * starts, and hands over if it finds another.
 */
export function bundleFor(bundles: BundleEntry[], path: string, game = "sudoku"): BundleEntry | undefined {
  const covers = (prefix: string): boolean => isUnder(path, prefix);
  const fit = (bundle: BundleEntry): number =>
    Math.max(0, ...bundle.paths.filter(covers).map((prefix) => prefix.length));
  const best = Math.max(...bundles.map(fit));
  if (best === 0) return bundles.find((bundle) => bundle.paths.includes("*"));
  const serving = bundles.filter((bundle) => fit(bundle) === best);
  return serving.find((bundle) => bundle.game === game) ?? serving[0];
}
