import { unstable_readConfig as readConfig } from "wrangler";
import { inProject } from "./project.ts";

export const configFile = inProject("wrangler.toml");

export const config = readConfig({ config: configFile });
