import { cp, mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { writePrebuilt } from "../cloudflare/prebuilt.ts";
import { withBuildLock } from "../lib/lock.ts";
import { run } from "../lib/processes.ts";
import { inProject } from "../lib/project.ts";
import { build } from "./build.ts";

// The checkout's own layout, less the Rust: the same ./dev and wrangler.toml work in both.
const CONTENTS = [
  "LICENSE",
  "dev",
  "dist/assets",
  "docs",
  "migrations",
  "package-lock.json",
  "package.json",
  "scripts",
  "worker/build",
  "worker/entry.ts",
  "wrangler.toml",
];

export async function main(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { out: { type: "string" }, "no-build": { type: "boolean" } } });
  const { version } = JSON.parse(await readFile(inProject("package.json"), "utf8")) as { version: string };
  const name = `gridhall-${version}`;
  const archive = path.resolve(values.out ?? inProject("dist", `${name}.tar.gz`));
  const prebuilt = path.join(path.dirname(archive), `${name}-prebuilt`);
  if (!values["no-build"]) await build();

  const scratch = await mkdtemp(path.join(tmpdir(), "gridhall-package-"));
  try {
    await withBuildLock(async () => {
      for (const entry of CONTENTS) await cp(inProject(entry), path.join(scratch, name, entry), { recursive: true });
      await cp(inProject("scripts/local/archive-readme.md"), path.join(scratch, name, "README.md"));
      await writePrebuilt(prebuilt);
    });
    await mkdir(path.dirname(archive), { recursive: true });
    // Without this, macOS adds a ._ file beside each one.
    await run("tar", ["-czf", archive, name], { cwd: scratch, env: { COPYFILE_DISABLE: "1" } });
  } finally {
    await rm(scratch, { recursive: true });
  }
  console.log(`Wrote ${archive}\nUnpack it anywhere with Node 22.19 or newer, then run ./dev serve or ./dev deploy there.`);
  console.log(`Wrote ${prebuilt}\nRun npm install and npx wrangler deploy there.`);
}
