//! A room's storage: one table of records, and one alarm.

use std::{cell::Cell, iter, rc::Rc};

use room::{Record, Room, RoomConfig, StoredRows, time::Millis};
use serde::Deserialize;
use worker::{State, Storage, js_sys, wasm_bindgen::JsValue};

use crate::{
    failure::{Failure, Fallible},
    objects::sql::{Sql, count_alarm},
};

/// Few, since a row can be large, and a reader may want no more than the first.
const ROWS_AT_A_TIME: usize = 10;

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
        let newest_first = "SELECT record FROM log WHERE position <= (SELECT max(position) FROM log) - ? ORDER BY position DESC LIMIT ?";
        Room::load(self.records(newest_first, 0), config).map_err(|error| Failure::Fault(error.to_string()))
    }

    /// Reads a few rows at a time, as they are asked for. `query` takes how many to skip, and how many to give. A
    /// failed read gives an empty record, which fails whatever parses it instead of being skipped.
    fn records(&self, query: &'static str, skipped: usize) -> impl Iterator<Item = String> {
        #[derive(Deserialize)]
        struct Row {
            record: String,
        }
        let read_batch = move |skipped: usize| {
            let values = [skipped, ROWS_AT_A_TIME].map(|count| (count as f64).into());
            self.sql.rows::<Row>(query, values.into()).unwrap_or_else(|error| {
                Failure::from(error).log("read log");
                vec![Row { record: String::new() }]
            })
        };
        let mut next_batch = Some(skipped);
        let batches = iter::from_fn(move || {
            let skipped = next_batch?;
            let batch = read_batch(skipped);
            next_batch = (batch.len() == ROWS_AT_A_TIME).then_some(skipped + ROWS_AT_A_TIME);
            Some(batch)
        });
        batches.flatten().map(|row| row.record)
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
        let query = "SELECT record FROM log WHERE position >= (SELECT min(position) FROM log) + ? ORDER BY position LIMIT ?";
        self.records(query, skipped)
    }
}
