//! A room's storage: one table of records, and one alarm.

use std::{cell::Cell, rc::Rc};

use room::{Record, Room, RoomConfig, StoredRows, time::Millis};
use worker::{State, Storage, js_sys, wasm_bindgen::JsValue};

use crate::{
    failure::{Failure, Fallible},
    objects::sql::{Sql, count_alarm},
};

#[derive(Clone, Copy)]
enum Alarm {
    /// The object has just woken.
    Unknown,
    Unset,
    At(Millis),
}

pub struct Store {
    storage: Storage,
    sql: Sql,
    alarm: Rc<Cell<Alarm>>,
}

impl Store {
    /// Holds the object's first event back until the stored alarm is known, which saves setting it again.
    pub fn new(state: &State) -> Self {
        let alarm = Rc::new(Cell::new(Alarm::Unknown));
        let storage = state.storage();
        let learned = Rc::clone(&alarm);
        let _gate = state.block_concurrency_while(async move {
            if let (Ok(stored), Alarm::Unknown) = (storage.get_alarm().await, learned.get()) {
                learned.set(stored.map_or(Alarm::Unset, |at| Alarm::At(at as Millis)));
            }
            Ok(())
        });
        Self { sql: Sql::of(&state.storage()), storage: state.storage(), alarm }
    }

    /// Creates nothing, so that asking for an unknown room leaves no trace.
    pub fn load(&self, config: RoomConfig) -> Fallible<Option<Room>> {
        if !self.sql.has_table("log")? {
            return Ok(None);
        }
        let records = self.sql.texts("SELECT record FROM log ORDER BY position DESC", Vec::new())?;
        Room::load(records, config).map_err(|error| Failure::Fault(error.to_string()))
    }

    /// Writes with no await between them are committed together, and the runtime holds back every reply
    /// and frame until they are durable.
    pub fn append(&self, records: &[Record]) -> Fallible<()> {
        for record in records {
            if record.is_checkpoint() {
                self.empty_log()?;
            }
            self.sql.run("INSERT INTO log (record) VALUES (?)", vec![record.to_json().into()])?;
        }
        Ok(())
    }

    /// Dropping a table is not billed by the row, as deleting from it is.
    fn empty_log(&self) -> Fallible<()> {
        self.sql.run("DROP TABLE IF EXISTS log", Vec::new())?;
        Ok(self
            .sql
            .run("CREATE TABLE log (position INTEGER PRIMARY KEY, record TEXT NOT NULL)", Vec::new())?)
    }

    /// Setting an alarm costs a row, so one that is early enough is left to fire and set the next.
    pub fn wake_by(&self, deadline: Millis) -> Fallible<()> {
        if !matches!(self.alarm.get(), Alarm::At(at) if at <= deadline) {
            let time = js_sys::Date::new(&JsValue::from_f64(deadline as f64));
            // Not awaited, so that it is committed with the records.
            drop(self.storage.as_raw().set_alarm(time, js_sys::Object::new())?);
            count_alarm();
            self.alarm.set(Alarm::At(deadline));
        }
        Ok(())
    }

    pub fn alarm_fired(&self) {
        self.alarm.set(Alarm::Unset);
    }

    pub async fn destroy(&self) -> Fallible<()> {
        self.storage.delete_alarm().await?;
        self.storage.delete_all().await?;
        self.alarm.set(Alarm::Unset);
        Ok(())
    }
}

impl StoredRows for Store {
    /// Positions have no gaps, so the rows that are left out are not read.
    fn rows_after(&self, skipped: usize) -> impl Iterator<Item = impl AsRef<str>> {
        let query =
            "SELECT record FROM log WHERE position >= (SELECT min(position) FROM log) + ? ORDER BY position";
        let records = self.sql.texts(query, vec![(skipped as f64).into()]);
        records.map_err(|error| Failure::from(error).log("read events")).into_iter().flatten()
    }
}
