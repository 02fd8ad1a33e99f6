//! The daily limit on rated matches between two people, which keeps them from trading points.

use futures_util::future::try_join_all;
use protocol::{Mode, UserId};
use room::time::until_midnight;
use worker::Env;

use super::counter::{self, Charge, Verdict};
use crate::{failure::Fallible, limits::Allowance, platform::now};

const RATED_MATCHES_A_DAY: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Booking {
    Counted,
    /// Counted, and it is the last for today.
    Last,
    /// Nothing was counted, and the match is unrated.
    Refused,
}

/// Every pair among a match's players. A casual match has none, and so costs no call.
pub struct Rivalry<'a> {
    env: &'a Env,
    pair_keys: Vec<String>,
}

impl<'a> Rivalry<'a> {
    pub fn new(env: &'a Env, mode: Mode, user_ids: &[UserId]) -> Self {
        Self::among(env, if mode == Mode::Ranked { user_ids } else { &[] })
    }

    pub fn among(env: &'a Env, rated: &[UserId]) -> Self {
        let pairs = rated.iter().flat_map(|one| rated.iter().map(move |other| (one, other)));
        let pair_keys =
            pairs.filter(|(one, other)| one < other).map(|(one, other)| format!("rated:{one}:{other}"));
        Self { env, pair_keys: pair_keys.collect() }
    }

    pub async fn is_past_daily_limit(&self) -> Fallible<bool> {
        Ok(self.charge(&self.pair_keys, Charge::Read).await?.iter().any(leaves_none))
    }

    /// Counts a match that is about to start, for every pair or for none. Counting first means that matches which
    /// start at the same moment cannot all be the tenth.
    pub async fn book_match(&self) -> Fallible<Booking> {
        let verdicts = self.charge(&self.pair_keys, Charge::Spend).await?;
        let is_allowed = |verdict: &Verdict| matches!(verdict, Verdict::Allowed { .. });
        if verdicts.iter().all(is_allowed) {
            return Ok(if verdicts.iter().any(leaves_none) { Booking::Last } else { Booking::Counted });
        }
        let counted = self.pair_keys.iter().zip(&verdicts).filter(|(_, verdict)| is_allowed(verdict));
        self.charge(counted.map(|(key, _)| key), Charge::Refund).await?;
        Ok(Booking::Refused)
    }

    /// For a match that did not start after all, or ended too early to be rated.
    pub async fn cancel(&self, booking: Booking) -> Fallible<()> {
        if booking != Booking::Refused {
            self.charge(&self.pair_keys, Charge::Refund).await?;
        }
        Ok(())
    }

    async fn charge(
        &self,
        keys: impl IntoIterator<Item = &String>,
        charge: Charge,
    ) -> Fallible<Vec<Verdict>> {
        let today = Allowance { count: RATED_MATCHES_A_DAY, window: until_midnight(now()) };
        try_join_all(keys.into_iter().map(|key| counter::charge(self.env, key.clone(), today, charge))).await
    }
}

fn leaves_none(verdict: &Verdict) -> bool {
    !matches!(verdict, Verdict::Allowed { count } if *count < RATED_MATCHES_A_DAY)
}
