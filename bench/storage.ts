// What a move stores and calls, counted by the runtime.
import { setTimeout } from "node:timers/promises";
import { atLeast, atMost, type Figure } from "./lib/figure.ts";
import { startMetered, usageOf } from "./lib/meter.ts";
import { finish, movesIn, openTable, playOut, verify } from "./lib/races.ts";

/** The runtime lets an object hibernate after ten idle seconds. */
const IDLE_SECONDS = 15;

export async function* storage(): AsyncGenerator<Figure> {
  await using server = await startMetered();
  const race = await (await openTable(server, 4))();
  const moves = movesIn([race]);
  const used = await usageOf(server, () => playOut(race));
  verify(race);
  const rows = `${used.objectRowsWritten} rows and ${used.alarmsSet} alarms for ${moves} moves`;
  yield atMost("Rows written per move", (used.objectRowsWritten + used.alarmsSet) / moves, 1, rows);
  yield atMost("D1 and KV calls", used.d1Calls + used.kvReads + used.kvWrites, 0, `during the same ${moves} moves`);

  const woken = await usageOf(server, async () => {
    for (let second = 0; second < IDLE_SECONDS; second++) {
      race.players.forEach(({ socket }) => socket.send("ping"));
      await setTimeout(1000);
    }
    await race.end();
  });
  const idle = `after ${IDLE_SECONDS} s with four sockets that only ping`;
  yield atLeast("Times that an idle room had to be woken from hibernation", woken.roomsConstructed, 1, idle);
  await finish({ ...race, end: () => Promise.resolve() });
}
