SELECT game, rating AS elo_rating, wins, losses, draws, ranked_matches
FROM ratings
WHERE user_id = ?1
