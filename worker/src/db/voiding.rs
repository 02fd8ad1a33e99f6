//! Taking back what a recorded match changed.

use room::ArchivedMatch;
use serde_json::json;

use super::{Db, admin_log::NewEntry};
use crate::failure::Fallible;

/// The change is taken from whatever is stored, so that later matches keep theirs.
const UNDO_STANDINGS: &str = "
    UPDATE ratings
    SET rating = rating - coalesce(elo_after - elo_before, 0), ranked_matches = ranked_matches - (elo_after IS NOT NULL),
        wins = wins - (result = 'win'), losses = losses - (result = 'loss'), draws = draws - (result = 'draw')
    FROM match_players
    WHERE match_id = ?1 AND is_void = 0 AND ratings.user_id = match_players.user_id AND ratings.game = match_players.game";

const VOID_PLAYERS: &str = "
    UPDATE match_players SET is_void = 1, elo_before = NULL, elo_after = NULL, left_early = 0 WHERE match_id = ?1";

const CLOSE_TIMING_MARKS: &str = "DELETE FROM reports WHERE match_id = ?1 AND reason = 'timing'";

/// The attempt stays used.
const VOID_DAILY: &str = "
    UPDATE daily_attempts SET ranked_score = NULL, solve_time_ms = NULL, is_withheld = 0
    WHERE day = ?1 AND game = ?3 AND match_id = ?2 AND user_id IN (SELECT user_id FROM match_players WHERE match_id = ?2)";

impl Db {
    /// Doing it twice takes nothing back twice.
    pub async fn void_match(&self, mut archive: ArchivedMatch, entry: NewEntry<'_>) -> Fallible<()> {
        archive.void();
        let id = &archive.result.match_id;
        let mut change = Vec::from_iter(archive.is_between_people().then(|| (UNDO_STANDINGS, json!([id]))));
        change.extend([VOID_PLAYERS, CLOSE_TIMING_MARKS].map(|sql| (sql, json!([id]))));
        change.extend(archive.daily_day().map(|day| (VOID_DAILY, json!([day, id, archive.setup.game]))));
        change.push((
            "UPDATE matches SET record = ?2 WHERE id = ?1",
            json!([id, serde_json::to_string(&archive)?]),
        ));
        self.logged(entry, change).await
    }
}
