import { describeVisit, parseProxies } from "../../scripts/local/visitor.ts";
import { expect } from "../support/index.ts";
import { test } from "./fixtures.ts";

function visit(remoteAddress: string, headers: Record<string, string>, url = "/") {
  const request = { socket: { remoteAddress }, url, headers: { host: "hall.test", ...headers } };
  return describeVisit(request as any, parseProxies(["127.0.0.1", "192.0.2.0/24"]));
}

for (const [rule, peer, forwardedFor, address] of [
  ["a stranger's header is ignored", "198.51.100.1", "203.0.113.9", "198.51.100.1"],
  ["an IPv4 client of an IPv6 socket is an IPv4 client", "::ffff:198.51.100.1", "", "198.51.100.1"],
  ["a trusted proxy names the client", "::ffff:127.0.0.1", "203.0.113.9", "203.0.113.9"],
  ["what the client put first is ignored", "127.0.0.1", "192.0.2.7, 203.0.113.9", "203.0.113.9"],
  ["a chain of trusted proxies is followed", "127.0.0.1", "198.51.100.1, 203.0.113.9, 192.0.2.7", "203.0.113.9"],
  ["a port is dropped", "127.0.0.1", "[2001:db8::1]:4711", "2001:db8::1"],
  ["nonsense leaves the proxy as the client", "127.0.0.1", "203.0.113.9, unknown", "127.0.0.1"],
] as const) {
  test(rule, () => {
    expect(visit(peer, { "x-forwarded-for": forwardedFor })?.address).toBe(address);
  });
}

test("a request with no usable host or path is not a visit", () => {
  for (const host of ["", "a/b", "user@hall.test", "hall.test:port"]) expect(visit("127.0.0.1", { host })).toBeNull();
  expect(visit("127.0.0.1", {}, "*")).toBeNull();
});
