import { dirname, join } from "node:path";

export const FRONTEND = dirname(import.meta.dirname);
export const ROOT = dirname(FRONTEND);
export const ASSETS = join(ROOT, "dist/assets");
