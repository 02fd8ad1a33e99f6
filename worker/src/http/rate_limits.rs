//! Which rate limits and daily shares a request counts against.

use std::future::pending;

use protocol::{Route, UserId};
use room::time::{Millis, SECOND};

use super::call::Call;
use crate::{
    failure::Fallible,
    limits::{Payer, Purpose, Rule},
    objects::ledger::{self, Wait},
    platform::within,
};

/// How often a poll looks for news when it may not wait at its object.
const SLOW_POLL: Millis = 3 * SECOND;

impl Call {
    /// The limits on all traffic: by address and route, and by account.
    pub async fn limit_traffic(&self, route: Option<Route>) -> Fallible<()> {
        let path = route.map_or("other", Route::path);
        self.limiter().throttle("ADDRESS_LIMIT", format!("{} {path}", self.address())).await?;
        if let Some(user_id) = &self.claimed_id {
            self.limiter().throttle("ACCOUNT_LIMIT", user_id.to_string()).await?;
        }
        match route.map_or(Some(Purpose::GoingOn), purpose_of) {
            Some(purpose) => Ok(ledger::admit(&self.env, &self.payers(), purpose).await?),
            None => Ok(()),
        }
    }

    pub fn payers(&self) -> Vec<Payer> {
        Payer::of(&self.address(), self.claimed_id.as_ref())
    }

    /// How long a poll may wait at its object. One that cannot afford to waits here instead, which is free.
    pub async fn affordable_wait(&self) -> Fallible<Wait> {
        let asked = self.wait()?;
        if let Some(wait) = Wait::set_aside(&self.env, self.payers(), asked) {
            return Ok(wait);
        }
        within(asked.min(SLOW_POLL), pending::<()>()).await;
        Ok(Wait::default())
    }

    pub async fn limit_report(&self, user_id: &UserId) -> Fallible<()> {
        self.limit_creation(Rule::ACCOUNT_REPORTS, Rule::REPORTS, user_id).await
    }

    pub async fn limit_challenge(&self, user_id: &UserId) -> Fallible<()> {
        self.limit_creation(Rule::ACCOUNT_CHALLENGES, Rule::CHALLENGES, user_id).await
    }

    pub async fn limit_publishing(&self, user_id: &UserId) -> Fallible<()> {
        self.limit_creation(Rule::ACCOUNT_PACKS, Rule::PACKS, user_id).await
    }

    pub async fn limit_new_room(&self, user_id: &UserId) -> Fallible<()> {
        self.limit_creation(Rule::ACCOUNT_ROOMS, Rule::ROOMS, user_id).await
    }

    pub async fn limit_new_puzzle(&self, user_id: &UserId) -> Fallible<()> {
        self.limit_creation(Rule::ACCOUNT_PUZZLES, Rule::PUZZLES, user_id).await
    }

    /// The account's rule comes first, so that one person cannot use up their neighbours' share.
    async fn limit_creation(&self, by_account: Rule, by_address: Rule, user_id: &UserId) -> Fallible<()> {
        self.limiter().spend(by_account, user_id.as_str()).await?;
        self.limiter().spend(by_address, &self.address()).await.map(drop)
    }
}

/// `None` for the few cheap routes that the owner needs, who may share an address with whoever spent its share.
fn purpose_of(route: Route) -> Option<Purpose> {
    use Route::*;
    match route {
        Refresh | Overview | People | Reports | AdminLog | AdminAction | AdminOrder => None,
        Guest | Register | Report | OwnData | History | RatingHistory | Leaderboard | CreatePuzzle
        | ImportPuzzle | StartSolo | PlayNow | Continue | CreateLobby | ConfigureLobby | Start
        | EnterQueue | OpenTable | ResetTable | CreateTournament | RunAgain | PlanRound | ResultsCsv
        | SendChallenge | AcceptChallenge | Rivals | Rival | Ladder | EnterLadder | PublishPack
        | UpdatePack | PackReport | PackPlays => Some(Purpose::Beginning),
        _ => Some(Purpose::GoingOn),
    }
}
