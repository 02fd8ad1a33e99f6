//! The actions that `./dev admin` has left for the site. Taking one removes it, so it is carried out once at most.

use protocol::AdminAction;
use room::{input, time::Millis};
use serde::Deserialize;
use serde_json::json;

use super::Db;
use crate::failure::Fallible;

#[derive(Deserialize)]
struct Row {
    action: String,
}

impl Db {
    pub async fn take_order(&self, secret_hash: &str) -> Fallible<Option<AdminAction>> {
        let sql = "DELETE FROM admin_orders WHERE secret_hash = ?1 RETURNING action";
        read(self.first(sql, json!([secret_hash])).await?)
    }

    pub async fn take_oldest_order(&self, made_before: Millis) -> Fallible<Option<AdminAction>> {
        let sql = "DELETE FROM admin_orders WHERE secret_hash =
                     (SELECT secret_hash FROM admin_orders WHERE created_at < ?1 ORDER BY created_at LIMIT 1)
                   RETURNING action";
        read(self.first(sql, json!([made_before])).await?)
    }
}

fn read(row: Option<Row>) -> Fallible<Option<AdminAction>> {
    Ok(row.map(|row| input::parse(row.action.as_bytes())).transpose()?)
}
