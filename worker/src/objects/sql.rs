//! An object's own database. Every row that it reads or writes is counted.
//!
//! Each query is read to its end. A cursor that was left halfway would lock its table against being dropped.

use std::collections::BTreeMap;

use protocol::DailyAllowance::{ObjectRowsRead, ObjectRowsWritten};
use serde::de::{DeserializeOwned, IgnoredAny};
use worker::{Result, SqlCursor, SqlStorage, SqlStorageValue, Storage};

use crate::meter;

pub struct Sql(SqlStorage);

impl Sql {
    pub fn of(storage: &Storage) -> Self {
        Self(storage.sql())
    }

    pub fn run(&self, statement: &str, values: Vec<SqlStorageValue>) -> Result<()> {
        count_rows(&self.0.exec(statement, values)?);
        Ok(())
    }

    pub fn rows<T: DeserializeOwned>(&self, query: &str, values: Vec<SqlStorageValue>) -> Result<Vec<T>> {
        let cursor = self.0.exec(query, values)?;
        let rows = cursor.to_array()?;
        count_rows(&cursor);
        Ok(rows)
    }

    /// The only column of the first row.
    pub fn text(&self, query: &str, values: Vec<SqlStorageValue>) -> Result<Option<String>> {
        let rows: Vec<BTreeMap<String, String>> = self.rows(query, values)?;
        Ok(rows.into_iter().flat_map(BTreeMap::into_values).next())
    }

    pub fn has_table(&self, name: &str) -> Result<bool> {
        let query = "SELECT 1 FROM sqlite_master WHERE name = ? LIMIT 1";
        Ok(!self.rows::<IgnoredAny>(query, vec![name.into()])?.is_empty())
    }
}

/// Setting an alarm is billed as a row.
pub fn count_alarm() {
    meter::count(ObjectRowsWritten, 1);
}

fn count_rows(cursor: &SqlCursor) {
    meter::count(ObjectRowsRead, cursor.rows_read());
    meter::count(ObjectRowsWritten, cursor.rows_written());
}
