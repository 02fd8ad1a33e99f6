WITH near AS (
  SELECT * FROM (SELECT * FROM ghost_runs WHERE game = ?1 AND solve_time_ms BETWEEN ?4 AND ?5 ORDER BY solve_time_ms LIMIT ?8)
  UNION ALL
  SELECT * FROM (SELECT * FROM ghost_runs WHERE game = ?1 AND solve_time_ms BETWEEN ?3 AND ?4 ORDER BY solve_time_ms DESC LIMIT ?8)
)
SELECT match_id FROM near
WHERE suits <= ?6 + 1 AND sealed_until <= ?7
  AND NOT EXISTS (SELECT 1 FROM seen_puzzles WHERE user_id = ?2 AND puzzle = near.puzzle)
  AND EXISTS (SELECT 1 FROM lent_solves WHERE match_id = near.match_id AND seat = near.seat)
ORDER BY abs(suits - ?6), abs(solve_time_ms - ?4)
LIMIT 1
