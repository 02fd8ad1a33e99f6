//! The ratings that a recorded match left its players with.

use std::collections::BTreeMap;

use protocol::{MatchEnd, UserId};
use serde::Deserialize;
use serde_json::json;

use super::Db;
use crate::failure::Fallible;

impl Db {
    /// Empty if the match was not rated, or is not recorded yet.
    pub async fn ratings_after(&self, result: &MatchEnd) -> Fallible<BTreeMap<UserId, i32>> {
        #[derive(Deserialize)]
        struct Row {
            user_id: UserId,
            elo_after: i32,
        }
        if result.elo_deltas.is_empty() {
            return Ok(BTreeMap::new());
        }
        let sql =
            "SELECT user_id, elo_after FROM match_players WHERE match_id = ?1 AND elo_after IS NOT NULL";
        let rows: Vec<Row> = self.all(sql, json!([result.match_id])).await?;
        Ok(rows.into_iter().map(|row| (row.user_id, row.elo_after)).collect())
    }
}
