-- CROSS JOIN makes SQLite walk the ratings index in order and stop at the limit. The caller numbers the rows.
SELECT 0 AS rank, username, display_name, rating AS elo_rating, wins, losses, draws
FROM ratings CROSS JOIN users ON id = user_id
WHERE game = ?1 AND ranked_matches > 0 AND rating <= ?4 AND status = 'active'
ORDER BY rating DESC, user_id
LIMIT ?2 OFFSET ?3
