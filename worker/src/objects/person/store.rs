//! A person's storage: their rooms and what those last told, their devices, the last change to their account, and one alarm.

use protocol::{PushSubscription, UnfinishedMatch};
use room::{
    Bulletin,
    time::{Millis, from_seconds},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use worker::{SqlStorageValue, State, Storage};

use super::notice::Notice;
use crate::{
    auth::{access::AccountState, token::Claims},
    failure::Fallible,
    objects::{alarm, sql::Sql},
    platform::now,
};

const ROOMS_TABLE: &str = "CREATE TABLE IF NOT EXISTS rooms
    (id TEXT PRIMARY KEY, due_at INTEGER NOT NULL, owed_news INTEGER NOT NULL, version INTEGER NOT NULL) WITHOUT ROWID";
const ACCOUNT_TABLE: &str =
    "CREATE TABLE IF NOT EXISTS account (id INTEGER PRIMARY KEY, state TEXT NOT NULL)";
const BULLETINS_TABLE: &str =
    "CREATE TABLE IF NOT EXISTS bulletins (id TEXT PRIMARY KEY, state TEXT NOT NULL) WITHOUT ROWID";
const DEVICES_TABLE: &str =
    "CREATE TABLE IF NOT EXISTS devices (id TEXT PRIMARY KEY, state TEXT NOT NULL) WITHOUT ROWID";
const POLLED_TABLE: &str = "CREATE TABLE IF NOT EXISTS polled (id INTEGER PRIMARY KEY, state TEXT NOT NULL)";

/// A browser that takes notices.
#[derive(Serialize, Deserialize)]
pub struct Device {
    pub subscription: PushSubscription,
    /// Of the session that subscribed.
    pub claims: Claims,
    pub origin: String,
    pub expires_at: Millis,
    /// Its push service has asked for a pause until then.
    pub not_before: Millis,
    /// Newest first.
    pub waiting: Vec<Notice>,
}

impl Device {
    pub fn due_at(&self) -> Millis {
        if self.waiting.is_empty() { self.expires_at } else { self.not_before }
    }
}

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
        Ok(self.states("account", "SELECT state FROM account", Vec::new())?.pop())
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
        self.write(ROOMS_TABLE, sql, vec![room.id.as_str().into(), version(room)])?;
        self.remove_row("bulletins", &room.id)
    }

    pub fn bulletin_from(&self, room_id: &str) -> Fallible<Option<Bulletin>> {
        Ok(self.states("bulletins", "SELECT state FROM bulletins WHERE id = ?", vec![room_id.into()])?.pop())
    }

    pub fn keep_bulletin(&self, bulletin: &Bulletin) -> Fallible<()> {
        let row = vec![bulletin.room_id.as_str().into(), serde_json::to_string(bulletin)?.into()];
        self.write(BULLETINS_TABLE, "INSERT OR REPLACE INTO bulletins VALUES (?, ?)", row)
    }

    /// A slow match whose deadline has passed is over, even if its last bulletin was lost.
    pub fn games(&self) -> Fallible<Vec<UnfinishedMatch>> {
        let bulletins: Vec<Bulletin> = self.states("bulletins", "SELECT state FROM bulletins", Vec::new())?;
        let has_lapsed = |game: &UnfinishedMatch| {
            game.is_slow && game.deadline.is_some_and(|at| from_seconds(at) <= now())
        };
        Ok(bulletins
            .into_iter()
            .filter_map(|bulletin| bulletin.game)
            .filter(|game| !has_lapsed(game))
            .collect())
    }

    pub fn devices(&self) -> Fallible<Vec<Device>> {
        self.states("devices", "SELECT state FROM devices", Vec::new())
    }

    pub fn keep_device(&self, device: &Device) -> Fallible<()> {
        let row = vec![device.subscription.endpoint.as_str().into(), serde_json::to_string(device)?.into()];
        self.write(DEVICES_TABLE, "INSERT OR REPLACE INTO devices VALUES (?, ?)", row)
    }

    pub fn remove_device(&self, endpoint: &str) -> Fallible<()> {
        self.remove_row("devices", endpoint)
    }

    /// 0 if they have not polled their channel lately.
    pub fn polled_at(&self) -> Fallible<Millis> {
        Ok(self.states("polled", "SELECT state FROM polled", Vec::new())?.pop().unwrap_or(0))
    }

    pub fn note_poll(&self, at: Millis) -> Fallible<()> {
        self.write(POLLED_TABLE, "INSERT OR REPLACE INTO polled VALUES (1, ?)", vec![at.to_string().into()])
    }

    pub async fn wake_by(&self, deadline: Millis) -> Fallible<()> {
        alarm::wake_by(&self.0, deadline).await
    }

    pub async fn destroy(&self) -> Fallible<()> {
        self.0.delete_all().await?;
        Ok(self.0.delete_alarm().await?)
    }

    /// Reads rows whose `state` is JSON.
    fn states<T: DeserializeOwned>(
        &self,
        table: &str,
        sql: &str,
        values: Vec<SqlStorageValue>,
    ) -> Fallible<Vec<T>> {
        #[derive(Deserialize)]
        struct Row {
            state: String,
        }
        self.read::<Row>(table, sql, values)?
            .iter()
            .map(|row| Ok(serde_json::from_str(&row.state)?))
            .collect()
    }

    fn remove_row(&self, table: &str, id: &str) -> Fallible<()> {
        let database = Sql::of(&self.0);
        if database.has_table(table)? {
            database.run(&format!("DELETE FROM {table} WHERE id = ?"), vec![id.into()])?;
        }
        Ok(())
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
