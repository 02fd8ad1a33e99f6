SELECT match_id, ended_at, elo_before, elo_after
FROM match_players INDEXED BY rating_history
WHERE user_id = ?1 AND game = ?2 AND elo_after IS NOT NULL
ORDER BY ended_at DESC
LIMIT ?3
