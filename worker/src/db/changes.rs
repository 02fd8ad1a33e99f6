//! Changes to accounts that their users' objects have yet to hear of. Each is written together with the change
//! itself, so none can be lost.

use protocol::UserId;
use room::time::Millis;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Db;
use crate::failure::Fallible;

const NOTE_CHANGE: &str = "
    INSERT INTO account_changes (user_id, changed_at, ends_sessions) VALUES (?1, ?2, ?3)
    ON CONFLICT (user_id) DO UPDATE SET changed_at = max(changed_at + 1, ?2), ends_sessions = ends_sessions OR ?3";

#[derive(Deserialize)]
pub struct AccountChange {
    pub user_id: UserId,
    changed_at: Millis,
    ends_sessions: u8,
}

impl AccountChange {
    pub fn ends_sessions(&self) -> bool {
        self.ends_sessions != 0
    }
}

pub(super) fn note_new_name(user_id: &UserId, now: Millis) -> (&'static str, Value) {
    (NOTE_CHANGE, json!([user_id, now, false]))
}

pub(super) fn note_ended_sessions(user_id: &UserId, now: Millis) -> (&'static str, Value) {
    (NOTE_CHANGE, json!([user_id, now, true]))
}

impl Db {
    pub async fn account_change(&self, user_id: &UserId) -> Fallible<Option<AccountChange>> {
        self.first("SELECT * FROM account_changes WHERE user_id = ?1", json!([user_id])).await
    }

    /// Latest first, so that one which keeps failing cannot hold up a new one.
    pub async fn account_changes(&self, limit: u32) -> Fallible<Vec<AccountChange>> {
        let sql = "SELECT * FROM account_changes WHERE changed_at > 0 ORDER BY changed_at DESC LIMIT ?1";
        self.all(sql, json!([limit])).await
    }

    /// Leaves it if the account has changed again since it was read.
    pub async fn remove_account_change(&self, change: &AccountChange) -> Fallible<()> {
        let sql = "DELETE FROM account_changes WHERE user_id = ?1 AND changed_at = ?2";
        self.run(sql, json!([change.user_id, change.changed_at])).await
    }
}
