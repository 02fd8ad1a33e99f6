// How ./dev chooses its tools, on machines made of a PATH with small scripts in place of the big programs.
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { inProject } from "../../scripts/lib/project.ts";
import { expect } from "../support/index.ts";
import { dev, pathWith, test } from "./fixtures.ts";

const node = (version: string) => `case $1 in --version) echo v${version} ;; *) echo "ran with Node ${version}" ;; esac`;
const rustc = (version: string) => `case $1 in --version) echo "rustc ${version} (abc)" ;; *) echo "$HOME/wasm" ;; esac`;
const rust = (version: string) => ({ rustc: rustc(version), cargo: `echo "cargo $*" >&2` });
const npm = `echo "npm $*" >&2; mkdir -p node_modules`;
const addsTarget = `echo "rustup $*" >&2; mkdir "$HOME/wasm"`;

/** Writes programs into the prefix that it is given. */
function conda(programs: Record<string, string>): string {
  const writes = Object.entries(programs).map(([name, body]) => `cat >"$5/bin/${name}" <<'END'\n#!/bin/sh\n${body}\nEND`);
  return [`echo "conda $*"`, `mkdir -p "$5/bin" "$HOME/wasm"`, ...writes, `chmod +x "$5"/bin/*`].join("\n");
}

async function machine(folder: string, programs: Record<string, string>) {
  const bin = await pathWith(folder, []);
  for (const [name, body] of Object.entries(programs)) {
    await writeFile(path.join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  const cwd = path.join(folder, "checkout");
  await mkdir(cwd);
  for (const file of ["dev", "Cargo.toml", "package-lock.json"]) await copyFile(inProject(file), path.join(cwd, file));
  return (command: string) => dev([command], { cwd, env: { PATH: bin, HOME: folder, XDG_CACHE_HOME: "" } });
}

test("with too old a Node and no installer, it says what to install", async ({ folder }) => {
  const run = await machine(folder, { node: node("22.18.0"), npm });
  expect(await run("run")).toMatchObject({ ok: false, stderr: expect.stringContaining("needs Node.js 22.19 or newer") });
});

test("with no Rust it says what to install, but admin needs none", async ({ folder }) => {
  const run = await machine(folder, { node: node("22.19.0"), npm });
  expect(await run("run")).toMatchObject({ ok: false, stderr: expect.stringContaining("rustup target add wasm32") });
  expect(await run("admin")).toMatchObject({ ok: true, stdout: "ran with Node 22.19.0\n" });
});

test("an installed Rust gets the Wasm target from rustup, and nothing is installed twice", async ({ folder }) => {
  const run = await machine(folder, { node: node("24.0.0"), npm, ...rust("1.100.0"), rustup: addsTarget, conda: "exit 1" });
  const first = await run("build");
  expect(first.stderr).toMatch(/rustup target add.*npm ci/s);
  expect(await run("build")).toEqual({ ok: true, stdout: "ran with Node 24.0.0\n", stderr: "" });
});

test("when rustup cannot add the target, Rust comes from conda-forge", async ({ folder }) => {
  const installed = { node: node("24.0.0"), npm, ...rust("1.95.0"), rustup: "exit 1" };
  const run = await machine(folder, { ...installed, micromamba: conda(rust("1.96.0")) });
  expect(await run("build")).toMatchObject({ ok: true, stderr: expect.stringMatching(/conda create .*conda-forge rust=/) });
});

for (const installer of ["micromamba", "mamba", "conda"]) {
  test(`${installer} replaces too old a Node, once`, async ({ folder }) => {
    const run = await machine(folder, { node: node("20.20.0"), npm, [installer]: conda({ node: node("24.1.0") }) });
    expect((await run("help")).stderr).toMatch(/conda create .*conda-forge nodejs=/);
    expect(await run("help")).toEqual({ ok: true, stdout: "ran with Node 24.1.0\n", stderr: "" });
  });
}
