SELECT own.*, mode, reason, occasion, difficulty, cells_given, (
  SELECT json_group_array(json_object('id', users.id, 'username', username, 'display_name', display_name, 'kind', kind))
  FROM match_players AS other CROSS JOIN users ON users.id = other.user_id
  WHERE other.match_id = own.match_id AND other.seat != own.seat
) AS opponents
FROM match_players AS own CROSS JOIN matches ON matches.id = own.match_id
WHERE own.user_id = ?1
  AND own.number <= (SELECT max(number) FROM match_players WHERE user_id = ?1 AND number IS NOT NULL) - ?3
ORDER BY own.number DESC
LIMIT ?2
