//! What is to be done next, and when.

use std::collections::BTreeMap;

use protocol::{MatchId, TournamentStatus, UserId};

use super::{
    round::{Phase, Round, Table},
    state::Tournament,
};
use crate::{
    config::RoomConfig,
    time::{MINUTE, Millis, SECOND},
};

/// What the tournament needs of the world outside. Each can be done twice without harm, and is asked for until its
/// outcome has been noted. So a restart at any moment loses nothing.
#[derive(Debug, PartialEq)]
pub enum Task {
    /// See [`Tournament::line_up`].
    StartRound,
    /// The next match of each of these tables: see [`Tournament::fixture`] and [`Tournament::note_opened`].
    Open(Vec<usize>),
    /// End these matches, and pass their reports to [`Tournament::take_report`].
    End(Vec<MatchId>),
    /// Refund the moves that were not made, and call [`Tournament::close_round`].
    Settle { round: u8, moves_made: BTreeMap<UserId, u32> },
    /// Store [`Tournament::archive`] for good.
    Archive,
    /// Nobody has touched it for long: see [`Tournament::abandon`].
    Abandon,
}

impl Tournament {
    pub fn next_task(&self, config: RoomConfig, now: Millis) -> Option<Task> {
        match self.open_round() {
            Some(round) => self.task_in(round, now),
            None if self.head.is_archived => None,
            None if self.status() == TournamentStatus::Finished => Some(Task::Archive),
            None if now < self.idle_until(config) => None,
            None => Some(if self.head.next_start_at.is_some() { Task::StartRound } else { Task::Abandon }),
        }
    }

    fn idle_until(&self, config: RoomConfig) -> Millis {
        self.head.next_start_at.unwrap_or(self.head.active_at + config.limits.lifetime)
    }

    fn task_in(&self, round: &Round, now: Millis) -> Option<Task> {
        let tables = &round.tables;
        if round.phase == Phase::Opening {
            return Some(Task::Open((0..tables.len()).collect()));
        }
        let seated = |table: &'_ Table| {
            table.entrants.iter().map(|&position| &self.entrants[position]).collect::<Vec<_>>()
        };
        // Someone who missed the last round has a board in case they are back, but nobody waits for them.
        let is_awaited =
            |table: &Table| !table.is_done() && !seated(table).iter().all(|entrant| entrant.is_away);
        let are_all_done = tables.iter().any(Table::is_done) && !tables.iter().any(is_awaited);
        let is_ending = round.phase == Phase::Closing || round.deadline <= now || are_all_done;

        let must_end = |table: &&Table| is_ending || seated(table).iter().any(|entrant| entrant.is_removed);
        let to_end: Vec<MatchId> =
            tables.iter().filter(must_end).filter_map(Table::running_match).cloned().collect();
        if !to_end.is_empty() {
            return Some(Task::End(to_end));
        }
        if is_ending {
            return Some(Task::Settle { round: round.number, moves_made: self.moves_made(round) });
        }
        let is_between_games =
            |&index: &usize| !tables[index].is_done() && tables[index].running_match().is_none();
        let to_open: Vec<usize> = (0..tables.len()).filter(is_between_games).collect();
        (!to_open.is_empty()).then_some(Task::Open(to_open))
    }

    fn moves_made(&self, round: &Round) -> BTreeMap<UserId, u32> {
        let mut moves_made = BTreeMap::new();
        for table in &round.tables {
            for (side, &position) in table.entrants.iter().enumerate() {
                moves_made.insert(
                    self.entrants[position].user.id.clone(),
                    table.results_of(side).map(|result| result.moves).sum(),
                );
            }
        }
        moves_made
    }

    /// When it next needs waking. For a task that is due that is a retry, and those grow rarer with time.
    pub fn next_alarm(&self, config: RoomConfig, now: Millis) -> Option<Millis> {
        let round = self.open_round();
        if self.next_task(config, now).is_some() {
            let since = round.map_or(self.head.active_at, |round| round.deadline);
            return Some(now + (now.saturating_sub(since) / 2).clamp(5 * SECOND, 10 * MINUTE));
        }
        (!self.head.is_archived).then(|| round.map_or(self.idle_until(config), |round| round.deadline))
    }
}
