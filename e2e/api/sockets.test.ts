import { expect, ok, test, wrongMove } from "../support/index.ts";
import { guests, race, refused } from "./helpers.ts";

test("a socket without a good hello is closed with 1008", async ({ server }) => {
  const players = await guests(server, 2);
  const { socket: path } = await race(players);
  const hellos = [undefined, "{", { type: "move" }, { token: "nonsense" }, { token: players[0].token, after: "1" }];
  const closes = hellos.map(async (hello) => {
    const socket = await server.client().openSocket(path);
    if (hello) socket.send(hello);
    return [(await socket.closed).code, socket.messages.map((message) => message.type)];
  });
  expect(await Promise.all(closes)).toEqual(hellos.map(() => [1008, ["error"]]));
});

test("an unknown room is refused and leaves no storage", async ({ startServer }) => {
  const server = await startServer();
  const [player, id] = [await server.guest(), "0123456789".repeat(4)];
  await refused(player.get(`/api/matches/${id}`), 404, "not_found");
  await refused(player.get(`/ws/match/${id}`), 426, "upgrade_required");
  const socket = await player.openSocket(`/ws/match/${id}`);
  expect([(await socket.next("error")).code, (await socket.closed).code]).toEqual(["not_found", 1008]);
  for (const path of [`/api/matches/${id}/events`, `/api/matches/${id}/replay`, "/api/game?roomId=nowhere"]) await refused(player.get(path), 404, "not_found");
  await refused(player.post(`/api/matches/${id}/moves`, { cell: 0, value: 1 }), 404, "not_found");
  expect(await server.objectIds("RoomObject")).toEqual([]);

  // A room's id is signed with the secret, and the room outlives a change of it.
  const { path, moves } = await race([player, await server.guest()]);
  await server.restart({ vars: { SECRET_KEY: "another-secret-for-tests-7Hq2Lx9Vb4Nc6Rt1" } });
  player.token = (await ok(server.client().post("/api/auth/refresh", undefined, { Cookie: player.cookie }))).access_token;
  await ok(player.post(`${path}/moves`, moves[0]));
  expect(await server.objectIds("RoomObject")).toHaveLength(1);
});

test("a bad message gets an error with no seq, and the socket stays open", async ({ server }) => {
  const players = await guests(server, 2);
  const { socket: path, moves } = await race(players);
  const socket = await players[0].openSocket(path);
  socket.send({ type: "auth", token: players[0].token });
  for (const [message, expected] of [
    ["{", { code: "invalid_json" }],
    [new Uint8Array(1_000_000), { code: "invalid_json" }],
    [{ type: "move", padding: "x".repeat(1_000_000) }, { code: "too_large" }],
    [{ type: "dance" }, { code: "invalid_input", field: "type" }],
    [{ type: "move", cell: "a", move_id: "m" }, { code: "invalid_input", field: "cell", move_id: "m" }],
    [{ type: "move", cell: 99, value: 1, move_id: 7 }, { code: "invalid_input", move_id: 7 }],
  ]) {
    socket.send(message);
    const error = await socket.next("error");
    expect(error).toMatchObject(expected);
    expect(error).not.toHaveProperty("seq");
  }
  socket.send({ type: "time_up" });
  socket.send("ping");
  await socket.next((message) => message === "pong");
  socket.send({ type: "move", ...moves[0] });
  expect(await socket.next("move_result")).toMatchObject({ correct: true });
});

test("after a cut, resuming by seq delivers exactly what was missed", async ({ server }) => {
  const [player, other] = await guests(server, 2);
  const { socket: socketPath, path, moves } = await race([player, other]);
  const first = await player.connect(socketPath);
  const { seq } = await first.next("board_state");
  first.cut();
  for (const move of moves.slice(0, 2)) await ok(other.post(`${path}/moves`, move));

  const resumed = await player.connect(socketPath, { after: seq });
  await ok(other.post(`${path}/moves`, moves[2]));
  await resumed.next((message) => message.cells_correct === 3);
  expect(resumed.messages.map((message) => message.cells_correct)).toEqual([1, 2, 3]);

  const lost = await player.connect(socketPath, { after: seq + 1000 });
  expect(await lost.next()).toMatchObject({ type: "board_state", participants_state: [{ cells_correct: 3 }] });
});

test("a resent move counts once and gets its first answer, by either door", async ({ server }) => {
  const [player, other] = await guests(server, 2);
  const { socket: socketPath, path, moves } = await race([player, other]);
  const move = { type: "move", ...wrongMove(moves[0]), move_id: "again" };
  const socket = await player.connect(socketPath);
  socket.send(move);
  socket.send(move);
  const answers = [await socket.next("move_result"), await socket.next("move_result"), await ok(player.post(`${path}/moves`, move))];
  expect(answers).toEqual([answers[0], answers[0], answers[0]]);
  expect((await ok(player.get(path))).mistakes).toBe(1);
});

test("every socket of a seat gets its events", async ({ server }) => {
  const [player, other] = await guests(server, 2);
  const { socket, code, moves } = await race([player, other]);
  const tabs = [await player.connect(socket), await player.connect(socket), await player.connect(`/ws/lobby/${code}`)];
  for (const tab of tabs) expect(await tab.next("board_state")).toMatchObject({ your_seat: 1 });
  tabs[2].send({ type: "move", ...moves[0] });
  for (const tab of tabs) expect(await tab.next("move_result")).toMatchObject(moves[0]);
  await tabs[1].close();
  tabs[0].send({ type: "move", ...moves[1] });
  expect(await tabs[2].next("move_result")).toMatchObject(moves[1]);
});

test("a spectator cannot act, and a finished match's socket closes after its state", async ({ server }) => {
  const [player, other, watcher] = await guests(server, 3);
  const { socket: socketPath, path, moves } = await race([player, other]);
  const socket = await watcher.connect(socketPath);
  for (const message of [{ type: "move", ...moves[0] }, { type: "resign" }]) {
    socket.send(message);
    expect((await socket.next("error")).code).toBe("not_seated");
  }
  await ok(other.post(`${path}/resign`));
  const late = await watcher.connect(socketPath);
  expect((await late.closed).code).toBe(1000);
  expect(late.messages).toMatchObject([{ type: "board_state", status: "finished", givens: expect.arrayContaining([1]) }]);
});

test("a long poll with nothing to tell answers empty", async ({ server }) => {
  const players = await guests(server, 2);
  const { path, view } = await race(players);
  expect(await ok(players[0].get(`${path}/events?after=${view.seq}&wait=0.2`))).toMatchObject({ events: [], seq: view.seq });
});
