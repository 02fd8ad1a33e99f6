import { execFile } from "node:child_process";
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { inProject } from "../../scripts/lib/project.ts";
import { expect, test } from "../support/index.ts";

const STRICTLY = ["--ignoreConfig", "--strict", "--noEmit", "--module", "nodenext", "--target", "es2024", "--types", "node", "--allowImportingTsExtensions"];

/** What the program printed, whether it failed or not. */
async function outputOf(folder: string, ...command: string[]): Promise<string> {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, { cwd: folder }).catch((failure) => failure);
  return stdout + stderr;
}

test("a client generated from the document compiles strictly, and plays a match", async ({ server }, info) => {
  test.slow();
  // Inside the project, so that its packages are found.
  const folder = info.outputPath();
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, "openapi.json"), (await server.client().get("/api/openapi.json")).text);
  await copyFile(path.join(import.meta.dirname, "typed-client/play.ts"), path.join(folder, "play.ts"));

  await outputOf(folder, inProject("node_modules/openapi-typescript/bin/cli.js"), "openapi.json", "--output", "api.ts");
  expect(await outputOf(folder, inProject("node_modules/typescript/bin/tsc"), ...STRICTLY, "play.ts")).toBe("");
  expect(await outputOf(folder, "--disable-warning=ExperimentalWarning", "play.ts", server.url)).toBe("completed 2\n");
});
