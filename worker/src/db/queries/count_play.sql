-- Adds a play to the sums of its level's version, unless the pack is gone or is the player's own. It runs before the
-- play is noted in `level_players`, so that it can tell a first play and a first win.
INSERT INTO level_versions
  (pack_id, version, text, first_played_at, plays, wins, given_up, moves_left, players, winners, standing, missing)
SELECT ?1, ?2, ?5, ?6, 1, ?7, ?8, ?9, best IS NULL, ?7 AND coalesce(best, 0) = 0, ?10, ?11
FROM (SELECT (SELECT stars FROM level_players WHERE pack_id = ?1 AND user_id = ?3 AND version = ?2) AS best)
WHERE ?4 OR EXISTS (SELECT 1 FROM packs WHERE id = ?1 AND designer_id != ?3)
ON CONFLICT (pack_id, version) DO UPDATE SET
  text = ?5, plays = plays + 1, wins = wins + ?7, given_up = given_up + ?8, moves_left = moves_left + ?9,
  players = players + excluded.players, winners = winners + excluded.winners,
  standing = iif(?7 OR ?8, standing, (SELECT json_group_array(value + (?10 ->> key)) FROM json_each(standing))),
  missing = iif(?7 OR ?8, missing, (SELECT json_group_array(value + (?11 ->> key)) FROM json_each(missing)))
