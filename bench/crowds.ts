// What a delivered message costs the server in a crowd, against a tenth of that crowd.
import { existsSync, readFileSync } from "node:fs";
import { Server } from "../e2e/support/server.ts";
import { capture } from "../scripts/lib/processes.ts";
import { atMost, type Figure, show } from "./lib/figure.ts";
import { finish, openTable, playOut, type Table, times, verify } from "./lib/races.ts";

const PLAYERS = 4;

export async function* crowds(): AsyncGenerator<Figure> {
  yield await compare("1,000 sockets in 250 rooms", 2, (server, tenths) =>
    times(25 * tenths, () => openTable(server, PLAYERS)),
  );
  yield await compare("one room with 500 spectators", 5, async (server, tenths) => [
    await openTable(server, PLAYERS, 50 * tenths),
  ]);
}

type Gather = (server: Server, tenths: number) => Promise<Table[]>;

async function compare(crowd: string, rounds: number, gather: Gather): Promise<Figure> {
  const [tenth, whole] = [await costOf(gather, 1, rounds * 5), await costOf(gather, 10, rounds)];
  const detail = `${show(whole.microseconds)} µs against ${show(tenth.microseconds)} µs`;
  const intact = `${show(whole.delivered)} messages, none lost or out of order`;
  const what = `Server CPU per message with ${crowd}, against a tenth`;
  return atMost(what, whole.microseconds / tenth.microseconds, 1.5, `${detail}; ${intact}`);
}

async function costOf(gather: Gather, tenths: number, rounds: number): Promise<{ microseconds: number; delivered: number }> {
  await using server = await Server.start();
  const tables = await gather(server, tenths);
  const measured = await times(rounds + 1, async () => {
    const races = await Promise.all(tables.map((start) => start()));
    const before = await cpuSeconds(server);
    await Promise.all(races.map(playOut));
    const seconds = (await cpuSeconds(server)) - before;
    const delivered = races.map(verify).reduce((sum, count) => sum + count);
    await Promise.all(races.map(finish));
    return { seconds, delivered };
  });
  // The first round is a warm-up.
  const total = (field: "seconds" | "delivered"): number => measured.slice(1).reduce((sum, round) => sum + round[field], 0);
  return { microseconds: (total("seconds") / total("delivered")) * 1e6, delivered: total("delivered") };
}

/** workerd's user and system time so far. Linux's `ps` gives only whole seconds, and macOS has no /proc. */
async function cpuSeconds({ workerd }: Server): Promise<number> {
  const stat = `/proc/${workerd?.pid}/stat`;
  if (existsSync(stat)) {
    const [user, system] = readFileSync(stat, "utf8").split(" ").slice(13, 15);
    return (Number(user) + Number(system)) / 100;
  }
  const clock = await capture("ps", ["-o", "time=", "-p", String(workerd?.pid)]);
  return clock.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0);
}
