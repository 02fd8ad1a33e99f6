// What `./dev serve` holds on to while people come and go at a steady rate.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { launch, type Site, workerdsOf } from "../e2e/ops/site.ts";
import { type Client, openLobby } from "../e2e/support/client.ts";
import { CAN_SEE_OPEN_FILES, openFiles } from "../scripts/local/process-files.ts";
import { atMost, type Figure, median, show } from "./lib/figure.ts";
import { times } from "./lib/races.ts";

const MINUTES = 9;
const VISITS_A_SECOND = 10;
const ROOM_SECONDS = 2;
/** Whatever grew in step with the visits would have 1.6 times as much in the last third as in the middle one. */
const MAX_GROWTH = 1.15;

const UNLIMITED = ["LIMIT_GUESTS", "LIMIT_ROOMS", "LIMIT_CODE_GUESSES"].map((name) => `${name}=1000000/3600`);
const VARS = [`ROOM_TTL_HOURS=${ROOM_SECONDS / 3600}`, ...UNLIMITED];

const MEASURES = [
  ["files", "Files in the data folder"],
  ["descriptors", "Open descriptors"],
  ["megabytes", "MB of resident memory"],
] as const;
type Holdings = Record<(typeof MEASURES)[number][0], number>;

export async function* selfHosting(): AsyncGenerator<Figure> {
  if (!CAN_SEE_OPEN_FILES) return yield { what: "Skipped", measured: "this benchmark needs Linux's /proc" };
  const minutes = await serveVisitors();
  const visits = minutes.flat().length * VISITS_A_SECOND;
  for (const [measure, name] of MEASURES) {
    const peaks = minutes.map((rounds) => Math.max(...rounds.map((held) => held[measure])));
    const [middle, last] = [peaks.slice(MINUTES / 3, -MINUTES / 3), peaks.slice(-MINUTES / 3)];
    const what = `${name}, in the last third of ${show(visits)} visits against the middle third`;
    yield atMost(what, median(last) / median(middle), MAX_GROWTH, `each minute's peak: ${peaks.map(show).join("; ")}`);
  }
}

/** Returns, for each minute, what the server held after each round of visits. */
async function serveVisitors(): Promise<Holdings[][]> {
  const data = await mkdtemp(path.join(tmpdir(), "gridhall-bench-"));
  const options = ["--no-build", "--host", "127.0.0.1", "--port", "0", "--data", data, ...VARS.flatMap((each) => ["--var", each])];
  const running: Pick<Site, "stop">[] = [];
  try {
    const site = await launch(["serve", ...options], {}, running);
    const processes = [site.process.pid ?? 0, ...(await workerdsOf(site))];
    return await times(MINUTES, async () => {
      const rounds: Holdings[] = [];
      for (const end = Date.now() + 60_000; Date.now() < end; ) {
        await Promise.all([setTimeout(1000), ...Array.from({ length: VISITS_A_SECOND }, () => visit(site.client))]);
        rounds.push(await holdings(processes, data));
      }
      return rounds;
    });
  } finally {
    for (const site of running) await site.stop();
    await rm(data, { recursive: true });
  }
}

/** A new guest opens a room, leaves it to expire, and asks for three that never were. */
async function visit(client: Client): Promise<void> {
  const guest = await client.guest();
  await openLobby([guest]);
  const name = randomBytes(20).toString("hex");
  for (const route of [`/api/matches/${name}`, `/api/lobbies/${name.slice(0, 8)}`, `/api/game?roomId=${name.slice(0, 20)}`]) {
    assert.equal((await guest.get(route)).status, 404, route);
  }
}

async function holdings(processes: number[], data: string): Promise<Holdings> {
  const statuses = await Promise.all(processes.map((pid) => readFile(`/proc/${pid}/status`, "utf8")));
  return {
    files: (await readdir(path.join(data, "v3"), { recursive: true })).length,
    descriptors: processes.flatMap(openFiles).length,
    megabytes: statuses.reduce((sum, status) => sum + Number(/^VmRSS:\s+(\d+)/m.exec(status)?.[1]) / 1024, 0),
  };
}
