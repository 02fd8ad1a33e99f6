//! Rate limits. KV cannot count, so exact counts live in [`CounterObject`](crate::objects::counter)s and KV holds
//! the resulting blocks, which turn a flood away without waking one. KV's failures are logged and ignored.

pub mod address;
mod rule;

use protocol::Route;
use room::time::{MINUTE, Millis, SECOND};
use serde_json::json;
use worker::Env;

pub use self::rule::{Allowance, Rule};
use crate::{
    config::Config,
    failure::{Failure, Fallible},
    http::Call,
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
            None => {
                match counter::charge(self.0, key.clone(), Config(self.0).allowance(rule)?, charge).await? {
                    Verdict::Allowed { count } => return Ok(count),
                    Verdict::Refused { until, first } => {
                        if first {
                            log("limit_tripped", json!({ "rule": rule.variable }));
                            self.write_block(&key, until)
                                .await
                                .unwrap_or_else(|failure| failure.log("write block"));
                        }
                        until
                    }
                }
            }
        };
        Err(rule.refusal(until.saturating_sub(now())).into())
    }

    async fn read_block(self, key: &str) -> Fallible<Option<Millis>> {
        let value = self.0.kv("BLOCKS")?.get(key).text().await.map_err(worker::Error::from)?;
        Ok(value.and_then(|until| until.parse().ok()))
    }

    async fn write_block(self, key: &str, until: Millis) -> Fallible<()> {
        let ttl = until.saturating_sub(now()).div_ceil(SECOND).max(SHORTEST_KV_TTL_S);
        let put = self.0.kv("BLOCKS")?.put(key, until.to_string()).map_err(worker::Error::from)?;
        Ok(put.expiration_ttl(ttl).execute().await.map_err(worker::Error::from)?)
    }

    /// Counts with a rate-limit binding, which is approximate but costs no storage and no wait.
    async fn throttle(self, binding: &str, key: String) -> Fallible<()> {
        let outcome = async { self.0.rate_limiter(binding)?.limit(key).await };
        match outcome.await {
            Ok(outcome) if !outcome.success => return Err(rule::too_many("requests", BINDING_PERIOD).into()),
            Ok(_) => {}
            Err(error) => Failure::from(error).log(binding),
        }
        Ok(())
    }
}

fn key(rule: Rule, subject: &str) -> String {
    format!("{}:{subject}", rule.variable)
}

impl Call {
    /// The limits on all traffic: by address and route, and by account.
    pub async fn limit_traffic(&self, route: Option<Route>) -> Fallible<()> {
        let path = route.map_or("other", Route::path);
        self.limiter().throttle("ADDRESS_LIMIT", format!("{} {path}", self.address())).await?;
        match self.claims() {
            Ok(claims) => self.limiter().throttle("ACCOUNT_LIMIT", claims.sub).await,
            Err(_) => Ok(()),
        }
    }

    pub async fn limit_new_room(&self, user_id: &str) -> Fallible<()> {
        self.limit_creation(Rule::ACCOUNT_ROOMS, Rule::ROOMS, user_id).await
    }

    pub async fn limit_new_puzzle(&self, user_id: &str) -> Fallible<()> {
        self.limit_creation(Rule::ACCOUNT_PUZZLES, Rule::PUZZLES, user_id).await
    }

    /// The account's rule comes first, so that one person cannot use up their neighbours' share.
    async fn limit_creation(&self, by_account: Rule, by_address: Rule, user_id: &str) -> Fallible<()> {
        self.limiter().spend(by_account, user_id).await?;
        self.limiter().spend(by_address, &self.address()).await.map(drop)
    }

    /// Runs one try of `username`'s password under the sign-in limits, and returns whether it was right.
    ///
    /// A try is counted before it is judged, so that parallel guesses cannot slip past. An account under attack
    /// from many networks turns away only those that have already guessed wrong, never its owner's first try.
    pub async fn limit_password_try(
        &self,
        username: &str,
        judge: impl AsyncFnOnce() -> Fallible<bool>,
    ) -> Fallible<bool> {
        let (limiter, address, account) = (self.limiter(), self.address(), username.to_ascii_lowercase());
        let pair = format!("{account}@{address}");
        limiter.spend(Rule::SIGN_INS, &address).await?;
        let has_failed = limiter.spend(Rule::WRONG_PASSWORDS, &pair).await? > 1;
        let counted_for_account = match limiter.spend(Rule::ACCOUNT_WRONG_PASSWORDS, &account).await {
            Err(refusal) if has_failed => return Err(refusal),
            outcome => outcome.is_ok(),
        };
        let right = judge().await?;
        if right {
            limiter.refund(Rule::WRONG_PASSWORDS, &pair).await?;
        }
        if right && counted_for_account {
            limiter.refund(Rule::ACCOUNT_WRONG_PASSWORDS, &account).await?;
        }
        Ok(right)
    }
}
