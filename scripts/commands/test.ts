import { findTestChromium } from "../lib/chromium.ts";
import { run } from "../lib/processes.ts";
import { build, buildWithTestGame } from "./build.ts";

/** Everything that the end-to-end tests run. They build nothing themselves. */
async function prepareEndToEnd(fast: boolean): Promise<void> {
  await build(fast);
  await buildWithTestGame();
  await run("cargo", ["build", "--package", "m3lab", "--package", "gridhall-example-bot"]);
  if (!findTestChromium()) await run("playwright", ["install", "chromium"]);
}

export async function main(args: string[]): Promise<void> {
  const fast = args.includes("--fast");
  const rest = args.filter((arg) => arg !== "--fast");
  const named = rest[0] === "rust" || rest[0] === "e2e" ? rest.shift() : undefined;
  // A bare filter names end-to-end test files.
  const suite = named ?? (rest.length > 0 ? "e2e" : "all");

  if (suite !== "e2e") {
    const packages = rest.includes("-p") || rest.includes("--package") ? [] : ["--workspace"];
    await run("cargo", ["test", ...packages, ...rest]);
  }
  if (suite !== "rust") {
    await prepareEndToEnd(fast);
    await run("playwright", ["test", ...rest]);
  }
}
