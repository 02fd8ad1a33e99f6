// The app's Wasm: its main module, and the chunks that add code to it later.
import { fetchOrGiveUp } from "./fetch.ts";
import { addTexts, languageStarted } from "./language.ts";
import { pageParsed, previewTag, release } from "./page.ts";
import { closestPrefix, GAME_PLACEHOLDER, PIECE_SECTION } from "./release.ts";
import { rememberSuccess } from "./remember.ts";
import { addStyles } from "./styles.ts";

/** The script that wasm-bindgen writes. */
interface Bindings {
  default(options: { module_or_path: Response }): Promise<MainExports>;
  start(): void;
}

type MainExports = WebAssembly.Exports & { __indirect_function_table: WebAssembly.Table };

const mainModule = instantiateMain();

async function instantiateMain(): Promise<{ bindings: Bindings; exports: MainExports }> {
  const { script, wasm } = release.app;
  const [bindings, download] = await Promise.all([import(script) as Promise<Bindings>, fetchOrGiveUp(wasm)]);
  return { bindings, exports: await bindings.default({ module_or_path: download }) };
}

/** Instantiating a piece writes its functions into the main module's table, and its data into that module's memory. */
const installPieces = rememberSuccess(async (url): Promise<void> => {
  const file = await WebAssembly.compileStreaming(fetchOrGiveUp(url));
  const pieces = WebAssembly.Module.customSections(file, PIECE_SECTION);
  const modules = await Promise.all(pieces.map((piece) => WebAssembly.compile(piece)));
  const { exports } = await mainModule;
  await Promise.all(modules.map((module) => WebAssembly.instantiate(module, { __wasm_split: exports })));
});

function install(file: string): Promise<void> {
  if (file.endsWith(".css")) return addStyles(file);
  return file.endsWith(".json") ? addTexts(file) : installPieces(file);
}

/** False if the chunk could not be loaded. */
async function installChunk(chunk: string): Promise<boolean> {
  try {
    const files = release.chunks[chunk] ?? [];
    await Promise.all(files.map(install));
    return true;
  } catch (error) {
    console.error(error);
    return false;
  }
}

export async function startApp(): Promise<void> {
  // The app would ask for these only once it runs. This way they download beside it.
  for (const chunk of chunksOfThisPage()) void installChunk(chunk);
  const [{ bindings }] = await Promise.all([mainModule, languageStarted, pageParsed]);
  bindings.start();
}

function chunksOfThisPage(): string[] {
  const prefix = closestPrefix(Object.keys(release.pages), location.pathname);
  const chunks = prefix === undefined ? [] : (release.pages[prefix] ?? []);
  return chunks.map((chunk) => chunk.replace(GAME_PLACEHOLDER, previewTag("gridhall:game") ?? ""));
}

/** Answers as `wasm_split_helpers` expects: by calling the function at index `callback` of the table. */
export async function loadChunk(chunk: string, callback: number, data: number): Promise<void> {
  const isLoaded = await installChunk(chunk);
  const { exports } = await mainModule;
  const answer = exports.__indirect_function_table.get(callback) as (data: number, isLoaded: boolean) => void;
  answer(data, isLoaded);
}
