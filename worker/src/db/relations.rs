//! Whom each user follows or blocks, and how they have done against them.

use std::{
    cmp::Ordering,
    collections::{BTreeMap, BTreeSet},
};

use protocol::{Relation, Relations, User, UserId};
use serde::Deserialize;
use serde_json::json;

use super::Db;
use crate::failure::Fallible;

const MATCHES_IN_A_RECORD: u32 = 500;

#[derive(Clone, Copy, Default)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

#[derive(Deserialize)]
struct IdRow {
    id: UserId,
}

impl Db {
    /// Someone who has been erased is left out, and so takes up no place in a list.
    pub async fn relations(&self, user_id: &UserId) -> Fallible<Relations> {
        #[derive(Deserialize)]
        struct Row {
            #[serde(flatten)]
            user: User,
            relation: Relation,
        }
        let sql = "SELECT id, username, display_name, kind, relation FROM relations CROSS JOIN users ON id = other_id
                   WHERE user_id = ?1 AND status != 'erased'";
        let mut rows: Vec<Row> = self.all(sql, json!([user_id])).await?;
        rows.sort_by_key(|row| row.user.display_name.to_lowercase());
        let with = |relation| {
            rows.iter().filter(|row| row.relation == relation).map(|row| row.user.clone()).collect()
        };
        Ok(Relations { following: with(Relation::Following), blocked: with(Relation::Blocked) })
    }

    pub async fn relation(&self, user_id: &UserId, other_id: &UserId) -> Fallible<Relation> {
        #[derive(Deserialize)]
        struct Row {
            relation: Relation,
        }
        let sql = "SELECT relation FROM relations WHERE user_id = ?1 AND other_id = ?2";
        Ok(self
            .first::<Row>(sql, json!([user_id, other_id]))
            .await?
            .map_or(Relation::None, |row| row.relation))
    }

    pub async fn set_relation(
        &self,
        user_id: &UserId,
        other_id: &UserId,
        relation: Relation,
    ) -> Fallible<()> {
        if relation == Relation::None {
            return self
                .run("DELETE FROM relations WHERE user_id = ?1 AND other_id = ?2", json!([user_id, other_id]))
                .await;
        }
        self.run("INSERT OR REPLACE INTO relations VALUES (?1, ?2, ?3)", json!([user_id, other_id, relation]))
            .await
    }

    /// Those whom the user has blocked, and those who have blocked the user.
    pub async fn kept_apart_from(&self, user_id: &UserId) -> Fallible<BTreeSet<UserId>> {
        let sql = "SELECT other_id AS id FROM relations WHERE user_id = ?1 AND relation = 'blocked'
                   UNION ALL SELECT user_id FROM relations WHERE other_id = ?1 AND relation = 'blocked'";
        Ok(self.all::<IdRow>(sql, json!([user_id])).await?.into_iter().map(|row| row.id).collect())
    }

    pub async fn records_against(
        &self,
        user_id: &UserId,
        rivals: &[User],
    ) -> Fallible<BTreeMap<UserId, Record>> {
        #[derive(Deserialize)]
        struct Row {
            rival_id: UserId,
            own_place: u8,
            rival_place: u8,
        }
        let rival_ids: Vec<&UserId> = rivals.iter().map(|rival| &rival.id).collect();
        let parameters = json!([user_id, rival_ids, MATCHES_IN_A_RECORD]);
        let mut records = BTreeMap::<UserId, Record>::new();
        for row in self.all::<Row>(include_str!("queries/meetings.sql"), parameters).await? {
            let record = records.entry(row.rival_id).or_default();
            match row.own_place.cmp(&row.rival_place) {
                Ordering::Less => record.wins += 1,
                Ordering::Equal => record.draws += 1,
                Ordering::Greater => record.losses += 1,
            }
        }
        Ok(records)
    }
}
