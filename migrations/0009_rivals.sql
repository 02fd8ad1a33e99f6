ALTER TABLE users ADD COLUMN challengers TEXT NOT NULL DEFAULT 'anyone';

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
