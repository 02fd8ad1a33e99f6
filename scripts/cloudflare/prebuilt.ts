// The folder that deploys with Node alone, by hand or by the "Deploy to Cloudflare" button, whose builder has no Rust.
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { inProject } from "../lib/project.ts";

const COPIED = ["LICENSE", "migrations", "worker/build", "worker/entry.ts"];
const BUILD_STEP = /^\[build\]\n.*\n\n/m;

interface Manifest {
  version: string;
  dependencies: { wrangler: string };
}

function manifest({ version, dependencies, engines, license }: Manifest & Record<string, unknown>): object {
  const scripts = { deploy: "wrangler deploy", dev: "wrangler dev" };
  return { name: "gridhall", version, private: true, license, engines, scripts, devDependencies: { wrangler: dependencies.wrangler } };
}

/** Replaces `folder` with one made from the last build. */
export async function writePrebuilt(folder: string): Promise<void> {
  const write = (name: string, text: string): Promise<void> => writeFile(path.join(folder, name), text);
  const read = (name: string): Promise<string> => readFile(inProject(name), "utf8");
  await rm(folder, { recursive: true, force: true });
  for (const entry of COPIED) await cp(inProject(entry), path.join(folder, entry), { recursive: true });
  // Many people's git ignores every folder called dist.
  await cp(inProject("dist/assets"), path.join(folder, "public"), { recursive: true });

  await write("wrangler.toml", (await read("wrangler.toml")).replace(BUILD_STEP, "").replace('"dist/assets"', '"public"'));
  await write("package.json", `${JSON.stringify(manifest(JSON.parse(await read("package.json"))), null, 2)}\n`);
  await write("README.md", await read("scripts/cloudflare/prebuilt-readme.md"));
  await write(".gitignore", "/node_modules\n/.wrangler\n/.dev.vars\n");
}
