//! Counts what a piece of work spends of the Free plan's day. Whatever touches storage or calls an object says so
//! here, and it is counted for the work that is running at that moment.

use std::{cell::Cell, future::poll_fn, pin::pin};

use protocol::DailyAllowance;

use crate::limits::Spending;

thread_local! {
    static RUNNING: Cell<Spending> = const { Cell::new(Spending::NOTHING) };
}

pub fn count(allowance: DailyAllowance, amount: usize) {
    add(Spending::of(allowance, amount as i64));
}

pub fn add(spending: Spending) {
    RUNNING.set(RUNNING.get() + spending);
}

/// What `work` spends is not counted for any work around it.
pub fn measure<T>(work: impl FnOnce() -> T) -> (T, Spending) {
    let outer = RUNNING.take();
    let output = work();
    (output, RUNNING.replace(outer))
}

/// Only this future's own turns are measured, and not those of others that run while it waits.
pub async fn measure_async<T>(work: impl Future<Output = T>) -> (T, Spending) {
    let mut work = pin!(work);
    let mut total = Spending::NOTHING;
    let output = poll_fn(|context| {
        let (progress, spent) = measure(|| work.as_mut().poll(context));
        total += spent;
        progress
    })
    .await;
    (output, total)
}
