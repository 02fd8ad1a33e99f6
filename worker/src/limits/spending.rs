//! Amounts of the Free plan's daily allowances.

use std::{
    array,
    ops::{Add, AddAssign, Mul, Neg},
};

use protocol::DailyAllowance::{self, *};
use serde::{Deserialize, Serialize};

/// 13,000 GB-seconds, at the 128 MB that an object is billed for.
const OBJECT_MILLISECONDS: i64 = 101_562_500;

/// What the plan allows in a day. The ledger stores amounts in this order, which is also the enum's.
const ALLOWED: [(DailyAllowance, i64); 9] = [
    (WorkerRequests, 100_000),
    (D1RowsRead, 5_000_000),
    (D1RowsWritten, 100_000),
    (ObjectRowsRead, 5_000_000),
    (ObjectRowsWritten, 100_000),
    (ObjectRequests, 100_000),
    (ObjectTime, OBJECT_MILLISECONDS),
    (KvReads, 100_000),
    (KvWrites, 1_000),
];

/// So much of each allowance. A refund is negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spending([i64; ALLOWED.len()]);

impl Spending {
    pub const NOTHING: Self = Self([0; ALLOWED.len()]);

    pub const fn of(allowance: DailyAllowance, amount: i64) -> Self {
        Self::NOTHING.and(allowance, amount)
    }

    pub const fn and(mut self, allowance: DailyAllowance, amount: i64) -> Self {
        self.0[allowance as usize] += amount;
        self
    }

    /// Each allowance, and how much of its day this is.
    pub fn fractions(self) -> impl Iterator<Item = (DailyAllowance, f64)> {
        let amounts = ALLOWED.into_iter().zip(self.0);
        amounts.map(|((allowance, allowed), amount)| (allowance, amount as f64 / allowed as f64))
    }

    /// The largest part of any day's allowance. Requests are left out, since refusing one spends it too.
    pub fn share_of_day(self) -> f64 {
        let shared =
            self.fractions().filter(|(allowance, _)| !matches!(allowance, WorkerRequests | ObjectRequests));
        shared.map(|(_, fraction)| fraction.abs()).fold(0.0, f64::max)
    }
}

impl Add for Spending {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] + other.0[index]))
    }
}

impl AddAssign for Spending {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<u32> for Spending {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        Self(self.0.map(|amount| amount * i64::from(times)))
    }
}

impl Neg for Spending {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.map(Neg::neg))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_allowance_is_all_of_its_own_day_and_none_of_the_others() {
        for (allowance, allowed) in ALLOWED {
            let spent = Spending::of(allowance, allowed).fractions().filter(|&(_, fraction)| fraction != 0.0);
            assert_eq!(spent.collect::<Vec<_>>(), [(allowance, 1.0)]);
        }
    }

    #[test]
    fn a_share_is_of_the_scarcest_allowance_but_requests() {
        let spent = Spending::of(D1RowsRead, 50_000).and(KvWrites, 20).and(WorkerRequests, 90_000);
        assert_eq!(spent.share_of_day(), 0.02);
    }
}
