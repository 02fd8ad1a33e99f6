ALTER TABLE users ADD COLUMN lends_ghosts INTEGER NOT NULL DEFAULT 1;
ALTER TABLE puzzles ADD COLUMN is_generated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN occasion TEXT;

-- A day is a count of days since 1970, in UTC. The setup is JSON, as a replay has it.
CREATE TABLE daily_deals (
  day INTEGER NOT NULL,
  game TEXT NOT NULL,
  setup TEXT NOT NULL,
  bot_seed INTEGER NOT NULL,
  PRIMARY KEY (day, game)
) WITHOUT ROWID;
INSERT INTO daily_deals (day, game, setup, bot_seed)
SELECT day, 'sudoku', json_object(
  'difficulty', difficulty, 'givens', givens, 'solution', solution,
  'time_limit_s', 3600, 'mistake_limit', 3, 'hints_allowed', json('false')
), 0 FROM daily_puzzles;
DROP TABLE daily_puzzles;

DROP INDEX daily_table;
ALTER TABLE daily_attempts RENAME TO sudoku_attempts;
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
INSERT INTO daily_attempts
SELECT day, 'sudoku', user_id, match_id, started_at, finished, solve_time_ms, solve_time_ms, mistakes, is_withheld
FROM sudoku_attempts;
DROP TABLE sudoku_attempts;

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
