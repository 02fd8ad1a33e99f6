// Who sent a request, and to which address. Cloudflare settles this for a deployed Worker; here the gateway must.
import type { IncomingMessage } from "node:http";
import { BlockList, isIP } from "node:net";
import { Failure } from "../lib/failure.ts";

export interface Visit {
  address: string;
  url: URL;
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}

/** Reads `--trust-proxy` values: addresses, or ranges such as 10.0.0.0/8. */
export function parseProxies(entries: string[] = []): BlockList {
  const proxies = new BlockList();
  for (const entry of entries) {
    const [, address = "", prefix] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
    try {
      if (prefix === undefined) proxies.addAddress(address, familyOf(address));
      else proxies.addSubnet(address, Number(prefix), familyOf(address));
    } catch {
      throw new Failure(`--trust-proxy takes an IP address, or a range such as 10.0.0.0/8, not "${entry}".`);
    }
  }
  return proxies;
}

/** Drops a port, a zone and the IPv6 wrapping of an IPv4 address, which would put all of IPv4 in one /64. */
function plainAddress(text: string): string {
  return text
    .replace(/^\[(.*)\](:\d+)?$/, "$1")
    .replace(/^([\d.]+):\d+$/, "$1")
    .replace(/%.*/, "")
    .replace(/^::ffff:(?=\d+\.)/i, "");
}

/** Null if the request names no usable host and path. */
export function describeVisit(request: IncomingMessage, proxies: BlockList): Visit | null {
  const trusted = (address: string): boolean => proxies.check(address, familyOf(address));
  let address = plainAddress(request.socket.remoteAddress ?? "");
  if (!isIP(address)) return null;
  const viaProxy = trusted(address);
  const forwarded = (name: string): string[] =>
    viaProxy ? (String(request.headers[`x-forwarded-${name}`] ?? "").match(/[^,\s]+/g) ?? []) : [];

  // Each proxy appends its own client. Whatever stands before the first stranger is that stranger's claim.
  for (const hop of forwarded("for").map(plainAddress).reverse()) {
    if (!trusted(address) || !isIP(hop)) break;
    address = hop;
  }

  const scheme = forwarded("proto")[0] === "https" ? "https" : "http";
  const host = forwarded("host").at(-1) ?? request.headers.host ?? "";
  if (!/^[\w.:[\]-]+$/.test(host) || !request.url?.startsWith("/")) return null;
  const url = URL.parse(`${scheme}://${host}${request.url}`);
  return url && { address, url };
}
