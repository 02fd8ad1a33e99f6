//! The log of what admins did. An entry is written together with its change, so neither can be without the other.

use protocol::{CONSOLE_PAGE_SIZE, LogEntry, LoggedAction, UserId};
use room::time::{Millis, iso8601};
use serde::Deserialize;
use serde_json::json;

use super::{Db, Statement, people::user_among};
use crate::failure::Fallible;

pub struct NewEntry<'a> {
    /// `None` for `./dev admin`.
    pub actor_id: Option<&'a UserId>,
    pub action: LoggedAction,
    pub subject_id: Option<&'a UserId>,
    pub target: Option<&'a str>,
    pub at: Millis,
}

impl Db {
    pub(super) async fn logged(
        &self,
        entry: NewEntry<'_>,
        change: impl IntoIterator<Item = Statement>,
    ) -> Fallible<()> {
        let sql = "INSERT INTO admin_log (created_at, actor_id, action, subject_id, target) VALUES (?1, ?2, ?3, ?4, ?5)";
        let row = json!([entry.at, entry.actor_id, entry.action, entry.subject_id, entry.target]);
        self.atomically(change.into_iter().chain([(sql, row)])).await
    }

    pub async fn admin_log(&self, before: u32) -> Fallible<Vec<LogEntry>> {
        #[derive(Deserialize)]
        struct Row {
            id: u32,
            created_at: Millis,
            actor_id: Option<UserId>,
            action: LoggedAction,
            subject_id: Option<UserId>,
            target: Option<String>,
        }
        let sql = "SELECT * FROM admin_log WHERE id < ?1 ORDER BY id DESC LIMIT ?2";
        let rows: Vec<Row> = self.all(sql, json!([before, CONSOLE_PAGE_SIZE])).await?;
        let users = self
            .present_users(rows.iter().flat_map(|row| [&row.actor_id, &row.subject_id]).flatten().collect())
            .await?;
        let entry = |row: Row| LogEntry {
            id: row.id,
            created_at: iso8601(row.created_at),
            actor: user_among(&users, row.actor_id.as_ref()),
            action: row.action,
            subject: user_among(&users, row.subject_id.as_ref()),
            target: row.target,
        };
        Ok(rows.into_iter().map(entry).collect())
    }
}
