use protocol::Site;
use serde::Deserialize;
use serde_json::json;

use super::{Db, admin_log::NewEntry};
use crate::failure::Fallible;

impl Db {
    pub async fn site(&self) -> Fallible<Site> {
        #[derive(Deserialize)]
        struct Row {
            name: String,
            notice: String,
            registration_open: u8,
        }
        let row: Option<Row> = self.first("SELECT * FROM site WHERE id = 1", json!([])).await?;
        let site = |row: Row| Site {
            name: row.name,
            notice: row.notice,
            registration_open: row.registration_open != 0,
        };
        Ok(row.map(site).unwrap_or_default())
    }

    pub async fn configure_site(&self, site: &Site, entry: NewEntry<'_>) -> Fallible<()> {
        let sql = "INSERT OR REPLACE INTO site (id, name, notice, registration_open) VALUES (1, ?1, ?2, ?3)";
        self.logged(entry, [(sql, json!([site.name, site.notice, site.registration_open]))]).await
    }
}
