// Checking types should not need a build.
declare module "*/build/index.js";
declare module "*/build/index_bg.wasm";
