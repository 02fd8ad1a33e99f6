-- The matches that the guest ?1 has just handed over have no number. All of them ended after the guest was made.
WITH heir AS (
  SELECT heir_id AS id, created_at AS since FROM heirs JOIN users ON users.id = guest_id WHERE guest_id = ?1
), later AS MATERIALIZED (
  SELECT match_id, seat, number, row_number() OVER (ORDER BY ended_at) AS position
  FROM match_players
  WHERE user_id = (SELECT id FROM heir) AND ended_at >= (SELECT since FROM heir)
), earlier AS MATERIALIZED (
  SELECT coalesce(
    (SELECT min(number) - 1 FROM later),
    (SELECT max(number) FROM match_players WHERE user_id = (SELECT id FROM heir) AND number IS NOT NULL),
    0
  ) AS count
)
UPDATE match_players SET number = earlier.count + position
FROM later, earlier
WHERE (match_players.match_id, match_players.seat) = (later.match_id, later.seat)
  AND later.number IS NOT earlier.count + position
