import { parseArgs } from "node:util";
import { announce, prepareSite, siteOptions, startSite } from "../local/site.ts";
import { build } from "./build.ts";

export async function main(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { ...siteOptions, fast: { type: "boolean" } } });
  const site = await prepareSite(values);
  if (!values["no-build"]) await build(values.fast);
  const { url } = await startSite(site);
  await announce(site, [url.origin]);
}
