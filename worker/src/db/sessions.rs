//! Sessions and reset links, both found by their secret's fingerprint.

use protocol::UserId;
use room::time::Millis;
use serde::Deserialize;
use serde_json::json;

use super::{Db, changes::note_ended_sessions, users::Account};
use crate::failure::Fallible;

/// Every room of a user holds the list of their ended sessions. Past this many, all their tokens end instead.
const MAX_ENDED_SESSIONS: u32 = 32;

impl Db {
    /// Adds none if the account's sessions have been ended since it was read.
    pub async fn add_session(&self, hash: &str, account: &Account, expires_at: Millis) -> Fallible<()> {
        let sql = "INSERT INTO sessions (token_hash, user_id, expires_at)
                   SELECT ?1, id, ?3 FROM users WHERE id = ?2 AND token_epoch = ?4";
        self.run(sql, json!([hash, account.id, expires_at, account.token_epoch])).await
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

    /// Its tokens are refused until `tokens_expire_at`.
    pub async fn end_session(
        &self,
        hash: &str,
        user_id: &UserId,
        now: Millis,
        tokens_expire_at: Millis,
    ) -> Fallible<()> {
        let end =
            "INSERT OR IGNORE INTO ended_sessions (token_hash, user_id, expires_at) VALUES (?1, ?2, ?3)";
        let end_all = "UPDATE users SET token_epoch = token_epoch + 1
                       WHERE id = ?1 AND (SELECT count(*) FROM ended_sessions WHERE user_id = ?1) > ?2";
        let clear_list = "DELETE FROM ended_sessions
                          WHERE user_id = ?1 AND (SELECT count(*) FROM ended_sessions WHERE user_id = ?1) > ?2";
        self.atomically([
            ("DELETE FROM sessions WHERE token_hash = ?1", json!([hash])),
            (end, json!([hash, user_id, tokens_expire_at])),
            (end_all, json!([user_id, MAX_ENDED_SESSIONS])),
            (clear_list, json!([user_id, MAX_ENDED_SESSIONS])),
            note_ended_sessions(user_id, now),
        ])
        .await
    }

    /// A user, with the fingerprints of their sessions that have signed out.
    pub async fn user_with_ended_sessions(&self, id: &UserId) -> Fallible<Option<(Account, Vec<String>)>> {
        #[derive(Deserialize)]
        struct Row {
            #[serde(flatten)]
            account: Account,
            /// A JSON array.
            ended: String,
        }
        let sql =
            "SELECT *, (SELECT json_group_array(token_hash) FROM ended_sessions WHERE user_id = ?1) AS ended
                   FROM users WHERE id = ?1";
        let Some(row) = self.first::<Row>(sql, json!([id])).await? else { return Ok(None) };
        Ok(Some((row.account, serde_json::from_str(&row.ended)?)))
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
