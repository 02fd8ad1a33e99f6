import { expect } from "@playwright/test";
import { ok, type Player } from "./client.ts";

export const challenge = (from: Player, to: Player, settings: object = {}) => ok(from.post("/api/challenges", { to: to.username, ...settings }));

export const relate = (player: Player, other: Player, relation: string) => ok(player.put(`/api/me/relations/${other.username}`, { relation }));

/** The match of a challenge that is accepted at once. */
export async function acceptedChallenge(from: Player, to: Player, settings: object = {}): Promise<{ code: string; match_id: string }> {
  return ok(to.post(`/api/challenges/${(await challenge(from, to, settings)).id}/accept`));
}

/** Waits until exactly so many challenges wait for an answer from or to the player. */
export async function waitingChallenges(player: Player, count: number): Promise<any[]> {
  await expect.poll(() => ok(player.get("/api/challenges"))).toHaveLength(count);
  return ok(player.get("/api/challenges"));
}

/** Plays the first legal cell in a game of Territory. */
export async function takeTurn(player: Player, matchId: string): Promise<any> {
  const { legal_moves: [cell] } = await ok(player.get(`/api/matches/${matchId}`));
  return ok(player.post(`/api/matches/${matchId}/moves`, { cell }));
}
