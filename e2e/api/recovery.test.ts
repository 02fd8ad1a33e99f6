import { expect, freshName, ok, type Server, test } from "../support/index.ts";
import { login, refused } from "./helpers.ts";

const recover = (server: Server, username: string, code: string, password = "a new password") =>
  server.client().post("/api/auth/recover", { username, recovery_code: code, new_password: password });

function register(server: Server) {
  const username = freshName();
  return ok(server.client().post("/api/auth/register", { username, email: `${username}@example.com`, password: "the old password" }));
}

test("the code from registration sets a new password once, ends every session, and gives the next code", async ({ server }) => {
  const { username, email, access_token, recovery_code } = await register(server);
  expect(JSON.stringify(await server.sql("SELECT * FROM users WHERE username = ?", username))).not.toContain(recovery_code.slice(0, 5));
  await refused(recover(server, (await register(server)).username, recovery_code), 401, "bad_credentials");
  await refused(recover(server, username, recovery_code, "short"), 422, "invalid_input", "new_password");

  const asTyped = ` ${recovery_code.toLowerCase().replaceAll("-", " – ")}\n`;
  const recovered = await ok(recover(server, email.toUpperCase(), asTyped));
  expect(recovered.user.username).toBe(username);
  await refused(Object.assign(server.client(), { token: access_token }).get("/api/me"), 401, "invalid_token");
  await refused(login(server, username, "the old password"), 401, "bad_credentials");
  await ok(login(server, username, "a new password"));

  await refused(recover(server, username, recovery_code), 401, "bad_credentials");
  await ok(recover(server, username, recovered.recovery_code));
});

test("of several who use one code at once, one succeeds", async ({ server }) => {
  const { username, recovery_code } = await register(server);
  const replies = await Promise.all([0, 1, 2].map((index) => recover(server, username, recovery_code, `password ${index}`)));
  const statuses = replies.map(({ status }) => status);
  expect(statuses.toSorted()).toEqual([200, 401, 401]);
  await ok(login(server, username, `password ${statuses.indexOf(200)}`));
});

test("a new code takes the password, and voids the old one", async ({ server }) => {
  const user = await server.register();
  const renew = (password?: string) => user.post("/api/me/recovery-code", { password });
  await refused(renew("not the password"), 403, "wrong_password");
  const [first, second] = [await ok(renew(user.password)), await ok(renew(user.password))];
  await refused(recover(server, user.username, first.recovery_code), 401, "bad_credentials");
  await server.sql("UPDATE users SET status = 'banned' WHERE id = ?", user.id);
  await refused(recover(server, user.username, second.recovery_code), 403, "banned");
});

test("no code opens a guest, an account without a code, or a deleted one", async ({ server }) => {
  const [guest, older, deleted] = [await server.guest(), await server.register(), await server.register()];
  await refused(guest.post("/api/me/recovery-code", { password: "" }), 403, "account_required");
  await server.sql("UPDATE users SET recovery_hash = NULL WHERE id = ?", older.id);
  expect(await ok(older.get("/api/me"))).toMatchObject({ has_recovery_code: false });
  for (const { username } of [guest, older]) await refused(recover(server, username, ""), 401, "bad_credentials");

  const { recovery_code } = await ok(deleted.post("/api/me/recovery-code", { password: deleted.password }));
  await ok(deleted.delete("/api/me", { password: deleted.password }));
  await refused(recover(server, deleted.username, recovery_code), 401, "bad_credentials");
});
