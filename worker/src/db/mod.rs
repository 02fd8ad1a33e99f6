//! Every D1 query, a file for each subject. All values are bound, and every query uses an index.

mod activity;
pub mod admin_log;
mod archives;
pub mod challenges;
mod changes;
pub mod daily;
pub mod ghosts;
mod heirs;
mod ladder;
mod level_plays;
mod migrations;
mod moderation;
mod orders;
pub mod packs;
mod people;
pub mod puzzles;
mod ratings;
mod recovery;
pub mod relations;
pub mod reports;
mod results;
pub mod rooms;
mod sessions;
mod site;
mod stats;
pub mod tournaments;
pub mod users;
mod voiding;

use protocol::DailyAllowance;
use serde::de::DeserializeOwned;
use serde_json::Value;
use worker::{D1Database, D1PreparedStatement, D1Result, Env, wasm_bindgen::JsValue};

use crate::{failure::Fallible, meter};

/// SQL, and its parameters.
type Statement = (&'static str, Value);

pub struct Db(D1Database);

/// `parameters` is always a JSON array, as in `json!([id, now])`; enums go in under their wire names.
impl Db {
    pub fn new(env: &Env) -> Fallible<Self> {
        Ok(Self(env.d1("DB")?))
    }

    /// Fails unless the database answers.
    pub async fn probe(&self) -> Fallible<()> {
        self.run("SELECT id FROM users LIMIT 0", Value::Null).await
    }

    fn statement(&self, sql: &str, parameters: Value) -> Fallible<D1PreparedStatement> {
        let bind = |value: &Value| match value {
            Value::Null => JsValue::NULL,
            Value::Bool(flag) => u8::from(*flag).into(),
            Value::Number(number) => number.as_f64().into(),
            Value::String(text) => text.into(),
            nested => nested.to_string().into(),
        };
        let values: Vec<JsValue> = parameters.as_array().into_iter().flatten().map(bind).collect();
        Ok(self.0.prepare(sql).bind(&values)?)
    }

    async fn first<T: DeserializeOwned>(&self, sql: &str, parameters: Value) -> Fallible<Option<T>> {
        Ok(self.all(sql, parameters).await?.into_iter().next())
    }

    async fn all<T: DeserializeOwned>(&self, sql: &str, parameters: Value) -> Fallible<Vec<T>> {
        self.migrate().await?;
        let result = self.statement(sql, parameters)?.all().await?;
        count_rows(&result)?;
        Ok(result.results()?)
    }

    async fn run(&self, sql: &str, parameters: Value) -> Fallible<()> {
        self.migrate().await?;
        count_rows(&self.statement(sql, parameters)?.run().await?)
    }

    /// All of the statements take effect, or none.
    async fn atomically(&self, statements: impl IntoIterator<Item = (&str, Value)>) -> Fallible<()> {
        self.migrate().await?;
        let prepared = statements.into_iter().map(|(sql, parameters)| self.statement(sql, parameters));
        self.0.batch(prepared.collect::<Fallible<_>>()?).await?.iter().try_for_each(count_rows)
    }
}

fn count_rows(result: &D1Result) -> Fallible<()> {
    if let Some(meta) = result.meta()? {
        meter::count(DailyAllowance::D1RowsRead, meta.rows_read.unwrap_or(0));
        meter::count(DailyAllowance::D1RowsWritten, meta.rows_written.unwrap_or(0));
    }
    Ok(())
}
