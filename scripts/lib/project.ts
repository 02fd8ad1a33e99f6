import { existsSync } from "node:fs";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "../..");

export function inProject(...parts: string[]): string {
  return path.join(root, ...parts);
}

/** False in an archive from `./dev package`, which holds the build and no Rust. */
export const hasSources = existsSync(inProject("Cargo.toml"));

export const WASM_TARGET = "wasm32-unknown-unknown";
