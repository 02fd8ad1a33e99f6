//! Guests who have signed in to an account. That account is the guest's heir.

use protocol::UserId;
use room::time::Millis;
use serde_json::json;

use super::{
    Db,
    users::{Account, erasure},
};
use crate::failure::Fallible;

/// It fails if the guest has registered or been handed over since they were read.
const ADD_HEIR: &str = "
    INSERT INTO heirs (guest_id, heir_id)
    VALUES ((SELECT id FROM users WHERE id = ?1 AND kind = 'guest' AND status = 'active'), ?2)";

/// A guest plays no ranked matches, so the heir's rating stays as it is.
const ADD_STANDINGS: &str = "
    INSERT INTO ratings (user_id, game, rating, wins, losses, draws, ranked_matches)
    SELECT ?2, game, rating, wins, losses, draws, 0 FROM ratings WHERE user_id = ?1
    ON CONFLICT (user_id, game) DO UPDATE
    SET wins = wins + excluded.wins, losses = losses + excluded.losses, draws = draws + excluded.draws";

const ADD_SEATS: &str = "
    INSERT OR IGNORE INTO room_members (room_id, user_id, joined_at)
    SELECT room_id, ?2, joined_at FROM room_members WHERE user_id = ?1";

const MOVE_SOLO_MATCHES: &str = "UPDATE rooms SET solo_player_id = ?2 WHERE solo_player_id = ?1";

/// Where both have a row, such as an attempt at the same daily, the heir's stands.
const MOVE_SOLO_RECORDS: [&str; 5] = [
    "UPDATE OR IGNORE daily_attempts SET user_id = ?2 WHERE user_id = ?1",
    "UPDATE OR IGNORE late_dailies SET user_id = ?2 WHERE user_id = ?1",
    "UPDATE OR IGNORE seen_puzzles SET user_id = ?2 WHERE user_id = ?1",
    "UPDATE OR IGNORE ghost_races SET ghost_id = ?2 WHERE ghost_id = ?1",
    "UPDATE tournaments SET organiser_id = ?2 WHERE organiser_id = ?1",
];

const MOVE_PACKS: [&str; 2] = [
    "UPDATE packs SET designer_id = ?2 WHERE designer_id = ?1",
    "INSERT INTO level_players SELECT pack_id, ?2, version, stars FROM level_players WHERE user_id = ?1
     ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)",
];

/// A block of the guest holds for the heir. Nothing is moved that was between the two.
const MOVE_RIVALRIES: [&str; 4] = [
    "UPDATE OR IGNORE relations SET user_id = ?2 WHERE user_id = ?1 AND other_id != ?2",
    "INSERT INTO relations SELECT user_id, ?2, relation FROM relations WHERE other_id = ?1 AND user_id != ?2
     ON CONFLICT DO UPDATE SET relation = 'blocked' WHERE excluded.relation = 'blocked'",
    "UPDATE challenges SET from_id = ?2 WHERE from_id = ?1 AND to_id != ?2",
    "UPDATE challenges SET to_id = ?2 WHERE to_id = ?1 AND from_id != ?2",
];

/// A guest who kept their games from strangers has not changed their mind by signing in.
const KEEP_GHOSTS_BACK: &str = "
    UPDATE users SET lends_ghosts = 0 WHERE id = ?2 AND (SELECT lends_ghosts FROM users WHERE id = ?1) = 0";

/// These move the recorded matches of ?1 to their heir, if they have one. A match in which the two met stays with
/// the guest, since nobody can have two seats. The `+` has SQLite look at that match, not at all of the heir's.
pub(super) const MOVE_MATCHES: [&str; 3] = [
    "UPDATE matches SET record = replace(record, json_quote(guest_id), json_quote(heir_id))
     FROM heirs
     WHERE guest_id = ?1 AND instr(record, json_quote(heir_id)) = 0
       AND id IN (SELECT match_id FROM match_players WHERE user_id = guest_id)",
    "UPDATE match_players SET user_id = heir_id, number = NULL
     FROM heirs
     WHERE guest_id = ?1 AND user_id = guest_id AND NOT EXISTS
       (SELECT 1 FROM match_players AS other WHERE other.match_id = match_players.match_id AND +other.user_id = heir_id)",
    include_str!("queries/renumber_heirs_matches.sql"),
];

impl Db {
    /// Gives the heir all that the guest has, and erases the guest.
    pub async fn hand_over(&self, guest_id: &UserId, heir_id: &UserId, now: Millis) -> Fallible<()> {
        let both = json!([guest_id, heir_id]);
        let mut statements = Vec::from(
            [ADD_HEIR, ADD_STANDINGS, ADD_SEATS, MOVE_SOLO_MATCHES, KEEP_GHOSTS_BACK]
                .map(|sql| (sql, both.clone())),
        );
        statements.extend(MOVE_SOLO_RECORDS.map(|sql| (sql, both.clone())));
        statements.extend(MOVE_PACKS.map(|sql| (sql, both.clone())));
        statements.extend(MOVE_RIVALRIES.map(|sql| (sql, both.clone())));
        statements.extend(MOVE_MATCHES.map(|sql| (sql, json!([guest_id]))));
        statements.extend(erasure(guest_id, now));
        self.atomically(statements).await
    }

    pub async fn heir_of(&self, guest_id: &UserId) -> Fallible<Option<Account>> {
        let sql =
            "SELECT users.* FROM heirs JOIN users ON id = heir_id WHERE guest_id = ?1 AND status = 'active'";
        self.first(sql, json!([guest_id])).await
    }
}
