//! Counts uses against the rate limits.
//!
//! KV cannot count, so exact counts live in [`CounterObject`](crate::objects::counter)s and KV holds
//! the resulting blocks, which turn a flood away without waking one. KV's failures are logged and ignored.

use protocol::DailyAllowance;
use room::time::{MINUTE, Millis, SECOND};
use serde_json::json;
use worker::Env;

use crate::{
    config::Config,
    failure::{Failure, Fallible},
    limits::{Rule, too_many},
    meter,
    objects::counter::{self, Charge, Verdict},
    platform::{log, now},
};

/// The longest period that a rate-limit binding can have, and so a wait that is always enough.
const BINDING_PERIOD: Millis = MINUTE;
const SHORTEST_KV_TTL_S: u64 = 60;

#[derive(Clone, Copy)]
pub struct Limiter<'a>(pub &'a Env);

impl Limiter<'_> {
    /// Counts one use, and returns the count in this window.
    pub async fn spend(self, rule: Rule, subject: &str) -> Fallible<u32> {
        self.charge(rule, subject, Charge::Spend).await
    }

    /// Refuses if the allowance is used up, without counting.
    pub async fn check(self, rule: Rule, subject: &str) -> Fallible<()> {
        self.charge(rule, subject, Charge::Check).await.map(drop)
    }

    /// The uses so far in this window.
    pub async fn count(self, rule: Rule, subject: &str) -> Fallible<u32> {
        let allowance = Config(self.0).allowance(rule)?;
        Ok(match counter::charge(self.0, key(rule, subject), allowance, Charge::Read).await? {
            Verdict::Allowed { count } => count,
            Verdict::Refused { .. } => allowance.count,
        })
    }

    pub async fn refund(self, rule: Rule, subject: &str) -> Fallible<()> {
        counter::charge(self.0, key(rule, subject), Config(self.0).allowance(rule)?, Charge::Refund)
            .await
            .map(drop)
    }

    async fn charge(self, rule: Rule, subject: &str, charge: Charge) -> Fallible<u32> {
        let key = key(rule, subject);
        let blocked_until = self.read_block(&key).await.unwrap_or_else(|failure| {
            failure.log("read block");
            None
        });
        let until = match blocked_until.filter(|&until| now() < until) {
            Some(until) => until,
            None => match counter::charge(self.0, key.clone(), Config(self.0).allowance(rule)?, charge)
                .await?
            {
                Verdict::Allowed { count } => return Ok(count),
                Verdict::Refused { until, first: false } => until,
                Verdict::Refused { until, first: true } => {
                    log("limit_tripped", json!({ "rule": rule.variable }));
                    self.write_block(&key, until).await.unwrap_or_else(|failure| failure.log("write block"));
                    until
                }
            },
        };
        Err(rule.refusal(until.saturating_sub(now())).into())
    }

    async fn read_block(self, key: &str) -> Fallible<Option<Millis>> {
        meter::count(DailyAllowance::KvReads, 1);
        let value = self.0.kv("BLOCKS")?.get(key).text().await.map_err(worker::Error::from)?;
        Ok(value.and_then(|until| until.parse().ok()))
    }

    async fn write_block(self, key: &str, until: Millis) -> Fallible<()> {
        let ttl = until.saturating_sub(now()).div_ceil(SECOND).max(SHORTEST_KV_TTL_S);
        meter::count(DailyAllowance::KvWrites, 1);
        let put = self.0.kv("BLOCKS")?.put(key, until.to_string()).map_err(worker::Error::from)?;
        Ok(put.expiration_ttl(ttl).execute().await.map_err(worker::Error::from)?)
    }

    /// Counts with a rate-limit binding, which is approximate but costs no storage and no wait.
    pub async fn throttle(self, binding: &str, key: String) -> Fallible<()> {
        let outcome = async { self.0.rate_limiter(binding)?.limit(key).await };
        match outcome.await {
            Ok(outcome) if !outcome.success => return Err(too_many("requests", BINDING_PERIOD).into()),
            Ok(_) => {}
            Err(error) => Failure::from(error).log(binding),
        }
        Ok(())
    }
}

fn key(rule: Rule, subject: &str) -> String {
    format!("{}:{subject}", rule.variable)
}
