// wasm-bindgen names each import after a hash, which gzip cannot shrink and an invite would load twice.

/** What wasm-opt prints when it has shortened a module's names. */
export interface ShortNames {
  imports: [module: string, name: string, short: string][];
  exports: [name: string, short: string][];
}

export const SHORTEN_NAMES = "--minify-imports-and-exports-and-modules";
/** wasm-opt moves every import to a module of this name. */
const SHORT_MODULE = "a";

/** Makes wasm-bindgen's script fit the shortened module. */
export function withShortNames(glue: string, { imports, exports }: ShortNames): string {
  const shortExports = new Map(exports);
  let script = glue.replace(/\bwasm\.(\w+)/g, (use, name: string) => `wasm.${shortExports.get(name) ?? missing(use)}`);
  const renameKey = (key: string, short: string): void => {
    script = script.includes(` ${key}: `) ? script.replace(` ${key}: `, () => ` ${short}: `) : missing(key);
  };
  for (const [, name, short] of imports) renameKey(name, short);
  const [module, ...others] = new Set(imports.map(([module]) => module));
  if (others.length > 0) throw new Error(`Imports from several modules cannot be shortened: ${others.join(", ")}`);
  if (module !== undefined) renameKey(JSON.stringify(module), SHORT_MODULE);
  return script;
}

function missing(name: string): never {
  throw new Error(`wasm-bindgen's script and its module disagree about ${name}`);
}
