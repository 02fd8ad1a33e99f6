//! The queue's storage: a row for each ticket.

use protocol::UserId;
use room::queue::Queue;
use serde::Deserialize;
use worker::Storage;

use crate::{failure::Fallible, objects::sql::Sql, platform::now};

const SCHEMA: &str =
    "CREATE TABLE IF NOT EXISTS tickets (user_id TEXT PRIMARY KEY, entry TEXT NOT NULL) WITHOUT ROWID";
/// Where release 0.1.0 kept the whole queue.
const SINGLE_VALUE_KEY: &str = "queue-1";

pub async fn load(storage: &Storage) -> Fallible<Queue> {
    #[derive(Deserialize)]
    struct Row {
        entry: String,
    }
    let sql = Sql::of(storage);
    sql.run(SCHEMA, Vec::new())?;
    if let Some(json) = storage.get::<String>(SINGLE_VALUE_KEY).await? {
        // Nothing is awaited between these writes, so they are committed together.
        for (user_id, row) in Queue::rows_of_single_value(&json)? {
            write(&sql, &user_id, Some(row))?;
        }
        storage.delete(SINGLE_VALUE_KEY).await?;
    }
    let rows: Vec<Row> = sql.rows("SELECT entry FROM tickets", Vec::new())?;
    Ok(Queue::load(rows.into_iter().map(|row| row.entry), now())?)
}

pub fn save(storage: &Storage, queue: &mut Queue) -> Fallible<()> {
    let sql = Sql::of(storage);
    queue.save(|user_id, row| write(&sql, user_id, row))
}

fn write(sql: &Sql, user_id: &UserId, row: Option<String>) -> Fallible<()> {
    let key = user_id.as_str().into();
    match row {
        Some(row) => sql.run("INSERT OR REPLACE INTO tickets VALUES (?, ?)", vec![key, row.into()])?,
        None => sql.run("DELETE FROM tickets WHERE user_id = ?", vec![key])?,
    }
    Ok(())
}
