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
