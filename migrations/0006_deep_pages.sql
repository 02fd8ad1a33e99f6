ALTER TABLE match_players ADD COLUMN number INTEGER;
UPDATE match_players SET number = counted.number
FROM (
  SELECT match_id, seat, row_number() OVER (PARTITION BY user_id ORDER BY ended_at) AS number FROM match_players
) AS counted
WHERE (match_players.match_id, match_players.seat) = (counted.match_id, counted.seat);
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

INSERT INTO rating_count_changes
SELECT game, rating, count(*) FROM ratings JOIN users ON id = user_id
WHERE ranked_matches > 0 AND status = 'active' GROUP BY game, rating;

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
