import { once } from "node:events";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import { Failure, portInUse } from "../lib/failure.ts";
import { createGateway } from "../local/gateway.ts";
import { announce, prepareSite, siteOptions, startSite } from "../local/site.ts";
import { parseProxies } from "../local/visitor.ts";
import { build } from "./build.ts";

/** Where others can reach a listening server, the likeliest first. */
function originsOf({ address, port }: AddressInfo): [string, ...string[]] {
  const origin = (host: string): string => new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`).origin;
  if (address !== "::" && address !== "0.0.0.0") return [origin(address)];
  const [first = "localhost", ...others] = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  return [origin(first), ...others.map(origin)];
}

export async function main(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { ...siteOptions, host: { type: "string" }, "trust-proxy": { type: "string", multiple: true } },
  });
  const proxies = parseProxies(values["trust-proxy"]);
  const site = await prepareSite(values);
  if (!values["no-build"]) await build();
  const { url, storage } = await startSite({ ...site, port: 0 });
  const gateway = createGateway(url, proxies, storage).listen(site.port, values.host);
  await once(gateway, "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? portInUse(site.port) : new Failure(`Cannot listen there: ${error.message}`);
  });
  await announce(site, originsOf(gateway.address() as AddressInfo));
}
