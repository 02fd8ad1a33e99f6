import { type BrowserContext, type BrowserContextOptions, expect, type Page, test as base, type TestInfo } from "@playwright/test";
import { TEST_GAME_BUILD } from "../../scripts/lib/builds.ts";
import { freshAddress } from "./client.ts";
import { Server, type ServerOptions } from "./server.ts";

export { expect };
export * from "./admin.ts";
export * from "./client.ts";
export * from "./finishing.ts";
export * from "./packs.ts";
export * from "./play.ts";
export * from "./push.ts";
export * from "./rivals.ts";
export * from "./server.ts";
export * from "./socket.ts";
export * from "./sudoku.ts";
export * from "./tournament.ts";

/** For `test.use({ serverOptions })`: the site with Nim, the game that exists only in tests. */
export const TEST_GAME_SITE: Partial<ServerOptions> = TEST_GAME_BUILD;

interface TestFixtures {
  serverOptions: Partial<ServerOptions>;
  /** Shared with the other tests that have the same `serverOptions`, so leave it as a visitor would. */
  server: Server;
  /** Starts a server for this test alone. */
  startServer: (options?: Partial<ServerOptions>) => Promise<Server>;
  /** Another person's browser, with its own storage and address. */
  newPage: (options?: BrowserContextOptions) => Promise<Page>;
}

interface WorkerFixtures {
  /** Starts a server when its options are first asked for, and keeps it for later tests. */
  sharedServer: (options: Partial<ServerOptions>) => Promise<Server>;
}

/** A panic fails the test that caused it, and a failed test shows the Worker's log. */
function reviewLogs(logs: string[], info: TestInfo): void {
  expect.soft(logs.filter((line) => line.includes("panicked at"))).toEqual([]);
  if (info.status !== info.expectedStatus && logs.length > 0) {
    console.log(`The Worker's log ends:\n${logs.slice(-30).join("\n")}`);
  }
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  // As an option of the worker, each new value would cost a new process and a new browser.
  serverOptions: [{}, { option: true }],

  sharedServer: [
    async ({}, use) => {
      const servers = new Map<string, Server>();
      await use(async (options) => {
        const key = JSON.stringify(options);
        const server = servers.get(key) ?? (await Server.start(options));
        servers.set(key, server);
        return server;
      });
      for (const server of servers.values()) await server.dispose();
    },
    { scope: "worker" },
  ],

  server: async ({ sharedServer, serverOptions }, use, info) => {
    const server = await sharedServer(serverOptions);
    const before = server.logs.length;
    await use(server);
    reviewLogs(server.logs.slice(before), info);
  },

  startServer: async ({}, use, info) => {
    const servers: Server[] = [];
    await use(async (options) => {
      const server = await Server.start(options);
      servers.push(server);
      return server;
    });
    for (const server of servers) await server.dispose();
    for (const server of servers) reviewLogs(server.logs, info);
  },

  baseURL: ({ server }, use) => use(server.url),
  extraHTTPHeaders: ({}, use) => use({ "CF-Connecting-IP": freshAddress() }),

  newPage: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ extraHTTPHeaders: { "CF-Connecting-IP": freshAddress() }, ...options });
      contexts.push(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});
