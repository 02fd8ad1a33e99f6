//! An object's own database. Every row that it reads or writes is counted.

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

    /// The one column of each row, read only as it is asked for. An unreadable row gives an empty text, which fails
    /// whatever parses it instead of being skipped.
    pub fn texts(
        &self,
        query: &str,
        values: Vec<SqlStorageValue>,
    ) -> Result<impl Iterator<Item = String> + use<>> {
        Ok(self.0.exec(query, values)?.raw().map(|row| {
            meter::count(ObjectRowsRead, 1);
            match row.ok().and_then(|mut columns| columns.pop()) {
                Some(SqlStorageValue::String(text)) => text,
                _ => String::new(),
            }
        }))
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
