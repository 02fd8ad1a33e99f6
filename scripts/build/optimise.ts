// A program that runs Binaryen on the modules named in its arguments. The `wasm-opt` command takes one module at a
// time and is slow to start, and the app has several hundred pieces.
import { readFile, writeFile } from "node:fs/promises";
import binaryen from "binaryen";

const { Features } = binaryen;
/** What Rust and wasm-bindgen use. Anything more could bring in instructions that some browsers lack. */
const FEATURES =
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.MutableGlobals |
  Features.Multivalue |
  Features.NontrappingFPToInt |
  Features.ReferenceTypes |
  Features.SignExt;

// These two are `-Oz`.
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
// LLVM has done most of the inlining that pays, and much more makes a module compress worse.
binaryen.setOneCallerInlineMaxSize(30);
binaryen.setDebugInfo(false);

for (const file of process.argv.slice(2)) {
  const module = binaryen.readBinary(await readFile(file));
  module.setFeatures(FEATURES);
  // Rebuilding the control flow gives smaller code than LLVM's, once it has been tidied twice.
  module.runPasses(["flatten", "rereloop"]);
  module.optimize();
  module.optimize();
  // Sorting by name puts the copies of each generic function side by side, where gzip finds them.
  module.runPasses(["reorder-functions-by-name", "strip-producers", "strip-target-features"]);
  await writeFile(file, module.emitBinary());
  module.dispose();
}
