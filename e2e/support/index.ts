import { type BrowserContext, type BrowserContextOptions, expect, type Page, test as base, type TestInfo } from "@playwright/test";
import { freshAddress } from "./client.ts";
import { Server, type ServerOptions } from "./server.ts";

export { expect };
export * from "./client.ts";
export * from "./server.ts";
export * from "./socket.ts";
export * from "./sudoku.ts";

interface TestFixtures {
  /** Shared with other tests, so leave it as a visitor would. */
  server: Server;
  /** Starts a server for this test alone. */
  startServer: (options?: Partial<ServerOptions>) => Promise<Server>;
  /** Another person's browser, with its own storage and address. */
  newPage: (options?: BrowserContextOptions) => Promise<Page>;
}

interface WorkerFixtures {
  serverOptions: Partial<ServerOptions>;
  sharedServer: Server;
}

/** A panic fails the test that caused it, and a failed test shows the Worker's log. */
function reviewLogs(logs: string[], info: TestInfo): void {
  expect.soft(logs.filter((line) => line.includes("panicked at"))).toEqual([]);
  if (info.status !== info.expectedStatus && logs.length > 0) {
    console.log(`The Worker's log ends:\n${logs.slice(-30).join("\n")}`);
  }
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  serverOptions: [{}, { scope: "worker", option: true }],

  sharedServer: [
    async ({ serverOptions }, use) => {
      const server = await Server.start(serverOptions);
      await use(server);
      await server.dispose();
    },
    { scope: "worker", timeout: 300_000 },
  ],

  server: async ({ sharedServer }, use, info) => {
    const before = sharedServer.logs.length;
    await use(sharedServer);
    reviewLogs(sharedServer.logs.slice(before), info);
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
