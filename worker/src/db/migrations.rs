//! Brings the database up to this release before an isolate's first query, so that deploying is all an upgrade takes.
//! It keeps the same table as `wrangler d1 migrations apply`, and either may go first.

use std::cell::Cell;

use serde::Deserialize;
use serde_json::json;

use super::Db;
use crate::{config::misconfigured, failure::Fallible, platform::log};

/// Each file's name and text, oldest first.
const MIGRATIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/migrations.rs"));

const WRANGLERS_TABLE: &str = "CREATE TABLE IF NOT EXISTS d1_migrations
    (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL)";

thread_local! {
    static IS_UP_TO_DATE: Cell<bool> = const { Cell::new(false) };
}

impl Db {
    pub async fn migrate(&self) -> Fallible<()> {
        if !IS_UP_TO_DATE.get() {
            // Boxed, or every query's future would have room for it.
            Box::pin(self.apply_pending()).await?;
            IS_UP_TO_DATE.set(true);
        }
        Ok(())
    }

    async fn apply_pending(&self) -> Fallible<()> {
        #[derive(Deserialize)]
        struct Row {
            name: String,
        }
        let statements =
            vec![self.0.prepare(WRANGLERS_TABLE), self.0.prepare("SELECT name FROM d1_migrations")];
        let applied: Vec<Row> = match self.0.batch(statements).await?.last() {
            Some(listing) => listing.results()?,
            None => Vec::new(),
        };
        for &(name, sql) in MIGRATIONS {
            if applied.iter().all(|row| row.name != name) {
                self.apply(name, sql).await?;
            }
        }
        Ok(())
    }

    /// Whole or not at all. The name goes in first, so an isolate that loses a race changes nothing.
    async fn apply(&self, name: &str, sql: &str) -> Fallible<()> {
        let mut batch = vec![self.statement("INSERT INTO d1_migrations (name) VALUES (?1)", json!([name]))?];
        batch.extend(statements(sql).iter().map(|statement| self.0.prepare(statement)));
        let outcome: Fallible<_> = self.0.batch(batch).await.map_err(Into::into);
        match outcome {
            Ok(_) => log("migrated", json!({ "migration": name })),
            Err(failure) if failure.is_duplicate_of("d1_migrations.name") => {}
            Err(failure) if failure.spent_allowance().is_some() => return Err(failure),
            Err(failure) => {
                failure.log("migrate");
                let detail =
                    format!("The migration {name} failed, and changed nothing. The log has the cause.");
                return Err(misconfigured(detail).into());
            }
        }
        Ok(())
    }
}

/// In a migration, a comment has its own line, and a statement ends with a semicolon on a line that is not indented.
/// Those inside a trigger are.
fn statements(sql: &str) -> Vec<String> {
    let is_code = |line: &&str| !line.is_empty() && !line.trim_start().starts_with("--");
    let lines: Vec<&str> = sql.lines().map(str::trim_end).filter(is_code).collect();
    let ends_statement = |line: &&str| line.ends_with(';') && !line.starts_with(' ');
    lines.split_inclusive(ends_statement).map(|statement| statement.join("\n")).collect()
}
