//! A person's storage: their rooms, the last change to their account, and one alarm.

use room::time::Millis;
use serde::{Deserialize, de::DeserializeOwned};
use worker::{SqlStorageValue, State, Storage};

use crate::{
    auth::access::AccountState,
    failure::Fallible,
    objects::{alarm, sql::Sql},
};

const ROOMS_TABLE: &str = "CREATE TABLE IF NOT EXISTS rooms
    (id TEXT PRIMARY KEY, due_at INTEGER NOT NULL, owed_news INTEGER NOT NULL, version INTEGER NOT NULL) WITHOUT ROWID";
const ACCOUNT_TABLE: &str =
    "CREATE TABLE IF NOT EXISTS account (id INTEGER PRIMARY KEY, state TEXT NOT NULL)";

#[derive(Deserialize)]
pub struct KnownRoom {
    pub id: String,
    owed_news: u8,
    /// It rises when the room enrols or there is news, so that the outcome of an earlier call is then dropped.
    version: u32,
}

impl KnownRoom {
    pub fn is_owed_news(&self) -> bool {
        self.owed_news != 0
    }
}

/// Each table is made by its first write, since making one is billed and most people need only `rooms`.
pub struct Store(Storage);

impl Store {
    pub fn new(state: &State) -> Self {
        Self(state.storage())
    }

    pub fn account(&self) -> Fallible<Option<AccountState>> {
        #[derive(Deserialize)]
        struct Row {
            state: String,
        }
        let row = self.read::<Row>("account", "SELECT state FROM account", Vec::new())?.pop();
        Ok(row.map(|row| serde_json::from_str(&row.state)).transpose()?)
    }

    /// Every room is then owed the news, and due.
    pub fn set_account(&self, account: &AccountState, now: Millis) -> Fallible<()> {
        let state = serde_json::to_string(account)?;
        self.write(ACCOUNT_TABLE, "INSERT OR REPLACE INTO account VALUES (1, ?)", vec![state.into()])?;
        let sql = "UPDATE rooms SET due_at = ?, owed_news = 1, version = version + 1";
        self.write(ROOMS_TABLE, sql, vec![time(now)])
    }

    /// A room that is known already keeps its time.
    pub fn add_room(&self, id: &str, due_at: Millis) -> Fallible<()> {
        let sql =
            "INSERT INTO rooms VALUES (?, ?, 0, 0) ON CONFLICT (id) DO UPDATE SET version = version + 1";
        self.write(ROOMS_TABLE, sql, vec![id.into(), time(due_at)])
    }

    pub fn due_rooms(&self, now: Millis, limit: u32) -> Fallible<Vec<KnownRoom>> {
        let sql = "SELECT * FROM rooms WHERE due_at <= ? ORDER BY owed_news DESC, due_at LIMIT ?";
        self.read("rooms", sql, vec![time(now), f64::from(limit).into()])
    }

    pub fn next_due_at(&self) -> Fallible<Option<Millis>> {
        #[derive(Deserialize)]
        struct Row {
            due_at: Millis,
        }
        let sql = "SELECT due_at FROM rooms ORDER BY due_at LIMIT 1";
        Ok(self.read::<Row>("rooms", sql, Vec::new())?.pop().map(|row| row.due_at))
    }

    /// The room is owed nothing more.
    pub fn settle_room(&self, room: &KnownRoom, due_at: Millis) -> Fallible<()> {
        let sql = "UPDATE rooms SET due_at = ?, owed_news = 0 WHERE id = ? AND version = ?";
        self.write(ROOMS_TABLE, sql, vec![time(due_at), room.id.as_str().into(), version(room)])
    }

    pub fn postpone_room(&self, room: &KnownRoom, due_at: Millis) -> Fallible<()> {
        let sql = "UPDATE rooms SET due_at = ? WHERE id = ? AND version = ?";
        self.write(ROOMS_TABLE, sql, vec![time(due_at), room.id.as_str().into(), version(room)])
    }

    pub fn remove_room(&self, room: &KnownRoom) -> Fallible<()> {
        let sql = "DELETE FROM rooms WHERE id = ? AND version = ?";
        self.write(ROOMS_TABLE, sql, vec![room.id.as_str().into(), version(room)])
    }

    pub async fn wake_by(&self, deadline: Millis) -> Fallible<()> {
        alarm::wake_by(&self.0, deadline).await
    }

    pub async fn destroy(&self) -> Fallible<()> {
        self.0.delete_all().await?;
        Ok(self.0.delete_alarm().await?)
    }

    fn read<T: DeserializeOwned>(
        &self,
        table: &str,
        sql: &str,
        values: Vec<SqlStorageValue>,
    ) -> Fallible<Vec<T>> {
        let database = Sql::of(&self.0);
        Ok(if database.has_table(table)? { database.rows(sql, values)? } else { Vec::new() })
    }

    fn write(&self, schema: &str, sql: &str, values: Vec<SqlStorageValue>) -> Fallible<()> {
        let database = Sql::of(&self.0);
        database.run(schema, Vec::new())?;
        Ok(database.run(sql, values)?)
    }
}

fn time(at: Millis) -> SqlStorageValue {
    (at as f64).into()
}

fn version(room: &KnownRoom) -> SqlStorageValue {
    f64::from(room.version).into()
}
