// Plays Territory against the easy bot with no cast and no `any`. The test generates `api.ts` beside a copy of this file.
import createClient from "openapi-fetch";
import type { components, paths } from "./api.ts";

type Event = components["schemas"]["Event"];

async function reply<T>(request: Promise<{ data?: T; error?: unknown }>): Promise<T> {
  const { data, error } = await request;
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

const baseUrl = process.argv[2];
const { access_token: token } = await reply(createClient<paths>({ baseUrl }).POST("/api/auth/guest", { body: { name: "Typed" } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

const lobby = await reply(api.POST("/api/lobbies", { body: { game: "territory", turn_limit_s: 60 } }));
if (lobby.game !== "territory" || lobby.turn_limit_s !== 60) throw new Error("The lobby has other settings.");
const inLobby = { path: { code: lobby.code } };
await reply(api.POST("/api/lobbies/{code}/bots", { params: inLobby, body: { level: "easy" } }));
const path = { id: (await reply(api.POST("/api/lobbies/{code}/start", { params: inLobby }))).match_id };

/** Returns whether the match goes on. */
async function answer(event: Event): Promise<boolean> {
  const position = event.type === "position" || (event.type === "board_state" && event.game === "territory") ? event : undefined;
  const cell = position?.current_player === 1 ? position.legal_moves[0] : undefined;
  if (cell !== undefined) await reply(api.POST("/api/matches/{id}/moves", { params: { path }, body: { cell } }));
  if (event.type === "match_end") console.log(`${event.reason} ${event.places.length}`);
  return event.type !== "match_end";
}

for (let after: number | undefined, goesOn = true; goesOn; ) {
  const page: components["schemas"]["EventPage"] = await reply(api.GET("/api/matches/{id}/events", { params: { path, query: { after, wait: 25 } } }));
  for (const event of page.events) goesOn &&= await answer(event);
  after = page.seq;
}
