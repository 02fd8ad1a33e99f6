import { expect } from "@playwright/test";
import { ok, type Player } from "./client.ts";

export interface Hall {
  code: string;
  path: string;
  /** The tournament as that player sees it, or else as its organiser does. */
  view: (player?: Player) => Promise<any>;
  matchOf: (player: Player) => Promise<string>;
  start: () => Promise<any>;
  endRound: () => Promise<any>;
  /** Waits for the status, and gives the organiser's view. */
  reach: (status: string) => Promise<any>;
}

/** A tournament that the entrants have joined, in order. */
export async function openTournament(organiser: Player, entrants: Player[], request: object = {}): Promise<Hall> {
  const { code } = await ok(organiser.post("/api/tournaments", { name: "Friday puzzles", ...request }));
  const path = `/api/tournaments/${code}`;
  for (const entrant of entrants) await ok(entrant.post(`${path}/join`));
  const view = (player = organiser) => ok(player.get(path));
  return {
    code,
    path,
    view,
    matchOf: async (player) => (await view(player)).your_match_id,
    start: () => ok(organiser.post(`${path}/start`)),
    endRound: () => ok(organiser.post(`${path}/end-round`)),
    async reach(status) {
      await expect.poll(async () => (await view()).status, { timeout: 60_000 }).toBe(status);
      return view();
    },
  };
}
