ALTER TABLE users ADD COLUMN recovery_hash TEXT;

ALTER TABLE match_players ADD COLUMN left_early INTEGER NOT NULL DEFAULT 0;
CREATE INDEX early_exits ON match_players (user_id, ended_at) WHERE left_early = 1;

ALTER TABLE rooms ADD COLUMN solo_player_id TEXT REFERENCES users (id);
CREATE INDEX rooms_by_solo_player ON rooms (solo_player_id, active_at) WHERE solo_player_id IS NOT NULL;
