//! Sessions and reset links, both found by their secret's fingerprint.

use protocol::UserId;
use room::time::Millis;
use serde::Deserialize;
use serde_json::json;

use super::{Db, users::Account};
use crate::failure::Fallible;

impl Db {
    pub async fn add_session(&self, hash: &str, user_id: &UserId, expires_at: Millis) -> Fallible<()> {
        self.run(
            "INSERT INTO sessions (token_hash, user_id, expires_at) VALUES (?1, ?2, ?3)",
            json!([hash, user_id, expires_at]),
        )
        .await
    }

    /// A live session's user, and when it expires.
    pub async fn session(&self, hash: &str, now: Millis) -> Fallible<Option<(Account, Millis)>> {
        #[derive(Deserialize)]
        struct Row {
            #[serde(flatten)]
            account: Account,
            expires_at: Millis,
        }
        let sql = "SELECT users.*, expires_at FROM sessions JOIN users ON id = user_id
                   WHERE token_hash = ?1 AND expires_at > ?2 AND status = 'active'";
        Ok(self.first::<Row>(sql, json!([hash, now])).await?.map(|row| (row.account, row.expires_at)))
    }

    pub async fn extend_session(
        &self,
        hash: &str,
        user_id: &UserId,
        now: Millis,
        expires_at: Millis,
    ) -> Fallible<()> {
        self.atomically([
            ("UPDATE sessions SET expires_at = ?2 WHERE token_hash = ?1", json!([hash, expires_at])),
            ("UPDATE users SET seen_at = ?2 WHERE id = ?1", json!([user_id, now])),
        ])
        .await
    }

    pub async fn remove_session(&self, hash: &str) -> Fallible<()> {
        self.run("DELETE FROM sessions WHERE token_hash = ?1", json!([hash])).await
    }

    /// Uses up a reset link, and returns whose it was.
    pub async fn redeem_reset(&self, hash: &str, now: Millis) -> Fallible<Option<UserId>> {
        #[derive(Deserialize)]
        struct Row {
            user_id: UserId,
        }
        let sql = "DELETE FROM password_resets WHERE token_hash = ?1 AND expires_at > ?2 RETURNING user_id";
        Ok(self.first::<Row>(sql, json!([hash, now])).await?.map(|row| row.user_id))
    }
}
