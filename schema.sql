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
  recovery_hash TEXT,
  is_admin INTEGER NOT NULL DEFAULT 0,
  lends_ghosts INTEGER NOT NULL DEFAULT 1,
  challengers TEXT NOT NULL DEFAULT 'anyone'
) WITHOUT ROWID;
CREATE UNIQUE INDEX users_by_email ON users (email_key) WHERE email_key IS NOT NULL;
CREATE INDEX guests_by_last_visit ON users (seen_at) WHERE kind = 'guest' AND status = 'active';
CREATE INDEX users_by_shown_name ON users (display_name COLLATE NOCASE) WHERE status != 'erased';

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

-- How many on a leaderboard have each `rating >> shift`: each rating, and each band of 32. A deep page skips by these.
CREATE TABLE rating_counts (
  game TEXT NOT NULL,
  shift INTEGER NOT NULL,
  bucket INTEGER NOT NULL,
  players INTEGER NOT NULL,
  PRIMARY KEY (game, shift, bucket)
) WITHOUT ROWID;

-- SQLite has no procedures, so the triggers below share this: inserting into the view changes both counts.
CREATE VIEW rating_count_changes AS SELECT '' AS game, 0 AS rating, 0 AS players;
CREATE TRIGGER change_rating_counts INSTEAD OF INSERT ON rating_count_changes BEGIN
  INSERT INTO rating_counts (game, shift, bucket, players)
  VALUES (NEW.game, 0, NEW.rating, NEW.players), (NEW.game, 5, NEW.rating >> 5, NEW.players)
  ON CONFLICT (game, shift, bucket) DO UPDATE SET players = players + excluded.players;
END;

CREATE TRIGGER count_new_rating AFTER INSERT ON ratings
WHEN NEW.ranked_matches > 0 AND (SELECT status FROM users WHERE id = NEW.user_id) = 'active' BEGIN
  INSERT INTO rating_count_changes VALUES (NEW.game, NEW.rating, 1);
END;
CREATE TRIGGER count_changed_rating AFTER UPDATE ON ratings
WHEN (NEW.rating, NEW.ranked_matches) != (OLD.rating, OLD.ranked_matches)
  AND (SELECT status FROM users WHERE id = NEW.user_id) = 'active' BEGIN
  INSERT INTO rating_count_changes SELECT OLD.game, OLD.rating, -1 WHERE OLD.ranked_matches > 0;
  INSERT INTO rating_count_changes SELECT NEW.game, NEW.rating, 1 WHERE NEW.ranked_matches > 0;
END;
CREATE TRIGGER count_deleted_rating AFTER DELETE ON ratings
WHEN OLD.ranked_matches > 0 AND (SELECT status FROM users WHERE id = OLD.user_id) = 'active' BEGIN
  INSERT INTO rating_count_changes VALUES (OLD.game, OLD.rating, -1);
END;
CREATE TRIGGER count_changed_status AFTER UPDATE OF status ON users
WHEN (NEW.status = 'active') != (OLD.status = 'active') BEGIN
  INSERT INTO rating_count_changes
  SELECT game, rating, iif(NEW.status = 'active', 1, -1) FROM ratings WHERE user_id = NEW.id AND ranked_matches > 0;
END;

CREATE TABLE puzzles (
  id TEXT PRIMARY KEY,
  difficulty TEXT NOT NULL,
  givens TEXT NOT NULL,
  solution TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  -- Any other may have been brought, so no stranger is given it.
  is_generated INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

CREATE TABLE matches (
  id TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  mode TEXT NOT NULL,
  reason TEXT NOT NULL,
  difficulty TEXT,
  cells_given INTEGER,
  -- The whole match as versioned JSON, from which its replay is served.
  record TEXT NOT NULL,
  -- JSON, as the API has it.
  occasion TEXT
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
  is_void INTEGER NOT NULL DEFAULT 0,
  -- The user's first match is 1, so that a page of their history is found at any depth without counting.
  number INTEGER,
  PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
CREATE INDEX history ON match_players (user_id, ended_at);
CREATE INDEX rating_history ON match_players (user_id, game, ended_at) WHERE elo_after IS NOT NULL;
CREATE INDEX early_exits ON match_players (user_id, ended_at) WHERE left_early = 1;
CREATE INDEX history_by_number ON match_players (user_id, number) WHERE number IS NOT NULL;

-- A result that arrives late takes its place among the others.
CREATE TRIGGER number_new_match AFTER INSERT ON match_players BEGIN
  UPDATE match_players SET number = number + 1 WHERE user_id = NEW.user_id AND ended_at > NEW.ended_at;
  UPDATE match_players SET number = coalesce(
    (SELECT min(+number) - 1 FROM match_players WHERE user_id = NEW.user_id AND ended_at > NEW.ended_at),
    (SELECT max(number) + 1 FROM match_players WHERE user_id = NEW.user_id AND number IS NOT NULL),
    1
  ) WHERE match_id = NEW.match_id AND seat = NEW.seat;
END;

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

-- A day is a count of days since 1970, in UTC. The setup is JSON, as a replay has it.
CREATE TABLE daily_deals (
  day INTEGER NOT NULL,
  game TEXT NOT NULL,
  setup TEXT NOT NULL,
  bot_seed INTEGER NOT NULL,
  PRIMARY KEY (day, game)
) WITHOUT ROWID;

CREATE TABLE daily_attempts (
  day INTEGER NOT NULL,
  game TEXT NOT NULL,
  user_id TEXT NOT NULL REFERENCES users (id),
  match_id TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  finished INTEGER NOT NULL DEFAULT 0,
  -- Less is better, so a margin is stored negated. Null unless the attempt was seen through.
  ranked_score INTEGER,
  solve_time_ms INTEGER,
  mistakes INTEGER,
  -- The solve was too fast for a person, and the owner has not cleared it.
  is_withheld INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (day, game, user_id)
) WITHOUT ROWID;
CREATE INDEX daily_table ON daily_attempts (day, game, ranked_score) WHERE ranked_score IS NOT NULL AND is_withheld = 0;
CREATE INDEX daily_attempts_by_user ON daily_attempts (user_id, day);

-- Dailies that were seen through after their day, which count for nothing but the calendar.
CREATE TABLE late_dailies (
  user_id TEXT NOT NULL REFERENCES users (id),
  game TEXT NOT NULL,
  day INTEGER NOT NULL,
  PRIMARY KEY (user_id, game, day)
) WITHOUT ROWID;

-- The solves that may be offered to strangers as ghosts, by pace. A puzzle is a fingerprint.
CREATE TABLE ghost_runs (
  game TEXT NOT NULL,
  solve_time_ms INTEGER NOT NULL,
  match_id TEXT NOT NULL REFERENCES matches (id),
  seat INTEGER NOT NULL,
  puzzle TEXT NOT NULL,
  -- The level of player whom the puzzle suits, from 0.
  suits INTEGER NOT NULL,
  sealed_until INTEGER NOT NULL,
  PRIMARY KEY (game, solve_time_ms, match_id, seat)
) WITHOUT ROWID;

-- What can change after a solve is recorded is judged when a ghost is picked.
CREATE VIEW lent_solves AS
  SELECT match_id, seat FROM match_players AS player CROSS JOIN users ON users.id = player.user_id
  WHERE solve_time_ms IS NOT NULL AND is_void = 0 AND status = 'active' AND kind != 'bot' AND lends_ghosts = 1
    AND NOT EXISTS (SELECT 1 FROM reports WHERE reports.match_id = player.match_id AND subject_id = player.user_id);

CREATE TABLE seen_puzzles (
  user_id TEXT NOT NULL REFERENCES users (id),
  puzzle TEXT NOT NULL,
  PRIMARY KEY (user_id, puzzle)
) WITHOUT ROWID;

-- A row for each person whose ghost was raced. The racer has the match's first seat.
CREATE TABLE ghost_races (
  ghost_of TEXT NOT NULL,
  ended_at INTEGER NOT NULL,
  match_id TEXT NOT NULL REFERENCES matches (id),
  ghost_id TEXT NOT NULL REFERENCES users (id),
  ghost_place INTEGER NOT NULL,
  ghost_time_ms INTEGER,
  PRIMARY KEY (ghost_of, ended_at, match_id, ghost_id)
) WITHOUT ROWID;
CREATE INDEX ghost_races_by_ghost ON ghost_races (ghost_id, ended_at);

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

-- It has no row until the owner first changes a setting.
CREATE TABLE site (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  name TEXT NOT NULL,
  notice TEXT NOT NULL,
  registration_open INTEGER NOT NULL
);

-- Open reports. The server's own timing marks have no reporter.
CREATE TABLE reports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  created_at INTEGER NOT NULL,
  reason TEXT NOT NULL,
  subject_id TEXT NOT NULL REFERENCES users (id),
  reporter_id TEXT REFERENCES users (id),
  match_id TEXT REFERENCES matches (id),
  note TEXT NOT NULL DEFAULT '',
  solve_time_ms INTEGER,
  moves INTEGER
);
CREATE UNIQUE INDEX reports_by_reporter ON reports (reporter_id, subject_id, reason) WHERE reporter_id IS NOT NULL;
CREATE INDEX reports_by_match ON reports (match_id) WHERE match_id IS NOT NULL;

-- It holds ids and no names, so that deleting an account erases it here too. An order has no actor.
CREATE TABLE admin_log (
  id INTEGER PRIMARY KEY,
  created_at INTEGER NOT NULL,
  actor_id TEXT REFERENCES users (id),
  action TEXT NOT NULL,
  subject_id TEXT REFERENCES users (id),
  target TEXT
);

-- Actions that `./dev admin` has asked for. Being able to write here is what proves the owner.
CREATE TABLE admin_orders (
  secret_hash TEXT PRIMARY KEY,
  action TEXT NOT NULL,
  created_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX admin_orders_by_time ON admin_orders (created_at);

-- Someone counts as a player under the game of their first match of the day.
CREATE TABLE daily_activity (
  day INTEGER NOT NULL,
  game TEXT NOT NULL,
  matches INTEGER NOT NULL,
  players INTEGER NOT NULL,
  PRIMARY KEY (day, game)
) WITHOUT ROWID;

-- While a tournament runs, its object has it. This is how it is found.
CREATE TABLE tournaments (
  code TEXT PRIMARY KEY,
  organiser_id TEXT NOT NULL REFERENCES users (id),
  name TEXT NOT NULL,
  created_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id, created_at);

-- A finished tournament, as JSON.
CREATE TABLE tournament_archives (
  code TEXT PRIMARY KEY REFERENCES tournaments (code),
  archive TEXT NOT NULL
);

-- How a user stands to another.
CREATE TABLE relations (
  user_id TEXT NOT NULL REFERENCES users (id),
  other_id TEXT NOT NULL REFERENCES users (id),
  relation TEXT NOT NULL CHECK (relation IN ('following', 'blocked')),
  PRIMARY KEY (user_id, other_id)
) WITHOUT ROWID;
CREATE INDEX relations_by_other ON relations (other_id, relation);

-- A row lasts until its match is over, or until it expires. It is `setting` while its sender plays the ghost.
CREATE TABLE challenges (
  id TEXT PRIMARY KEY,
  from_id TEXT NOT NULL REFERENCES users (id),
  to_id TEXT NOT NULL REFERENCES users (id),
  stage TEXT NOT NULL CHECK (stage IN ('setting', 'open', 'taken')),
  -- JSON.
  terms TEXT NOT NULL,
  ghost_of TEXT,
  expires_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX challenges_by_sender ON challenges (from_id, expires_at);
CREATE INDEX challenges_by_recipient ON challenges (to_id, expires_at);
CREATE INDEX challenges_by_expiry ON challenges (expires_at);

-- A ban or a deletion takes a challenge out of this view.
CREATE VIEW valid_challenges AS
SELECT challenges.*, json_array(
  json_object('id', sender.id, 'username', sender.username, 'display_name', sender.display_name, 'kind', sender.kind),
  json_object('id', recipient.id, 'username', recipient.username, 'display_name', recipient.display_name, 'kind', recipient.kind)
) AS people
FROM challenges CROSS JOIN users AS sender ON sender.id = from_id CROSS JOIN users AS recipient ON recipient.id = to_id
WHERE sender.status = 'active' AND recipient.status = 'active';

-- The bot accounts' own ratings. The built-in bots have no rows, since theirs are fixed.
CREATE TABLE bot_ratings (
  user_id TEXT NOT NULL REFERENCES users (id),
  game TEXT NOT NULL,
  rating INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  played_at INTEGER NOT NULL,
  PRIMARY KEY (user_id, game)
) WITHOUT ROWID;
CREATE INDEX ladder ON bot_ratings (game, rating DESC, user_id);

-- The games that each bot account has offered to play. Its own object knows whether it is there now.
CREATE TABLE bot_games (
  user_id TEXT NOT NULL REFERENCES users (id),
  game TEXT NOT NULL,
  online_at INTEGER NOT NULL,
  PRIMARY KEY (user_id, game)
) WITHOUT ROWID;
CREATE INDEX bots_by_game ON bot_games (game, online_at);

-- `levels` is JSON. The built-in levels are a pack without a row.
CREATE TABLE packs (
  id TEXT PRIMARY KEY,
  designer_id TEXT NOT NULL REFERENCES users (id),
  title TEXT NOT NULL,
  level_count INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  levels TEXT NOT NULL
);
CREATE INDEX packs_by_designer ON packs (designer_id, updated_at);

-- Sums over the counted plays of each version of a level, from its first play on. The last two are JSON lists.
CREATE TABLE level_versions (
  pack_id TEXT NOT NULL,
  version TEXT NOT NULL,
  text TEXT NOT NULL,
  first_played_at INTEGER NOT NULL,
  plays INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  given_up INTEGER NOT NULL,
  moves_left INTEGER NOT NULL,
  players INTEGER NOT NULL,
  winners INTEGER NOT NULL,
  standing TEXT NOT NULL,
  missing TEXT NOT NULL,
  PRIMARY KEY (pack_id, version)
) WITHOUT ROWID;
CREATE INDEX level_versions_by_age ON level_versions (pack_id, first_played_at);

-- A version's latest 100 plays, as JSON that names nobody.
CREATE TABLE level_games (
  pack_id TEXT NOT NULL,
  version TEXT NOT NULL,
  number INTEGER NOT NULL,
  game TEXT NOT NULL,
  PRIMARY KEY (pack_id, version, number),
  FOREIGN KEY (pack_id, version) REFERENCES level_versions (pack_id, version) ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TRIGGER forget_old_games AFTER INSERT ON level_games BEGIN
  DELETE FROM level_games WHERE pack_id = new.pack_id AND version = new.version AND number <= new.number - 100;
END;

-- Who has played a version, with their most stars.
CREATE TABLE level_players (
  pack_id TEXT NOT NULL,
  user_id TEXT NOT NULL REFERENCES users (id),
  version TEXT NOT NULL,
  stars INTEGER NOT NULL,
  PRIMARY KEY (pack_id, user_id, version)
) WITHOUT ROWID;
CREATE INDEX level_players_by_user ON level_players (user_id);

CREATE TRIGGER forget_pack AFTER DELETE ON packs BEGIN
  DELETE FROM level_versions WHERE pack_id = old.id;
  DELETE FROM level_players WHERE pack_id = old.id;
END;
