//! Reading a finished match's record.

use room::ArchivedMatch;
use serde::Deserialize;
use serde_json::json;

use super::Db;
use crate::failure::Fallible;

impl Db {
    pub async fn archived_match(&self, id: &str) -> Fallible<Option<ArchivedMatch>> {
        #[derive(Deserialize)]
        struct Row {
            record: String,
        }
        let row: Option<Row> = self.first("SELECT record FROM matches WHERE id = ?1", json!([id])).await?;
        Ok(row.map(|row| serde_json::from_str(&row.record)).transpose()?)
    }
}
