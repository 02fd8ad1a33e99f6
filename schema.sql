-- The whole current schema, for reading. The database is built by migrations/, and a test keeps the two equal.
-- Times are Unix milliseconds.

-- An erased user keeps its row, without personal data, so that results never lose a player.
CREATE TABLE users (
  id TEXT PRIMARY KEY,
  username TEXT NOT NULL COLLATE NOCASE UNIQUE,
  display_name TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('account', 'guest', 'bot')),
  status TEXT NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'banned', 'erased')),
  email TEXT,
  -- The email in lower case: NOCASE folds ASCII only.
  email_key TEXT,
  password_hash TEXT,
  -- Raising it voids the user's access tokens.
  token_epoch INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL,
  seen_at INTEGER NOT NULL,
  -- The fingerprint of the recovery code.
  recovery_hash TEXT
) WITHOUT ROWID;
CREATE UNIQUE INDEX users_by_email ON users (email_key) WHERE email_key IS NOT NULL;
CREATE INDEX guests_by_last_visit ON users (seen_at) WHERE kind = 'guest' AND status = 'active';

CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY,
  user_id TEXT NOT NULL REFERENCES users (id),
  expires_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX sessions_by_user ON sessions (user_id);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

CREATE TABLE password_resets (
  token_hash TEXT PRIMARY KEY,
  user_id TEXT NOT NULL REFERENCES users (id),
  expires_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX password_resets_by_user ON password_resets (user_id);
CREATE INDEX password_resets_by_expiry ON password_resets (expires_at);

CREATE TABLE ratings (
  user_id TEXT NOT NULL REFERENCES users (id),
  game TEXT NOT NULL,
  rating INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  ranked_matches INTEGER NOT NULL,
  PRIMARY KEY (user_id, game)
) WITHOUT ROWID;
CREATE INDEX leaderboard ON ratings (game, rating DESC, user_id) WHERE ranked_matches > 0;

CREATE TABLE puzzles (
  id TEXT PRIMARY KEY,
  difficulty TEXT NOT NULL,
  givens TEXT NOT NULL,
  solution TEXT NOT NULL,
  created_at INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE matches (
  id TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  mode TEXT NOT NULL,
  reason TEXT NOT NULL,
  difficulty TEXT,
  cells_given INTEGER,
  -- The whole match as versioned JSON, from which its replay is served.
  record TEXT NOT NULL
);

CREATE TABLE match_players (
  match_id TEXT NOT NULL REFERENCES matches (id),
  seat INTEGER NOT NULL,
  user_id TEXT NOT NULL REFERENCES users (id),
  game TEXT NOT NULL,
  ended_at INTEGER NOT NULL,
  place INTEGER NOT NULL,
  result TEXT NOT NULL,
  score INTEGER NOT NULL,
  mistakes INTEGER,
  solve_time_ms INTEGER,
  elo_before INTEGER,
  elo_after INTEGER,
  -- They walked out of a ranked match, which quick match holds against them.
  left_early INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
CREATE INDEX history ON match_players (user_id, ended_at);
CREATE INDEX rating_history ON match_players (user_id, game, ended_at) WHERE elo_after IS NOT NULL;
CREATE INDEX early_exits ON match_players (user_id, ended_at) WHERE left_early = 1;

-- Solo matches and open tables have no code. The sweep brings active_at up to date.
CREATE TABLE rooms (
  id TEXT PRIMARY KEY,
  code TEXT UNIQUE,
  active_at INTEGER NOT NULL,
  -- Set while a solo match is unfinished.
  solo_player_id TEXT REFERENCES users (id)
) WITHOUT ROWID;
CREATE INDEX rooms_by_activity ON rooms (active_at);
CREATE INDEX rooms_by_solo_player ON rooms (solo_player_id, active_at) WHERE solo_player_id IS NOT NULL;

-- Where to look for a user's seats. The room has the last word.
CREATE TABLE room_members (
  room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
  user_id TEXT NOT NULL REFERENCES users (id),
  joined_at INTEGER NOT NULL,
  PRIMARY KEY (room_id, user_id)
) WITHOUT ROWID;
CREATE INDEX rooms_by_member ON room_members (user_id, joined_at);

-- A day is a count of days since 1970, in UTC.
CREATE TABLE daily_puzzles (
  day INTEGER PRIMARY KEY,
  difficulty TEXT NOT NULL,
  givens TEXT NOT NULL,
  solution TEXT NOT NULL
);

CREATE TABLE daily_attempts (
  day INTEGER NOT NULL,
  user_id TEXT NOT NULL REFERENCES users (id),
  match_id TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  finished INTEGER NOT NULL DEFAULT 0,
  solve_time_ms INTEGER,
  mistakes INTEGER,
  PRIMARY KEY (day, user_id)
) WITHOUT ROWID;
CREATE INDEX daily_table ON daily_attempts (day, solve_time_ms) WHERE solve_time_ms IS NOT NULL;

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

-- A guest who signed in to an account, which then took over all that they had.
CREATE TABLE heirs (
  guest_id TEXT PRIMARY KEY REFERENCES users (id),
  heir_id TEXT NOT NULL REFERENCES users (id)
) WITHOUT ROWID;
