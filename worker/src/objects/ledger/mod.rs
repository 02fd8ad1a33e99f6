//! Who has spent how much of the Free plan's day. Each isolate runs a tab for its callers, and reports now and then to
//! the one object that keeps the site's books. Nothing here is asked on a move's path.

mod books;
mod object;
mod tabs;

use std::collections::BTreeMap;

use protocol::{ApiError, MatchId, Seat, UserId};
use room::{ArchivedMatch, time::Millis};
use worker::Env;

use self::object::{LedgerCall, Refusable, Totals};
pub use self::tabs::{is_report_due, note, note_for};
use super::transport::Address;
use crate::{
    config::Config,
    failure::Fallible,
    limits::{Payer, Prepayment, Purpose, Spending},
    meter,
    platform::now,
};

/// Runs `work`, and bills what it spends to `payers` and the site.
pub async fn billed_to<T>(env: &Env, payers: &[Payer], work: impl Future<Output = T>) -> T {
    let (output, spent) = meter::measure_async(work).await;
    note(payers, spent);
    report_due(env).await;
    output
}

/// If the ledger cannot be reached, this isolate still goes by its own count.
pub async fn report_due(env: &Env) {
    let due = tabs::take_due(now());
    if due.is_empty() {
        return;
    }
    let payers: Vec<Payer> = due.iter().map(|(payer, _)| payer.clone()).collect();
    let (outcome, spent) = meter::measure_async(update(env, &LedgerCall::Report(due))).await;
    outcome.unwrap_or_else(|failure| failure.log("report spending"));
    note(&payers, spent);
}

/// Refuses if one of `payers` has had their share, as far as this isolate knows.
pub fn check(env: &Env, payers: &[Payer], purpose: Purpose) -> Result<(), ApiError> {
    match payers.iter().find(|payer| !payer.can_afford(tabs::total(payer), purpose)) {
        Some(payer) if Config(env).has_daily_shares()? => Err(payer.refusal(now())),
        _ => Ok(()),
    }
}

/// Like [`check`], but does not refuse on old figures, since a refund may have come in elsewhere.
pub async fn admit(env: &Env, payers: &[Payer], purpose: Purpose) -> Result<(), ApiError> {
    if check(env, payers, purpose).is_err() {
        tabs::mark_due_if_stale(payers, now());
        report_due(env).await;
    }
    check(env, payers, purpose)
}

/// Refuses unless everyone can afford the match. Paying twice for one match pays once.
pub async fn pay_for_match(env: &Env, match_id: &MatchId, prepayment: Prepayment) -> Fallible<()> {
    prepay(env, match_id, prepayment, Refusable::Everyone).await
}

/// For players who were admitted when they asked for the match, and must not fail one another now.
pub async fn pay_for_begun_match(env: &Env, match_id: &MatchId, prepayment: Prepayment) {
    prepay(env, match_id, prepayment, Refusable::Nobody)
        .await
        .unwrap_or_else(|failure| failure.log("pay for match"));
}

/// For all the matches of a tournament's round, under one id. No entrant's share may stop the others.
pub async fn pay_for_round(env: &Env, round_id: &MatchId, prepayment: Prepayment) -> Fallible<()> {
    prepay(env, round_id, prepayment, Refusable::Network).await
}

pub async fn settle_round(env: &Env, round_id: MatchId, moves_made: BTreeMap<UserId, u32>) -> Fallible<()> {
    refund(env, &LedgerCall::Settle { match_id: round_id, moves_made, bot_moves: 0 }).await
}

async fn prepay(env: &Env, match_id: &MatchId, prepayment: Prepayment, refusable: Refusable) -> Fallible<()> {
    if !Config(env).has_daily_shares()? {
        return Ok(());
    }
    update(env, &LedgerCall::Prepay { match_id: match_id.clone(), prepayment, refusable }).await
}

/// Refunds the moves that were not made. Doing it twice does no harm.
pub async fn settle_match(env: &Env, archive: &ArchivedMatch) -> Fallible<()> {
    let (mut moves_made, mut bot_moves) = (BTreeMap::new(), 0);
    for (seat, player) in Seat::all(archive.players.len()).zip(&archive.players) {
        match player.bot_level {
            Some(_) => bot_moves += archive.moves_made(seat),
            None => drop(moves_made.insert(player.user_id.clone(), archive.moves_made(seat))),
        }
    }
    refund(env, &LedgerCall::Settle { match_id: archive.result.match_id.clone(), moves_made, bot_moves })
        .await
}

/// For a match that was paid for, and then did not start.
pub async fn cancel_match(env: &Env, match_id: &MatchId) -> Fallible<()> {
    refund(env, &LedgerCall::Cancel(match_id.clone())).await
}

async fn refund(env: &Env, call: &LedgerCall) -> Fallible<()> {
    if Config(env).has_daily_shares()? { update(env, call).await } else { Ok(()) }
}

/// What the whole site spent on each day from `first_day` on, if it spent anything.
pub async fn site_days(env: &Env, first_day: u64) -> Fallible<BTreeMap<u64, Spending>> {
    tabs::mark_due(Payer::Site);
    report_due(env).await;
    address(env).ask(&LedgerCall::SiteDays { first_day }).await
}

/// A waiting poll keeps its object awake. The time is set aside first, so that many polls at once cannot overspend.
#[derive(Default)]
pub struct Wait {
    payers: Vec<Payer>,
    pub time: Millis,
}

impl Wait {
    /// `None` if the payers have too little left.
    pub fn set_aside(env: &Env, payers: Vec<Payer>, time: Millis) -> Option<Self> {
        let wait = Self { payers, time };
        note_for(&wait.payers, wait.cost());
        check(env, &wait.payers, Purpose::Beginning).is_ok().then_some(wait)
    }

    fn cost(&self) -> Spending {
        Spending::of(protocol::DailyAllowance::ObjectTime, self.time as i64)
    }
}

impl Drop for Wait {
    /// The time that was really spent has been measured.
    fn drop(&mut self) {
        note_for(&self.payers, -self.cost());
    }
}

async fn update(env: &Env, call: &LedgerCall) -> Fallible<()> {
    tabs::adopt(address(env).ask::<Totals>(call).await?);
    Ok(())
}

fn address(env: &Env) -> Address<'_> {
    Address::new(env, "LEDGER", "site")
}
