ALTER TABLE users ADD COLUMN is_admin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE match_players ADD COLUMN is_void INTEGER NOT NULL DEFAULT 0;

ALTER TABLE daily_attempts ADD COLUMN is_withheld INTEGER NOT NULL DEFAULT 0;
DROP INDEX daily_table;
CREATE INDEX daily_table ON daily_attempts (day, solve_time_ms) WHERE solve_time_ms IS NOT NULL AND is_withheld = 0;

CREATE INDEX users_by_shown_name ON users (display_name COLLATE NOCASE) WHERE status != 'erased';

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

INSERT INTO daily_activity (day, game, matches, players)
SELECT day, game, count(DISTINCT match_id), sum(is_first AND kind != 'bot')
FROM (
  SELECT ended_at / 86400000 AS day, game, match_id, user_id,
    row_number() OVER (PARTITION BY user_id, ended_at / 86400000 ORDER BY ended_at) = 1 AS is_first
  FROM match_players
) JOIN users ON id = user_id
GROUP BY day, game;
