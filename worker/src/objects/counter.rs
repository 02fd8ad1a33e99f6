//! Exact counts for the rate limits, in fixed windows.

use room::time::{HOUR, Millis};
use serde::{Deserialize, Serialize};
use worker::{DurableObject, Env, Request, Response, State, durable_object};

use super::{
    sql::{Sql, count_alarm},
    transport::{self, Address, Call},
};
use crate::{failure::Fallible, ids::shard_of, limits::Allowance, platform::now, reply};

const SHARDS: u8 = 16;
const SCHEMA: &str = "CREATE TABLE IF NOT EXISTS windows
    (key TEXT PRIMARY KEY, count INTEGER NOT NULL, ends_at INTEGER NOT NULL, tripped INTEGER NOT NULL) WITHOUT ROWID";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Charge {
    Spend,
    Check,
    /// Asks for the count, and is never refused.
    Read,
    Refund,
}

#[derive(Serialize, Deserialize)]
pub enum Verdict {
    Allowed {
        count: u32,
    },
    /// `first` is true for one refusal in each window.
    Refused {
        until: Millis,
        first: bool,
    },
}

#[derive(Serialize, Deserialize)]
struct CountCall {
    key: String,
    allowance: Allowance,
    charge: Charge,
}

impl Call for CountCall {
    fn is_repeatable(&self) -> bool {
        matches!(self.charge, Charge::Check | Charge::Read)
    }
}

pub async fn charge(env: &Env, key: String, allowance: Allowance, charge: Charge) -> Fallible<Verdict> {
    Address::new(env, "COUNTERS", &shard_of(&key, SHARDS)).ask(&CountCall { key, allowance, charge }).await
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
struct Window {
    count: u32,
    ends_at: Millis,
    tripped: u8,
}

#[durable_object(alarm)]
pub struct CounterObject {
    state: State,
}

impl DurableObject for CounterObject {
    fn new(state: State, _env: Env) -> Self {
        Self { state }
    }

    async fn fetch(&self, request: Request) -> worker::Result<Response> {
        transport::answer("counter", request, async |call: CountCall| {
            let verdict = count(&self.sql()?, &call)?;
            if call.charge == Charge::Spend && self.state.storage().get_alarm().await?.is_none() {
                self.clean_up_later().await?;
            }
            reply::ok(&verdict)
        })
        .await
    }

    /// Keys hold addresses, so they are not kept past their use.
    async fn alarm(&self) -> worker::Result<Response> {
        let sql = self.sql()?;
        sql.run("DELETE FROM windows WHERE ends_at <= ?", vec![(now() as f64).into()])?;
        if sql.text("SELECT key FROM windows LIMIT 1", Vec::new())?.is_some() {
            self.clean_up_later().await?;
        }
        Response::empty()
    }
}

impl CounterObject {
    fn sql(&self) -> worker::Result<Sql> {
        let sql = Sql::of(&self.state.storage());
        sql.run(SCHEMA, Vec::new())?;
        Ok(sql)
    }

    async fn clean_up_later(&self) -> worker::Result<()> {
        count_alarm();
        self.state.storage().set_alarm(std::time::Duration::from_millis(HOUR)).await
    }
}

fn count(sql: &Sql, CountCall { key, allowance, charge }: &CountCall) -> Fallible<Verdict> {
    let query = "SELECT count, ends_at, tripped FROM windows WHERE key = ? AND ends_at > ?";
    let open = sql.rows::<Window>(query, vec![key.as_str().into(), (now() as f64).into()])?.pop();
    let before = open.unwrap_or(Window { count: 0, ends_at: now() + allowance.window, tripped: 0 });

    let mut window = before;
    let verdict = if matches!(charge, Charge::Spend | Charge::Check) && window.count >= allowance.count {
        window.tripped = 1;
        Verdict::Refused { until: window.ends_at, first: before.tripped == 0 }
    } else {
        window.count = match charge {
            Charge::Spend => window.count + 1,
            Charge::Check | Charge::Read => window.count,
            Charge::Refund => window.count.saturating_sub(1),
        };
        Verdict::Allowed { count: window.count }
    };
    if window != before {
        let Window { count, ends_at, tripped } = window;
        let row = vec![
            key.as_str().into(),
            f64::from(count).into(),
            (ends_at as f64).into(),
            i32::from(tripped).into(),
        ];
        sql.run("INSERT OR REPLACE INTO windows VALUES (?, ?, ?, ?)", row)?;
    }
    Ok(verdict)
}
