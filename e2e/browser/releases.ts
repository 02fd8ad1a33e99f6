// Other releases of the app, for the tests of what a deploy does to open tabs and offline copies.
import { cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { SITE_BUILD } from "../../scripts/lib/builds.ts";
import { withBuildLock } from "../../scripts/lib/lock.ts";
import { expect, test } from "./app.ts";

/** A copy of the built app that has no file under /static in common with any other. Returns its folder. */
export async function release(name: string): Promise<string> {
  const folder = test.info().outputPath(name);
  await withBuildLock(() => cp(SITE_BUILD.assets, folder, { recursive: true }));
  const renameLinks = (text: string) => text.replaceAll("/static/", `/static/${name}-`);
  for (const file of await readdir(join(folder, "static"))) {
    const renamed = join(folder, "static", `${name}-${file}`);
    await rename(join(folder, "static", file), renamed);
    if (file.endsWith(".js")) await edit(renamed, renameLinks);
  }
  await edit(join(folder, "index.html"), (html) => renameLinks(html).replace("<html", `<html data-release="${name}"`));
  return folder;
}

async function edit(file: string, change: (text: string) => string): Promise<void> {
  await writeFile(file, change(await readFile(file, "utf8")));
}

export const expectRelease = (page: Page, name: string) => expect(page.locator("html")).toHaveAttribute("data-release", name);
