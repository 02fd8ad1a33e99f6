//! The index of tournaments, and the archives of finished ones.

use protocol::{OwnTournament, UserId};
use room::time::{Millis, iso8601};
use serde::Deserialize;
use serde_json::json;

use super::Db;
use crate::failure::Fallible;

const LISTED: u32 = 30;
const BY_CODE: &str = "SELECT code, name, created_at, archives.code IS NOT NULL AS is_archived
    FROM tournaments LEFT JOIN tournament_archives AS archives USING (code) WHERE tournaments.code = ?1";
const BY_ORGANISER: &str = "SELECT code, name, created_at, archives.code IS NOT NULL AS is_archived
    FROM tournaments LEFT JOIN tournament_archives AS archives USING (code) WHERE organiser_id = ?1 ORDER BY created_at DESC LIMIT ?2";

#[derive(Deserialize)]
pub struct FoundTournament {
    pub code: String,
    name: String,
    created_at: Millis,
    is_archived: u8,
}

impl FoundTournament {
    pub fn is_running(&self) -> bool {
        self.is_archived == 0
    }
}

impl Db {
    pub async fn add_tournament(
        &self,
        code: &str,
        organiser_id: &UserId,
        name: &str,
        now: Millis,
    ) -> Fallible<()> {
        let sql = "INSERT INTO tournaments (code, organiser_id, name, created_at) VALUES (?1, ?2, ?3, ?4)";
        self.run(sql, json!([code, organiser_id, name, now])).await
    }

    pub async fn rename_tournament(&self, code: &str, name: &str) -> Fallible<()> {
        self.run("UPDATE tournaments SET name = ?2 WHERE code = ?1", json!([code, name])).await
    }

    pub async fn remove_tournament(&self, code: &str) -> Fallible<()> {
        self.run("DELETE FROM tournaments WHERE code = ?1", json!([code])).await
    }

    pub async fn find_tournament(&self, code: &str) -> Fallible<Option<FoundTournament>> {
        self.first(BY_CODE, json!([code.to_ascii_uppercase()])).await
    }

    /// Latest first.
    pub async fn tournaments_of(&self, organiser_id: &UserId) -> Fallible<Vec<OwnTournament>> {
        let rows: Vec<FoundTournament> = self.all(BY_ORGANISER, json!([organiser_id, LISTED])).await?;
        let entry = |row: FoundTournament| OwnTournament {
            is_finished: !row.is_running(),
            created_at: iso8601(row.created_at),
            code: row.code,
            name: row.name,
        };
        Ok(rows.into_iter().map(entry).collect())
    }

    pub async fn archive_tournament(&self, code: &str, archive: &str) -> Fallible<()> {
        self.run(
            "INSERT OR REPLACE INTO tournament_archives (code, archive) VALUES (?1, ?2)",
            json!([code, archive]),
        )
        .await
    }

    pub async fn tournament_archive(&self, code: &str) -> Fallible<Option<String>> {
        #[derive(Deserialize)]
        struct Row {
            archive: String,
        }
        let row: Option<Row> =
            self.first("SELECT archive FROM tournament_archives WHERE code = ?1", json!([code])).await?;
        Ok(row.map(|row| row.archive))
    }
}
