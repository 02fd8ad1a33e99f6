//! Following a round, and ending it.

use protocol::{MatchId, TournamentStatus};

use super::{
    round::{Phase, Round, Table},
    state::{Part, Tournament},
};
use crate::{
    report::{Forfeit, MatchReport},
    time::{Millis, SECOND},
};

impl Tournament {
    pub(super) fn open_round(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| round.phase != Phase::Over)
    }

    pub(super) fn set_phase(&mut self, phase: Phase) {
        if let Some(round) = self.rounds.last_mut() {
            round.phase = phase;
            self.unsaved.insert(Part::Round(self.rounds.len() - 1));
        }
    }

    pub(super) fn table_mut(&mut self, table: usize) -> &mut Table {
        let round = self.rounds.len() - 1;
        self.unsaved.insert(Part::Table(round, table));
        &mut self.rounds[round].tables[table]
    }

    pub fn running_matches(&self) -> Vec<MatchId> {
        let tables =
            self.open_round().filter(|round| round.phase != Phase::Opening).map(|round| &round.tables);
        tables.into_iter().flatten().filter_map(Table::running_match).cloned().collect()
    }

    /// One that is late, or has been taken before, changes nothing.
    pub fn take_report(&mut self, report: MatchReport) {
        let is_next = |table: &Table| table.match_ids.get(table.results.len()) == Some(&report.match_id);
        let Some((index, table)) = self
            .open_round()
            .and_then(|round| round.tables.iter().enumerate().find(|(_, table)| is_next(table)))
        else {
            return;
        };
        let (entrants, mut seats) = (table.entrants.clone(), table.in_table_order(report.seats.clone()));
        for (&position, seat) in entrants.iter().zip(&mut seats) {
            if self.entrants[position].is_removed {
                seat.forfeit = Some(Forfeit::Resigned);
            } else if seat.moves > 0 {
                self.set_away(position, false);
            }
        }
        if report.is_over {
            self.live.remove(&report.match_id);
            self.table_mut(index).add_result(seats);
        } else if self.live.get(&report.match_id).is_none_or(|known| known.moves() < report.moves()) {
            self.live.insert(report.match_id.clone(), report);
        }
    }

    /// Boards count as they stand. Between rounds it does nothing, so that a double tap is harmless.
    pub fn end_round_early(&mut self) {
        if self.open_round().is_some_and(|round| round.phase == Phase::Running) {
            self.set_phase(Phase::Closing);
        }
    }

    pub fn close_round(&mut self, now: Millis) {
        let Some(round) = self.rounds.last_mut() else { return };
        round.deal = None;
        let attendance: Vec<(usize, bool)> = round.tables.iter().flat_map(Table::attendance).collect();
        for (position, took_part) in attendance {
            self.set_away(position, !took_part);
        }
        self.live.clear();
        self.set_phase(Phase::Over);
        self.head_mut().active_at = now;
        self.schedule_after_break(now);
    }

    pub(super) fn schedule_after_break(&mut self, now: Millis) {
        let pause = Millis::from(self.head.plan.break_s) * SECOND;
        let goes_on = pause > 0 && self.status() == TournamentStatus::Between && self.open_round().is_none();
        self.head_mut().next_start_at = goes_on.then_some(now + pause);
    }

    /// Ends the tournament with the rounds that it has had. Returns false if there were none, and so nothing to keep.
    pub fn abandon(&mut self) -> bool {
        let played = self.rounds.len() as u8;
        if played > 0 {
            self.head_mut().plan.rounds = played;
        }
        played > 0
    }
}
