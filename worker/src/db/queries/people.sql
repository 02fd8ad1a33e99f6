-- ?1 is a username, and ?2 lists beginnings of a shown name. The built-in bots have never been seen.
SELECT users.*, (
  SELECT json_group_array(code) FROM (
    SELECT code FROM room_members CROSS JOIN rooms ON rooms.id = room_id
    WHERE user_id = users.id ORDER BY joined_at DESC LIMIT 5
  )
) AS rooms
FROM users
WHERE id IN (
  SELECT id FROM users WHERE username = ?1 AND status != 'erased' AND seen_at > 0
  UNION ALL
  SELECT named.id FROM json_each(?2) CROSS JOIN users AS named
  WHERE display_name COLLATE NOCASE BETWEEN value AND value || char(1114111) AND status != 'erased' AND seen_at > 0
  LIMIT ?3
)
