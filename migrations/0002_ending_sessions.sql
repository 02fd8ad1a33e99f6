-- A session that has signed out, until its last access token has expired.
CREATE TABLE ended_sessions (
  token_hash TEXT PRIMARY KEY,
  user_id TEXT NOT NULL REFERENCES users (id),
  expires_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX ended_sessions_by_user ON ended_sessions (user_id);
CREATE INDEX ended_sessions_by_expiry ON ended_sessions (expires_at);

-- Users whose own object has yet to hear of a change to their account.
CREATE TABLE account_changes (
  user_id TEXT PRIMARY KEY REFERENCES users (id),
  changed_at INTEGER NOT NULL,
  ends_sessions INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX account_changes_by_time ON account_changes (changed_at);

-- Until now no room heard of a ban or a new password.
INSERT INTO account_changes (user_id, changed_at, ends_sessions)
SELECT DISTINCT user_id, 1, 1 FROM room_members JOIN users ON id = user_id WHERE token_epoch > 0;
