//! What this isolate's callers have spent today. A report costs a row, so small amounts are gathered first.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    mem,
};

use room::time::{DAY, MINUTE, Millis, SECOND};

use crate::{
    limits::{Payer, Spending},
    platform::now,
};

/// A part of the day: 100 rows written, for example.
const WORTH_REPORTING: f64 = 0.001;
/// A quiet site would otherwise show nothing in its console.
const SITE_REPORTS_EVERY: Millis = 5 * MINUTE;
const STALE_AFTER: Millis = 30 * SECOND;
/// Past this many the tabs start afresh, and learn the totals again as they report.
const MOST_TABS: usize = 5_000;

thread_local! {
    static TABS: RefCell<Tabs> = RefCell::default();
}

#[derive(Default)]
struct Tabs {
    day: u64,
    by_payer: BTreeMap<Payer, Tab>,
    due: BTreeSet<Payer>,
}

#[derive(Default)]
struct Tab {
    /// The payer's total, as the ledger last gave it.
    reported: Spending,
    unreported: Spending,
    reported_at: Millis,
}

impl Tabs {
    fn add(&mut self, payer: &Payer, spending: Spending) {
        let tab = self.by_payer.entry(payer.clone()).or_default();
        tab.unreported += spending;
        if tab.unreported.share_of_day() >= WORTH_REPORTING {
            self.due.insert(payer.clone());
        }
    }

    fn is_older_than(&self, payer: &Payer, age: Millis, now: Millis) -> bool {
        self.by_payer.get(payer).is_some_and(|tab| tab.reported_at + age <= now)
    }
}

fn with_todays<T>(act: impl FnOnce(&mut Tabs) -> T) -> T {
    TABS.with_borrow_mut(|tabs| {
        let day = now() / DAY;
        if tabs.day != day || tabs.by_payer.len() > MOST_TABS {
            *tabs = Tabs { day, ..Tabs::default() };
        }
        act(tabs)
    })
}

/// Counts `spending` for the site, and for each of `payers`.
pub fn note(payers: &[Payer], spending: Spending) {
    with_todays(|tabs| {
        let others = payers.iter().filter(|&payer| *payer != Payer::Site);
        others.chain([&Payer::Site]).for_each(|payer| tabs.add(payer, spending));
    });
}

/// Counts `spending` for `payers` alone.
pub fn note_for(payers: &[Payer], spending: Spending) {
    with_todays(|tabs| payers.iter().for_each(|payer| tabs.add(payer, spending)));
}

pub fn total(payer: &Payer) -> Spending {
    with_todays(|tabs| {
        tabs.by_payer.get(payer).map_or(Spending::NOTHING, |tab| tab.reported + tab.unreported)
    })
}

pub fn is_report_due() -> bool {
    with_todays(|tabs| !tabs.due.is_empty())
}

pub fn mark_due(payer: Payer) {
    with_todays(|tabs| tabs.due.insert(payer));
}

pub fn mark_due_if_stale(payers: &[Payer], now: Millis) {
    for payer in payers {
        if with_todays(|tabs| tabs.is_older_than(payer, STALE_AFTER, now)) {
            mark_due(payer.clone());
        }
    }
}

/// The amounts to report. From now on they count as reported.
pub fn take_due(now: Millis) -> Vec<(Payer, Spending)> {
    with_todays(|tabs| {
        if tabs.is_older_than(&Payer::Site, SITE_REPORTS_EVERY, now) {
            tabs.due.insert(Payer::Site);
        }
        let due = mem::take(&mut tabs.due).into_iter();
        due.map(|payer| {
            let tab = tabs.by_payer.entry(payer.clone()).or_default();
            let amount = mem::take(&mut tab.unreported);
            tab.reported += amount;
            tab.reported_at = now;
            (payer, amount)
        })
        .collect()
    })
}

pub fn adopt(totals: Vec<(Payer, Spending)>) {
    with_todays(|tabs| {
        for (payer, total) in totals {
            tabs.by_payer.entry(payer).or_default().reported = total;
        }
    });
}
