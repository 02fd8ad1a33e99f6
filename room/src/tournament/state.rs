//! What a tournament holds, and its organisers' powers over the plan.

use std::collections::{BTreeMap, BTreeSet};

use protocol::{ApiError, ErrorCode, MatchId, TournamentOptions, TournamentStatus, User, UserId};
use serde::{Deserialize, Serialize};

use super::{
    plan::{Plan, PlanChange},
    round::{Phase, Round},
};
use crate::{config::RoomConfig, input::within, report::MatchReport, time::Millis};

const MOST_ORGANISERS: usize = 10;

/// Store [`Tournament::take_unsaved`] before answering or broadcasting anything.
#[derive(Clone, Serialize, Deserialize)]
pub struct Tournament {
    pub(super) head: Head,
    /// In order of joining. Nobody is taken out, since rounds refer to entrants by position.
    pub(super) entrants: Vec<Entrant>,
    pub(super) rounds: Vec<Round>,
    /// The latest from each running match. Storing these would cost every move a second row.
    #[serde(skip)]
    pub(super) live: BTreeMap<MatchId, MatchReport>,
    #[serde(skip)]
    pub(super) unsaved: BTreeSet<Part>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Head {
    pub code: String,
    pub plan: Plan,
    /// The first made it, and the others have shown its key.
    pub organisers: Vec<UserId>,
    pub key: String,
    /// Where an organiser last acted from. It pays for the rounds.
    pub network: String,
    pub name_seed: u16,
    pub next_start_at: Option<Millis>,
    /// When an organiser last acted, or a round ended.
    pub active_at: Millis,
    pub is_archived: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Entrant {
    /// With a number after the name, if an earlier entrant has the same.
    pub user: User,
    /// The name that an organiser gave them.
    pub alias: Option<String>,
    pub is_removed: bool,
    /// They took no part in their last round, and have not been heard from since.
    pub is_away: bool,
}

/// What is stored as one row, by position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Head,
    Entrant(usize),
    Round(usize),
    Table(usize, usize),
}

impl Tournament {
    pub fn new(
        code: String,
        plan: Plan,
        organiser: UserId,
        network: String,
        key: String,
        name_seed: u16,
        now: Millis,
    ) -> Self {
        let head = Head {
            code,
            next_start_at: plan.starts_at,
            plan,
            organisers: vec![organiser],
            key,
            network,
            name_seed,
            active_at: now,
            is_archived: false,
        };
        Self { unsaved: [Part::Head].into(), ..Self::with_head(head) }
    }

    pub(super) fn with_head(head: Head) -> Self {
        Self {
            head,
            entrants: Vec::new(),
            rounds: Vec::new(),
            live: BTreeMap::new(),
            unsaved: BTreeSet::new(),
        }
    }

    pub fn code(&self) -> &str {
        &self.head.code
    }

    pub fn network(&self) -> &str {
        &self.head.network
    }

    pub fn active_at(&self) -> Millis {
        self.head.active_at
    }

    pub fn is_archived(&self) -> bool {
        self.head.is_archived
    }

    pub(super) fn head_mut(&mut self) -> &mut Head {
        self.unsaved.insert(Part::Head);
        &mut self.head
    }

    /// A round is not spoken of until its rooms are there to be entered.
    pub(super) fn shown_rounds(&self) -> &[Round] {
        let is_opening = self.rounds.last().is_some_and(|round| round.phase == Phase::Opening);
        &self.rounds[..self.rounds.len() - usize::from(is_opening)]
    }

    pub fn status(&self) -> TournamentStatus {
        let rounds = self.shown_rounds();
        match rounds.last().map(|round| round.phase) {
            None => TournamentStatus::Waiting,
            Some(Phase::Over) if rounds.len() >= self.head.plan.rounds.into() => TournamentStatus::Finished,
            Some(Phase::Over) => TournamentStatus::Between,
            Some(_) => TournamentStatus::Playing,
        }
    }

    pub fn is_round_over(&self, number: u8) -> bool {
        self.rounds.iter().any(|round| round.number == number && round.phase == Phase::Over)
    }

    pub fn is_organiser(&self, user_id: &UserId) -> bool {
        self.head.organisers.contains(user_id)
    }

    fn require_organiser(&self, user_id: &UserId) -> Result<(), ApiError> {
        if self.is_organiser(user_id) {
            return Ok(());
        }
        Err(ApiError::new(ErrorCode::NotHost, "Only the tournament's organiser can do that."))
    }

    pub(super) fn refuse_when_finished(&self) -> Result<(), ApiError> {
        if self.status() == TournamentStatus::Finished {
            return Err(ApiError::new(ErrorCode::MatchFinished, "This tournament is over."));
        }
        Ok(())
    }

    /// What every power of an organiser begins with.
    pub fn act_as_organiser(
        &mut self,
        user_id: &UserId,
        network: String,
        now: Millis,
    ) -> Result<(), ApiError> {
        self.require_organiser(user_id)?;
        self.refuse_when_finished()?;
        let head = self.head_mut();
        (head.network, head.active_at) = (network, now);
        Ok(())
    }

    pub fn key_for(&self, user_id: &UserId) -> Result<&str, ApiError> {
        self.require_organiser(user_id).map(|()| self.head.key.as_str())
    }

    pub fn plan_for_another_run(&self, user_id: &UserId, config: RoomConfig) -> Result<Plan, ApiError> {
        self.require_organiser(user_id)?;
        self.head.plan.for_another_run(config)
    }

    /// When there are too many, the earliest to have come by the key makes way.
    pub fn add_organiser(&mut self, user_id: UserId, key: &str) -> Result<(), ApiError> {
        if self.is_organiser(&user_id) {
            return Ok(());
        }
        self.refuse_when_finished()?;
        if key != self.head.key {
            return Err(
                ApiError::new(ErrorCode::NotHost, "That is not this tournament's key.").in_field("key")
            );
        }
        let organisers = &mut self.head_mut().organisers;
        if organisers.len() >= MOST_ORGANISERS {
            organisers.remove(1);
        }
        organisers.push(user_id);
        Ok(())
    }

    /// It holds from the next round on.
    pub fn change_plan(
        &mut self,
        options: &TournamentOptions,
        change: &PlanChange,
        config: RoomConfig,
        now: Millis,
    ) -> Result<(), ApiError> {
        let plan = self.head.plan.clone().updated(options, change, config, now)?;
        if !self.rounds.is_empty() && plan.settings.game() != self.head.plan.settings.game() {
            return Err(ApiError::invalid("game", "cannot change once a round has begun"));
        }
        within("rounds", usize::from(plan.rounds), self.rounds.len()..=protocol::MOST_ROUNDS.into())?;
        let is_break_changed = plan.break_s != self.head.plan.break_s;
        self.head_mut().plan = plan;
        if self.rounds.is_empty() {
            self.head.next_start_at = self.head.plan.starts_at;
        } else if is_break_changed || self.status() == TournamentStatus::Finished {
            self.schedule_after_break(now);
        }
        Ok(())
    }

    pub fn plan_round(&mut self, round: u8, change: PlanChange, config: RoomConfig) -> Result<(), ApiError> {
        if usize::from(round) <= self.rounds.len() || round > self.head.plan.rounds {
            return Err(ApiError::invalid("round", "must be the number of a round that is yet to come"));
        }
        self.head_mut().plan.set_round(round, change, config)
    }
}
