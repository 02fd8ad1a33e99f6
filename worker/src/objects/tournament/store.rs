//! A running tournament's storage: one table of keyed rows, and one alarm.

use room::{time::Millis, tournament::Tournament};
use serde::Deserialize;
use worker::{State, Storage};

use crate::{
    failure::{Failure, Fallible},
    objects::{alarm, sql::Sql},
};

const SCHEMA: &str =
    "CREATE TABLE IF NOT EXISTS parts (key TEXT PRIMARY KEY, part TEXT NOT NULL) WITHOUT ROWID";

pub struct Store(Storage);

impl Store {
    pub fn new(state: &State) -> Self {
        Self(state.storage())
    }

    /// Creates nothing, so that reading a finished tournament leaves no trace.
    pub fn load(&self) -> Fallible<Option<Tournament>> {
        #[derive(Deserialize)]
        struct Row {
            part: String,
        }
        let sql = Sql::of(&self.0);
        if !sql.has_table("parts")? {
            return Ok(None);
        }
        let rows: Vec<Row> = sql.rows("SELECT part FROM parts ORDER BY key", Vec::new())?;
        Tournament::load(rows.iter().map(|row| &row.part)).map_err(|error| Failure::Fault(error.to_string()))
    }

    /// Returns whether anything had changed.
    pub fn save(&self, tournament: &mut Tournament) -> Fallible<bool> {
        let rows = tournament.take_unsaved();
        if rows.is_empty() || tournament.is_archived() {
            return Ok(false);
        }
        let sql = Sql::of(&self.0);
        sql.run(SCHEMA, Vec::new())?;
        for (key, part) in rows {
            sql.run("INSERT OR REPLACE INTO parts VALUES (?, ?)", vec![key.into(), part.into()])?;
        }
        Ok(true)
    }

    pub async fn wake_by(&self, deadline: Millis) -> Fallible<()> {
        alarm::wake_by(&self.0, deadline).await
    }

    pub async fn destroy(&self) -> Fallible<()> {
        self.0.delete_all().await?;
        Ok(self.0.delete_alarm().await?)
    }
}
