// worker-build writes no types, and checking them should not need a build.
declare module "*/build/index.js";
