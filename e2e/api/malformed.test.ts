import { readFileSync } from "node:fs";
import { Contract } from "../support/contract.ts";
import { expect, freshAddress, ok, startMatch, test } from "../support/index.ts";
import { guests, levelText } from "./helpers.ts";

const [REQUESTS, FRAMES] = [4000, 6000];

const FIELDS = `type cell value from to move_id match_id token after name username email password bot display_name current_password new_password
  game mode countdown_s difficulty puzzle_id time_limit_min mistake_limit turn_limit_s level level_text user_id practice roomId state
  board territory lastMovePos row col limit offset wait index`.split(/\s+/);
const NUMBERS = ["0", "1", "8", "9", "80", "81", "255", "256", "-1", "-0", "0.5", "1e400", "1e-400", "4294967296", "18446744073709551615", "9".repeat(40)];
const WORDS = ["", " ", "move", "sync", "time_up", "sudoku", "territory", "match3", "ranked", "hard", "beyond", "corner", "\0", "\ud800", "🎲".repeat(70), "' OR 1=1 --", "%zz", "../..", "__proto__", "é".repeat(20)];

/** A seeded generator of inputs that are nearly right. */
function mangler(seed: number) {
  const below = (bound: number) => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0, Math.floor((seed / 2 ** 32) * bound));
  const pick = <T>(choices: T[]) => choices[below(choices.length)];
  const several = (most: number, make: () => string) => Array.from({ length: below(most + 1) }, make);
  const damage = (text: string) => {
    const at = below(text.length);
    return pick([text.slice(0, at), text.slice(0, at) + pick([...'"{}[],:\\#9 \n']) + text.slice(at + below(3))]);
  };
  const layer = () => `[${Array.from({ length: 9 }, () => `[${Array.from({ length: 9 }, () => pick([0, 0, 1, 2, 255]))}]`)}]`;
  const value = (): string =>
    pick([
      () => pick(NUMBERS),
      () => pick(NUMBERS),
      () => JSON.stringify(pick(WORDS)),
      () => JSON.stringify(pick(WORDS)),
      () => pick(["null", "true", "{}", "[".repeat(500)]),
      () => `[${several(3, () => pick(NUMBERS))}]`,
      () => JSON.stringify(damage(levelText(5, 5))),
      () => `{"board":${layer()},"territory":${layer()},"lastMovePos":{"row":${pick(NUMBERS)},"col":${pick(NUMBERS)}}}`,
    ])();
  const text = (fields: string[], lead: string[] = []) => {
    const object = `{${[...lead, ...several(4, () => `"${pick(fields)}":${value()}`)]}}`;
    return below(5) === 0 ? damage(object) : object;
  };
  const bytes = () => Uint8Array.from({ length: below(200) }, () => below(256));
  const escaped = () => encodeURIComponent(pick([...WORDS, ...NUMBERS]).toWellFormed());
  return { below, pick, several, damage, text, bytes, escaped };
}

const UNLIMITED = "1000000/1";
const rules = readFileSync("worker/src/limits/rule.rs", "utf8").match(/LIMIT_\w+/g);
test.use({
  serverOptions: {
    vars: Object.fromEntries(rules.map((rule) => [rule, UNLIMITED])),
    limits: { ACCOUNT_LIMIT: { limit: 1_000_000, period: 60 } },
  },
});

async function oneMatchOfEachGame(server) {
  const players = await guests(server, 2);
  const rooms = [];
  for (const game of ["sudoku", "territory", "match3"]) rooms.push(await startMatch(players, { game, mistake_limit: 10 }));
  return { players, rooms };
}

test(`${REQUESTS} malformed requests bring no server error`, async ({ server }) => {
  test.slow();
  const { players, rooms } = await oneMatchOfEachGame(server);
  const idle = await ok(players[0].post("/api/lobbies"));
  await ok(players[0].post("/api/game", { roomId: "corner" }));
  const { operations } = new Contract(await ok(server.client().get("/api/openapi.json")));
  const routes = [...operations.values()];
  const statuses = new Set();

  const send = async (seed: number) => {
    const { below, pick, several, damage, text, bytes, escaped } = mangler(seed * 2654435761);
    const { method, path } = pick(routes);
    const room = pick(rooms);
    const real = { "{code}": pick([room.code, idle.code]), "{id}": room.matchId, "{username}": players[0].username };
    const filled = path.replace(/\{\w+\}/, (name) => pick([real[name], real[name], real[name], `x${escaped()}`, `${real[name]}0`]));
    // A wait that is understood would only be waited out.
    const query = several(2, () => `${pick(FIELDS.slice(-18))}=${escaped()}`).filter((pair) => !/^wait=[\d.]{1,3}$/.test(pair));
    const body = method === "GET" ? undefined : below(10) === 0 ? bytes() : text(FIELDS, path === "/api/game" ? ['"roomId":"corner"'] : []);
    // These would be obeyed whatever their body, and leave nothing to send the rest to.
    const ruinous = /resign|leave|queue|logout/.test(path) || (method === "DELETE" && path === "/api/me") || path.endsWith("register");
    const token = ruinous || below(10) === 0 ? damage(players[0].token).replace(/\s/g, "") + "x" : players[0].token;
    const headers = { "CF-Connecting-IP": pick([freshAddress(), "::", "not an address"]), Cookie: `gridhall_session=${escaped()}` };
    const reply = await server.client().request(method, `${filled}?${query.join("&")}`, body, { ...headers, Authorization: `Bearer ${token}` });

    statuses.add(reply.status);
    if (reply.status >= 500 || (reply.status >= 400 && !(reply.body.code && reply.body.detail))) {
      throw new Error(`Seed ${seed}: ${method} ${filled} gave ${reply.status} ${reply.text}`);
    }
  };
  await Promise.all([0, 1, 2, 3].map(async (lane) => {
    for (let seed = lane; seed < REQUESTS; seed += 4) await send(seed);
  }));
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 401, 404, 409, 422]));
  expect(server.logs.filter((line) => line.includes('"fault"'))).toEqual([]);
});

test(`${FRAMES} malformed frames each get an answer on a socket that stays open`, async ({ server }) => {
  const { players, rooms } = await oneMatchOfEachGame(server);
  for (const [index, { code }] of rooms.entries()) {
    const { below, text, bytes } = mangler(index + 1);
    const socket = await players[0].connect(`/ws/lobby/${code}`);
    await socket.next("board_state");
    const count = FRAMES / rooms.length;
    for (let sent = 0; sent < count; sent++) socket.send(below(20) === 0 ? bytes() : text(FIELDS.slice(1, 7), ['"type":"move"']));
    const answers = () => socket.messages.filter((message) => ["error", "move_result"].includes(message.type));
    await expect.poll(() => answers().length, { timeout: 90_000 }).toBe(count);
    expect(answers().filter((answer) => answer.code === "unavailable")).toEqual([]);
    await socket.close();
  }
});
