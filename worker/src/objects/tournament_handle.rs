//! What can be asked of a tournament from outside. The caller has already checked the account.

use protocol::{ErrorCode, Seq, TournamentOptions, User, UserId};
use room::{
    Channel, MatchReport,
    time::Millis,
    tournament::{Plan, PlanChange},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use worker::Env;

use super::transport::{Address, Call, Upgrade};
use crate::{
    auth::access::AccountState,
    failure::{Failure, Fallible},
    reply::Reply,
};

/// No room's id begins with it.
const ID_PREFIX: &str = "tournament-";

/// Each variant names the type of its answer.
#[derive(Serialize, Deserialize)]
pub enum TournamentCall {
    /// `Tournament`
    Create { plan: Box<Plan>, organiser: UserId, network: String },
    /// `Tournament`
    Look(Option<UserId>),
    /// `Tournament`
    Join(User),
    /// `Tournament`
    AddOrganiser { user_id: UserId, key: String },
    /// `Tournament`
    Organise { user_id: UserId, network: String, action: Box<OrganiserAction> },
    /// `OrganiserKey`
    Key(UserId),
    /// `Plan`
    PlanForAnotherRun(UserId),
    /// `String`
    ResultsCsv,
    /// `TournamentPage`
    Poll { user_id: UserId, after: Option<Seq>, wait: Millis },
    /// `()`
    Report(MatchReport),
    /// `Vec<User>`: the same people, under their names in the tournament.
    AsEntrants(Vec<User>),
    /// `bool`
    IsRoundOver(u8),
    /// `RoomFate`, after following the change to an account, if there is one.
    Follow(Option<AccountState>),
}

impl TournamentCall {
    /// Whether it is refused unless there is a tournament, running or finished.
    pub(super) fn needs_tournament(&self) -> bool {
        !matches!(self, Self::Create { .. } | Self::Report(_) | Self::Follow(_))
    }
}

#[derive(Serialize, Deserialize)]
pub enum OrganiserAction {
    ChangePlan(TournamentOptions, PlanChange),
    PlanRound(u8, PlanChange),
    StartRound,
    EndRound,
    Remove(UserId),
    Rename(UserId, String),
}

/// An object is not told its own name, so each call brings the code.
#[derive(Serialize, Deserialize)]
pub(super) struct Addressed {
    pub code: String,
    pub call: TournamentCall,
}

impl Call for Addressed {
    fn is_repeatable(&self) -> bool {
        !matches!(&self.call, TournamentCall::Organise { action, .. } if matches!(**action, OrganiserAction::StartRound))
    }
}

pub fn no_such_tournament() -> Failure {
    Failure::new(ErrorCode::NotFound, "There is no such tournament. One that never began may have expired.")
}

pub struct TournamentHandle<'a> {
    env: &'a Env,
    code: String,
}

impl<'a> TournamentHandle<'a> {
    /// For a code that the server made or looked up.
    pub fn new(env: &'a Env, code: &str) -> Self {
        Self { env, code: code.to_owned() }
    }

    /// How a person's object knows the tournament, among their rooms.
    pub(super) fn id_of(code: &str) -> String {
        format!("{ID_PREFIX}{code}")
    }

    pub(super) fn with_id(env: &'a Env, id: &str) -> Option<Self> {
        id.strip_prefix(ID_PREFIX).map(|code| Self::new(env, code))
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    fn address(&self) -> Address<'a> {
        Address::new(self.env, "TOURNAMENTS", &self.code)
    }

    pub async fn ask<T: DeserializeOwned>(&self, call: TournamentCall) -> Fallible<T> {
        self.address().ask(&Addressed { code: self.code.clone(), call }).await
    }

    pub async fn relay(&self, call: TournamentCall) -> Reply {
        self.address().relay(&Addressed { code: self.code.clone(), call }).await
    }

    /// A socket that wakes the object finds the code in its channel.
    pub async fn connect(&self, network: String) -> Reply {
        self.address().upgrade(&Upgrade { channel: Channel::Tournament(self.code.clone()), network }).await
    }
}
