use std::{collections::BTreeMap, time::Duration};

use protocol::{MatchId, UserId};
use room::time::{DAY, until_midnight};
use serde::{Deserialize, Serialize};
use worker::{DurableObject, Env, Request, Response, State, durable_object};

use super::books::Books;
use crate::{
    failure::Fallible,
    limits::{Payer, Prepayment, Purpose, Spending},
    objects::{
        sql::count_alarm,
        transport::{self, Call},
    },
    platform::now,
    reply::{self, Reply},
};

/// What each payer that a call concerned has now spent today.
pub type Totals = Vec<(Payer, Spending)>;

/// Whose spent share can refuse a prepayment.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Refusable {
    Everyone,
    Network,
    Nobody,
}

impl Refusable {
    fn includes(self, payer: &Payer) -> bool {
        matches!((self, payer), (Self::Everyone, _) | (Self::Network, Payer::Network(_)))
    }
}

/// Each is answered with [`Totals`], unless it says otherwise.
#[derive(Serialize, Deserialize)]
pub enum LedgerCall {
    Report(Vec<(Payer, Spending)>),
    Prepay {
        match_id: MatchId,
        prepayment: Prepayment,
        refusable: Refusable,
    },
    Settle {
        match_id: MatchId,
        moves_made: BTreeMap<UserId, u32>,
        bot_moves: u32,
    },
    Cancel(MatchId),
    /// `BTreeMap<u64, Spending>`
    SiteDays {
        first_day: u64,
    },
}

impl Call for LedgerCall {
    fn is_repeatable(&self) -> bool {
        !matches!(self, Self::Report(_))
    }
}

#[durable_object(alarm)]
pub struct LedgerObject {
    state: State,
}

impl DurableObject for LedgerObject {
    fn new(state: State, _env: Env) -> Self {
        Self { state }
    }

    async fn fetch(&self, request: Request) -> worker::Result<Response> {
        transport::answer("ledger", request, async |call| {
            let storage = self.state.storage();
            if storage.get_alarm().await?.is_none() {
                count_alarm();
                storage.set_alarm(Duration::from_millis(until_midnight(now()))).await?;
            }
            answer(&self.books()?, call)
        })
        .await
    }

    /// Payers are addresses, so they are not kept past their day.
    async fn alarm(&self) -> worker::Result<Response> {
        self.books()
            .and_then(Books::forget_payers)
            .map_err(|failure| failure.into_answer("ledger alarm").detail)?;
        Response::empty()
    }
}

impl LedgerObject {
    fn books(&self) -> Fallible<Books> {
        Books::open(&self.state.storage(), now() / DAY)
    }
}

fn answer(books: &Books, call: LedgerCall) -> Reply {
    let amounts: Vec<(Payer, Spending)> = match call {
        LedgerCall::Report(amounts) => amounts,
        LedgerCall::Prepay { match_id, .. } if books.prepayment(&match_id)?.is_some() => Vec::new(),
        LedgerCall::Prepay { match_id, prepayment, refusable } => {
            let charges = prepayment.charges();
            for (payer, &charge) in &charges {
                if refusable.includes(payer)
                    && !payer.can_afford(books.total(payer)? + charge, Purpose::Beginning)
                {
                    return Err(payer.refusal(now()).into());
                }
            }
            books.keep_prepayment(&match_id, &prepayment)?;
            charges.into_iter().collect()
        }
        LedgerCall::Settle { match_id, moves_made, bot_moves } => {
            let paid = books.take_prepayment(&match_id)?;
            paid.iter().flat_map(|paid| paid.refunds(&moves_made, bot_moves)).collect()
        }
        LedgerCall::Cancel(match_id) => {
            let paid = books.take_prepayment(&match_id)?;
            paid.iter().flat_map(Prepayment::charges).map(|(payer, charge)| (payer, -charge)).collect()
        }
        LedgerCall::SiteDays { first_day } => return reply::ok(&books.site_days(first_day)?),
    };
    let totals =
        amounts.into_iter().map(|(payer, amount)| books.add(&payer, amount).map(|total| (payer, total)));
    reply::ok(&totals.collect::<Fallible<Totals>>()?)
}
