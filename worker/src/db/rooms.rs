//! The index of live rooms, and of who sits where.

use protocol::UserId;
use room::time::Millis;
use serde::Deserialize;
use serde_json::json;

use super::{Db, ghosts::note_seen};
use crate::failure::Fallible;

const ADD_ROOM: &str = "INSERT OR IGNORE INTO rooms (id, active_at) VALUES (?1, ?2)";
const ADD_MEMBER: &str =
    "INSERT OR IGNORE INTO room_members (room_id, user_id, joined_at) VALUES (?1, ?2, ?3)";

#[derive(Deserialize)]
pub struct FoundRoom {
    pub id: String,
    /// Set if the user asked about has a seat there.
    pub joined_at: Option<Millis>,
}

impl Db {
    pub async fn add_unlisted_room(&self, id: &str, now: Millis) -> Fallible<()> {
        self.run(ADD_ROOM, json!([id, now])).await
    }

    /// [`Db::record_match`] takes the player off it again. The puzzle counts as seen even if it is never finished.
    pub async fn add_solo_room(
        &self,
        id: &str,
        player_id: &UserId,
        puzzle_identity: Option<&str>,
        now: Millis,
    ) -> Fallible<()> {
        let sql = "INSERT OR IGNORE INTO rooms (id, active_at, solo_player_id) VALUES (?1, ?2, ?3)";
        let seen = puzzle_identity.map(|identity| note_seen(player_id, identity));
        self.atomically([(sql, json!([id, now, player_id]))].into_iter().chain(seen)).await
    }

    /// The rooms of the user's unfinished solo matches, latest first.
    pub async fn solo_rooms_of(&self, user_id: &UserId, limit: u32) -> Fallible<Vec<FoundRoom>> {
        let sql = "SELECT id FROM rooms WHERE solo_player_id = ?1 ORDER BY active_at DESC LIMIT ?2";
        self.all(sql, json!([user_id, limit])).await
    }

    pub async fn has_room(&self, id: &str) -> Fallible<bool> {
        let found: Option<FoundRoom> = self.first("SELECT id FROM rooms WHERE id = ?1", json!([id])).await?;
        Ok(found.is_some())
    }

    /// Indexes a new lobby, with the people who are seated in it.
    pub async fn add_lobby(&self, id: &str, code: &str, members: &[&UserId], now: Millis) -> Fallible<()> {
        let sql = "INSERT INTO rooms (id, code, active_at) VALUES (?1, ?2, ?3)";
        let mut statements = vec![(sql, json!([id, code, now]))];
        for user_id in members {
            statements.push((ADD_MEMBER, json!([id, user_id, now])));
        }
        self.atomically(statements).await
    }

    pub async fn find_lobby(&self, code: &str, user_id: Option<&UserId>) -> Fallible<Option<FoundRoom>> {
        let sql = "SELECT id, joined_at FROM rooms LEFT JOIN room_members ON room_id = id AND user_id = ?2 WHERE code = ?1";
        self.first(sql, json!([code.to_ascii_uppercase(), user_id])).await
    }

    pub async fn add_member(&self, room_id: &str, user_id: &UserId, now: Millis) -> Fallible<()> {
        self.run(ADD_MEMBER, json!([room_id, user_id, now])).await
    }

    pub async fn remove_member(&self, room_id: &str, user_id: &UserId) -> Fallible<()> {
        self.run("DELETE FROM room_members WHERE room_id = ?1 AND user_id = ?2", json!([room_id, user_id]))
            .await
    }

    pub async fn remove_memberships(&self, user_id: &UserId) -> Fallible<()> {
        self.run("DELETE FROM room_members WHERE user_id = ?1", json!([user_id])).await
    }

    /// Latest first.
    pub async fn rooms_of(&self, user_id: &UserId, limit: u32) -> Fallible<Vec<FoundRoom>> {
        let sql = "SELECT room_id AS id, joined_at FROM room_members WHERE user_id = ?1 ORDER BY joined_at DESC LIMIT ?2";
        self.all(sql, json!([user_id, limit])).await
    }
}
