// WebKitGTK's MiniBrowser on a display of its own, through plain WebDriver.
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { findProgram } from "../../scripts/lib/programs.ts";
import { exchange } from "../support/http.ts";
import type { Engine } from "./driver.ts";
import { STARTING } from "./sandbox.ts";

/** The toolbar would keep the window wider than a phone. */
const NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; }";

/** Keeps GTK from looking for a desktop's services. */
const NO_DESKTOP = { NO_AT_BRIDGE: "1", GSETTINGS_BACKEND: "memory", DBUS_SESSION_BUS_ADDRESS: "disabled:" };

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function command(method: string, url: string, body?: object): Promise<any> {
  const { status, text } = await exchange(method, url, new Headers(), body && JSON.stringify(body));
  if (status !== 200) throw new Error(`${method} ${url}: ${text}`);
  return JSON.parse(text).value;
}

export const webkit: Engine = {
  missing: ["WebKitWebDriver", "Xvfb"].filter((name) => !findProgram(name)),

  async launch(sandbox) {
    await sandbox.write(".config/gtk-3.0/gtk.css", NARROW_TOOLBAR);
    sandbox.start("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]);
    const DISPLAY = `:${await sandbox.printed(/^\d+(?=\n)/m)}`;
    const port = await freePort();
    sandbox.start("WebKitWebDriver", [`--port=${port}`], { DISPLAY, ...NO_DESKTOP });

    const driver = `http://127.0.0.1:${port}`;
    await expect(() => command("GET", `${driver}/status`)).toPass(STARTING);
    const { sessionId } = await command("POST", `${driver}/session`, { capabilities: {} });
    const session = `${driver}/session/${sessionId}`;
    const post = (name: string, body: object) => command("POST", `${session}/${name}`, body);
    const execute = (expression: string) => post("execute/sync", { script: `return ${expression}`, args: [] });

    return {
      navigate: (url) => post("url", { url }),
      evaluate: execute,
      perform: (source) => post("actions", { actions: [source] }),
      async setViewport({ width, height }) {
        const toolbar = await execute("outerHeight - innerHeight");
        await post("window/rect", { width, height: height + toolbar });
        await expect.poll(() => execute("[innerWidth, innerHeight]")).toEqual([width, height]);
      },
      screenshot: () => command("GET", `${session}/screenshot`),
    };
  },
};
