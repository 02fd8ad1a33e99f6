//! Published packs of match-3 levels.

use match3_online::server::packs::PublishedLevel;
use protocol::{OwnPack, UserId};
use room::time::{Millis, iso8601};
use serde::Deserialize;
use serde_json::json;

use super::{Db, admin_log::NewEntry};
use crate::failure::Fallible;

const EARLIER_VERSIONS_KEPT: u32 = 100;
const REMOVE: &str = "DELETE FROM packs WHERE id = ?1";

const FORGET_OLDEST_VERSIONS: &str = "
    DELETE FROM level_versions WHERE pack_id = ?1 AND version IN
      (SELECT version FROM level_versions WHERE pack_id = ?1 AND instr(?2, json_quote(version)) = 0
       ORDER BY first_played_at DESC LIMIT -1 OFFSET ?3)";

pub struct StoredPack {
    pub id: String,
    /// `None` for the built-in levels.
    pub designer_id: Option<UserId>,
    pub title: String,
    pub levels: Vec<PublishedLevel>,
}

impl Db {
    pub async fn add_pack(&self, pack: &StoredPack, now: Millis) -> Fallible<()> {
        let sql = "INSERT INTO packs (id, designer_id, title, level_count, updated_at, levels) VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
        self.run(sql, json!([pack.id, pack.designer_id, pack.title, pack.levels.len(), now, pack.levels]))
            .await
    }

    pub async fn update_pack(&self, pack: &StoredPack, now: Millis) -> Fallible<()> {
        let sql = "UPDATE packs SET title = ?2, level_count = ?3, updated_at = ?4, levels = ?5 WHERE id = ?1";
        let versions: Vec<&String> = pack.levels.iter().map(|level| &level.version).collect();
        self.atomically([
            (sql, json!([pack.id, pack.title, pack.levels.len(), now, pack.levels])),
            (FORGET_OLDEST_VERSIONS, json!([pack.id, versions, EARLIER_VERSIONS_KEPT])),
        ])
        .await
    }

    /// Its figures, games and stars go with it.
    pub async fn withdraw_pack(&self, id: &str) -> Fallible<()> {
        self.run(REMOVE, json!([id])).await
    }

    pub async fn remove_pack(&self, id: &str, entry: NewEntry<'_>) -> Fallible<()> {
        self.logged(entry, [(REMOVE, json!([id]))]).await
    }

    pub async fn pack(&self, id: &str) -> Fallible<Option<StoredPack>> {
        #[derive(Deserialize)]
        struct Row {
            designer_id: UserId,
            title: String,
            levels: String,
        }
        let sql = "SELECT designer_id, title, levels FROM packs WHERE id = ?1";
        let Some(Row { designer_id, title, levels }) = self.first(sql, json!([id])).await? else {
            return Ok(None);
        };
        Ok(Some(StoredPack {
            id: id.to_owned(),
            designer_id: Some(designer_id),
            title,
            levels: serde_json::from_str(&levels)?,
        }))
    }

    /// The latest changed first.
    pub async fn packs_of(&self, designer_id: &UserId) -> Fallible<Vec<OwnPack>> {
        #[derive(Deserialize)]
        struct Row {
            id: String,
            title: String,
            level_count: u32,
            updated_at: Millis,
        }
        let sql = "SELECT id, title, level_count, updated_at FROM packs WHERE designer_id = ?1 ORDER BY updated_at DESC";
        let rows: Vec<Row> = self.all(sql, json!([designer_id])).await?;
        let entry = |Row { id, title, level_count, updated_at }: Row| OwnPack {
            id,
            title,
            level_count,
            updated_at: iso8601(updated_at),
        };
        Ok(rows.into_iter().map(entry).collect())
    }
}
