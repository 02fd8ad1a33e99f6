// Firefox speaks WebDriver BiDi by itself, so it needs no driver program and no display.
import { EventEmitter, once } from "node:events";
import WebSocket from "ws";
import { findProgram } from "../../scripts/lib/programs.ts";
import type { Engine } from "./driver.ts";

const program = findProgram("firefox-esr", "firefox");

/** Firefox turns off most of its background calls when it is driven. These stop the rest. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,",
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  // Processes that would only wait for a second tab.
  "dom.ipc.processPrelaunch.enabled": false,
  "browser.newtabpage.enabled": false,
};

async function connect(url: string) {
  const socket = new WebSocket(`${url}/session`);
  await once(socket, "open");
  const replies = new EventEmitter();
  socket.on("message", (data) => {
    const message = JSON.parse(String(data));
    replies.emit(String(message.id), message);
  });

  let lastId = 0;
  return async (method: string, params: object): Promise<any> => {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params }));
    const [reply] = await once(replies, String(id));
    if (reply.type === "error") throw new Error(`${method}: ${reply.error}: ${reply.message}`);
    return reply.result;
  };
}

export const firefox: Engine = {
  missing: program ? [] : ["firefox"],

  async launch(sandbox) {
    const preferences = { ...PREFERENCES, "browser.download.folderList": 2, "browser.download.dir": sandbox.home };
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
    await sandbox.write("profile/user.js", lines.join(""));
    // Without the variable, a released Firefox ignores `services.settings.server`.
    sandbox.start(program!, ["--headless", "--profile", "profile", "--remote-debugging-port=0"], { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" });

    const send = await connect(await sandbox.printed(/ws:\/\/[\d.:]+(?=\n)/));
    await send("session.new", { capabilities: {} });
    const { context } = await send("browsingContext.create", { type: "tab" });

    return {
      navigate: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
      async evaluate(expression) {
        const { result, exceptionDetails } = await send("script.evaluate", { expression, target: { context }, awaitPromise: true });
        if (exceptionDetails) throw new Error(exceptionDetails.text);
        return result.value;
      },
      perform: (source) => send("input.performActions", { context, actions: [source] }),
      setViewport: (viewport) => send("browsingContext.setViewport", { context, viewport }),
      screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    };
  },
};
