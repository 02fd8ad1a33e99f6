SELECT solve_time_ms, iif(
  occasion ->> 'kind' IN ('ghosts', 'bot')
    OR (occasion IS NULL AND EXISTS (SELECT 1 FROM match_players WHERE match_id = latest.match_id AND seat = 2)),
  result, NULL
) AS outcome
FROM (SELECT * FROM match_players INDEXED BY history WHERE user_id = ?1 ORDER BY ended_at DESC LIMIT ?3) AS latest
CROSS JOIN matches ON matches.id = latest.match_id
WHERE latest.game = ?2 AND occasion ->> 'kind' IS NOT 'continued'
ORDER BY ended_at DESC
