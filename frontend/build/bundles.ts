// A bundle is a crate under frontend/bundles. Its Cargo.toml says which pages it serves.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { FRONTEND, ROOT } from "./paths.ts";

export interface Bundle {
  /** The name of the crate's folder. */
  name: string;
  crate: string;
  paths: string[];
  game: string | undefined;
  offline: string | undefined;
  /** Whether it also runs in Web Workers, through an exported `start_worker`. */
  worker: boolean;
  /** The `styles.css` beside the crate's manifest, if it has one. */
  styles: string | undefined;
}

export interface Workspace {
  bundles: Bundle[];
  targetDirectory: string;
}

interface CargoMetadata {
  target_directory: string;
  packages: {
    name: string;
    manifest_path: string;
    metadata: { bundle?: { paths?: string[]; game?: string; offline?: string; worker?: boolean } } | null;
  }[];
}

export async function findWorkspace(): Promise<Workspace> {
  const query = ["metadata", "--no-deps", "--format-version=1"];
  const { stdout } = await promisify(execFile)("cargo", query, { cwd: ROOT });
  const cargo = JSON.parse(stdout) as CargoMetadata;
  const bundles = cargo.packages.flatMap(({ name, manifest_path, metadata }): Bundle[] => {
    const folder = dirname(manifest_path);
    if (basename(dirname(folder)) !== "bundles") return [];
    const styles = join(FRONTEND, "bundles", basename(folder), "styles.css");
    return [
      {
        name: basename(folder),
        crate: name,
        paths: metadata?.bundle?.paths ?? [],
        game: metadata?.bundle?.game,
        offline: metadata?.bundle?.offline,
        worker: metadata?.bundle?.worker ?? false,
        styles: existsSync(styles) ? styles : undefined,
      },
    ];
  });
  return { bundles, targetDirectory: cargo.target_directory };
}
