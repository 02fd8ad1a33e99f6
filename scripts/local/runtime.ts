// The Worker on workerd, as wrangler.toml describes it. This is the engine inside `wrangler dev`,
// without that command's storage explorer, cron trigger and extra proxy.
import type { ChildProcess } from "node:child_process";
import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe } from "node:diagnostics_channel";
import path from "node:path";
import { convertV4MiniflareOptions, Miniflare, type V4MiniflareOptions } from "miniflare";
import { unstable_getMiniflareWorkerOptions as workerOptionsFrom } from "wrangler";
import { rememberWorker } from "../admin/site-address.ts";
import { config } from "../lib/config.ts";
import { Failure, portInUse } from "../lib/failure.ts";
import { inProject } from "../lib/project.ts";
import { openAdminChannel } from "./admin-channel.ts";
import { copyBuild } from "./bundle.ts";
import { Control, controlWorker } from "./control.ts";
import { transact } from "./d1.ts";
import { DataFolder } from "./data-folder.ts";
import { removeEmptyObjects } from "./empty-objects.ts";

/** Rooms are stored under this name, so it does not follow the one in wrangler.toml. */
export const WORKER_NAME = "gridhall";

export interface RuntimeOptions {
  data: string;
  /** On loopback; 0 picks a free one. */
  port: number;
  vars: Record<string, string>;
  log: (line: string) => void;
  /** Replaces the numbers of rate-limit bindings, by name. */
  limits?: Record<string, { limit: number; period: 10 | 60 }>;
  /** Lets the caller evict Durable Objects and read their storage. */
  inspectable?: boolean;
  /** A module to serve in place of the Worker's own, with the same bindings. */
  entry?: string;
  /** A folder to serve in place of the built app. */
  assets?: string;
  /** With `false`, no Durable Object runs, and any call to one fails. */
  hasObjects?: boolean;
}

export interface Runtime {
  url: URL;
  crons: string[];
  /** The folder that workerd writes to. */
  storage: string;
  miniflare: Miniflare;
  control: Control;
  workerd: () => ChildProcess | undefined;
  stop: () => Promise<void>;
}

// Miniflare keeps its workerd process to itself, so notice it being spawned.
const spawnWatcher = new AsyncLocalStorage<(child: ChildProcess) => void>();
subscribe("child_process", (message) => {
  const child = (message as { process: ChildProcess }).process;
  const notify = spawnWatcher.getStore();
  if (notify) child.once("spawn", () => path.basename(child.spawnfile) === "workerd" && notify(child));
});

async function miniflareOptions(options: RuntimeOptions, folder: DataFolder): Promise<V4MiniflareOptions> {
  const assets = path.join(folder.scratch, "assets");
  const modules = await copyBuild(options.entry ?? config.main ?? "", options.assets ?? inProject("dist/assets"), assets);
  const ratelimits = config.ratelimits.map((binding) => ({
    ...binding,
    simple: options.limits?.[binding.name] ?? binding.simple,
  }));
  const { workerOptions } = workerOptionsFrom({ ...config, ratelimits }, undefined, {
    overrides: { assets: { directory: assets } },
  });
  const site = {
    ...workerOptions,
    name: WORKER_NAME,
    modules,
    modulesRoot: folder.scratch,
    modulesRules: undefined,
    ...(options.hasObjects === false && { durableObjects: {} }),
    bindings: { ...config.vars, ...options.vars },
  };
  return {
    host: "127.0.0.1",
    port: options.port,
    cf: false,
    logRequests: false,
    handleStructuredLogs: ({ message }: { message: string }) => options.log(message),
    resourcePersistencePath: folder.storage,
    resourceTmpPath: folder.scratch,
    unsafeInspectDurableObjects: options.inspectable,
    workers: [site, await controlWorker(site)],
  };
}

export async function startRuntime(options: RuntimeOptions): Promise<Runtime> {
  const folder = await DataFolder.take(options.data);
  if (!folder) throw new Failure(`Another Gridhall is using ${options.data}. Stop it, or choose a folder with --data.`);
  let closeAdminChannel: (() => void) | undefined;
  let miniflare: Miniflare | undefined;
  let workerd: ChildProcess | undefined;
  let recorded = Promise.resolve();
  const noteWorkerd = (child: ChildProcess): void => {
    workerd = child;
    if (child.pid) recorded = folder.recordWorkerd(child.pid);
  };
  const stop = async (): Promise<void> => {
    closeAdminChannel?.();
    await miniflare?.dispose().catch(() => undefined);
    await recorded;
    folder.release();
  };

  try {
    await removeEmptyObjects(folder.storage);
    const settings = convertV4MiniflareOptions(await miniflareOptions(options, folder));
    const started = (miniflare = spawnWatcher.run(noteWorkerd, () => new Miniflare(settings)));
    const url = await started.ready;
    await rememberWorker(options.data, url);
    await recorded;
    const control = new Control(started);
    closeAdminChannel = await openAdminChannel(options.data, (statements) => transact(control, statements));
    const crons = config.triggers.crons ?? [];
    return { url, crons, storage: folder.storage, miniflare: started, control, workerd: () => workerd, stop };
  } catch (error) {
    await stop();
    throw (error as { code?: string }).code === "ERR_ADDRESS_IN_USE" ? portInUse(options.port) : error;
  }
}
