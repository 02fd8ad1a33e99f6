//! What admins change about people and rooms.

use protocol::UserId;
use room::time::Millis;
use serde_json::json;

use super::{Db, admin_log::NewEntry, changes::note_new_name, users::revocations};
use crate::failure::Fallible;

impl Db {
    pub async fn ban(&self, id: &UserId, entry: NewEntry<'_>) -> Fallible<()> {
        let sql = "UPDATE users SET status = 'banned', token_epoch = token_epoch + 1 WHERE id = ?1 AND status != 'erased'";
        let change = [(sql, json!([id]))].into_iter().chain(revocations(id, entry.at));
        self.logged(entry, change).await
    }

    pub async fn unban(&self, id: &UserId, entry: NewEntry<'_>) -> Fallible<()> {
        let sql = "UPDATE users SET status = 'active' WHERE id = ?1 AND status = 'banned'";
        self.logged(entry, [(sql, json!([id]))]).await
    }

    pub async fn rename(
        &self,
        id: &UserId,
        username: &str,
        display_name: &str,
        entry: NewEntry<'_>,
    ) -> Fallible<()> {
        let sql = "UPDATE users SET username = ?2, display_name = ?3 WHERE id = ?1 AND status != 'erased'";
        let change = [(sql, json!([id, username, display_name])), note_new_name(id, entry.at)];
        self.logged(entry, change).await
    }

    pub async fn replace_reset_link(
        &self,
        id: &UserId,
        hash: &str,
        expires_at: Millis,
        entry: NewEntry<'_>,
    ) -> Fallible<()> {
        let add = "INSERT INTO password_resets (token_hash, user_id, expires_at) VALUES (?1, ?2, ?3)";
        let change = [
            ("DELETE FROM password_resets WHERE user_id = ?1", json!([id])),
            (add, json!([hash, id, expires_at])),
        ];
        self.logged(entry, change).await
    }

    pub async fn set_role(&self, id: &UserId, is_admin: bool, entry: NewEntry<'_>) -> Fallible<()> {
        let sql = "UPDATE users SET is_admin = ?2 WHERE id = ?1 AND status != 'erased'";
        self.logged(entry, [(sql, json!([id, is_admin]))]).await
    }

    pub async fn remove_room(&self, id: &str, entry: NewEntry<'_>) -> Fallible<()> {
        self.logged(entry, [("DELETE FROM rooms WHERE id = ?1", json!([id]))]).await
    }
}
