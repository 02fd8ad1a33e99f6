import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { build, type BuildOptions, type Format, type StdinOptions } from "esbuild";
import { inLanguage, LANGUAGE_PLACEHOLDER, type Texts } from "../loader/release.ts";

const BROWSERS = ["chrome111", "firefox115", "safari16.4"];

/** A file's path, or source that the build has made. */
type Source = string | StdinOptions;

/**
 * The folder of files that the site serves. Each `add` method writes a file under /static and returns its URL. Those
 * files are named by their content, which is what lets browsers cache them for good.
 */
export class Assets {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  async add(name: string, extension: string, content: Uint8Array | string): Promise<string> {
    const url = `/static/${name}-${hashOf(content)}${extension}`;
    await this.write(url, content);
    return url;
  }

  /** Writes a file for each language. Their URLs differ only in the language, which the one returned leaves open. */
  async addTexts(byLanguage: Record<string, Texts>): Promise<string> {
    const url = `/static/texts-${hashOf(JSON.stringify(byLanguage))}.${LANGUAGE_PLACEHOLDER}.json`;
    for (const [code, texts] of Object.entries(byLanguage)) await this.write(inLanguage(url, code), JSON.stringify(texts));
    return url;
  }

  async addFile(name: string, file: string): Promise<string> {
    return this.add(name, extname(file), await readFile(file));
  }

  async addScript(name: string, source: Source, format: Format, options: BuildOptions = {}): Promise<string> {
    return this.add(name, ".js", await bundled(source, { ...options, format }));
  }

  /** Joins the stylesheets in the order given. */
  async addStyles(name: string, files: string[]): Promise<string> {
    const contents = files.map((file) => `@import ${JSON.stringify(file)};`).join("\n");
    return this.add(name, ".css", await bundled({ contents, loader: "css", resolveDir: this.folder }, {}));
  }

  /** For a file whose address never changes. */
  async write(path: string, content: Uint8Array | string): Promise<void> {
    const file = join(this.folder, path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
  }

  async writeScript(path: string, source: Source, options: BuildOptions): Promise<void> {
    await this.write(path, await bundled(source, { ...options, format: "iife" }));
  }
}

function hashOf(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

async function bundled(source: Source, options: BuildOptions): Promise<Uint8Array> {
  const { outputFiles } = await build({
    ...options,
    ...(typeof source === "string" ? { entryPoints: [source] } : { stdin: source }),
    bundle: true,
    minify: true,
    target: BROWSERS,
    // wasm-bindgen lists an imported module once for each of its functions, which is harmless.
    logOverride: { "duplicate-object-key": "silent" },
    write: false,
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}
