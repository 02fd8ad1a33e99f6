import { parseArgs } from "node:util";
import { prepareSite, siteOptions, startSite } from "../local/site.ts";
import { build } from "./build.ts";

export async function main(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: siteOptions });
  const site = await prepareSite(values);
  await build(values.fast);
  const { url } = await startSite(site);
  console.log(`Gridhall is at ${url.origin}\nIts data is in ${site.data}. Press Ctrl-C to stop.`);
}
