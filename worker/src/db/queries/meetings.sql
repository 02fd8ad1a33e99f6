-- Each time that ?1 met one of the users in ?2, among their latest ?3 matches, with both places. The first game of a
-- pair is left out. A challenge by ghost is one meeting, whichever of the two was the ghost.
WITH latest AS MATERIALIZED (
  SELECT match_id, seat, place, is_void FROM match_players INDEXED BY history WHERE user_id = ?1 ORDER BY ended_at DESC LIMIT ?3)
SELECT other.user_id AS rival_id, latest.place AS own_place, other.place AS rival_place
FROM latest CROSS JOIN match_players AS other ON other.match_id = latest.match_id AND other.seat != latest.seat
  CROSS JOIN matches ON matches.id = latest.match_id
WHERE +other.user_id IN (SELECT value FROM json_each(?2)) AND latest.is_void = 0 AND record ->> '$.result.next_match_id' IS NULL
UNION ALL
SELECT iif(racer.user_id = ?1, ghost_id, racer.user_id),
  iif(racer.user_id = ?1, racer.place, ghost_place), iif(racer.user_id = ?1, ghost_place, racer.place)
FROM latest CROSS JOIN matches AS seen ON seen.id = latest.match_id
  CROSS JOIN ghost_races AS race ON race.ghost_of = coalesce(seen.occasion ->> 'of', seen.id)
  CROSS JOIN match_players AS racer ON racer.match_id = race.match_id AND racer.seat = 1
  CROSS JOIN matches AS raced ON raced.id = race.match_id
WHERE seen.occasion IS NOT NULL AND seen.record ->> '$.arranger.challenge' = raced.record ->> '$.arranger.challenge'
  AND racer.is_void = 0
