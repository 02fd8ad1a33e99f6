//! From a round's results to points, and from points to places.

use std::{cmp::Reverse, collections::BTreeSet};

use protocol::{GoalsMet, Outcome};

use super::{
    round::{Phase, Round, Table},
    state::Tournament,
};
use crate::report::SeatReport;

const FOR_FIRST_PLACE: u32 = 500;
const FOR_A_WHOLE_BOARD: u32 = 500;
const FOR_A_WIN: u32 = 2;
const FOR_A_DRAW: u32 = 1;

/// Greater is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    pub points: u32,
    /// A pairing's margin, or a racer's time negated.
    pub tie_break: i64,
}

/// An entrant's line of the standings.
pub(super) struct Line {
    pub position: usize,
    pub place: usize,
    pub total: Score,
    pub points_by_round: Vec<u32>,
}

/// Sorts the greatest `merit` first, and gives each item its place. Equals share one.
pub(super) fn placed<T, M: Ord>(mut items: Vec<T>, merit: impl Fn(&T) -> M) -> Vec<(usize, T)> {
    items.sort_by_key(|item| Reverse(merit(item)));
    let mut ranking: Vec<(usize, T)> = Vec::with_capacity(items.len());
    for item in items {
        let tied = ranking.last().filter(|(_, ahead)| merit(ahead) == merit(&item));
        ranking.push((tied.map_or(ranking.len() + 1, |&(place, _)| place), item));
    }
    ranking
}

/// Finishers come first, by time, and then the others by the game's own measure.
pub(super) fn race_merit(racer: &SeatReport) -> impl Ord + use<> {
    (racer.solve_time_ms.map(Reverse), racer.solve_time_ms.is_none().then_some(racer.merit))
}

/// The part of `whole` that is as large as the part of their board that the racer has done.
pub(super) fn by_progress(racer: &SeatReport, whole: u32) -> u32 {
    let part = |GoalsMet { done, total }| u64::from(whole) * u64::from(done) / u64::from(total).max(1);
    racer.progress.map_or(0, part) as u32
}

impl Round {
    /// By position among the `entrant_count` entrants.
    fn scores(&self, entrant_count: usize, absentees: &BTreeSet<usize>) -> Vec<Score> {
        let unfinished = if self.is_race { -((self.deadline - self.starts_at) as i64) } else { 0 };
        let mut scores = vec![Score { points: 0, tie_break: unfinished }; entrant_count];
        if self.is_race {
            let racers =
                self.tables.iter().filter_map(|table| Some((table.entrants[0], table.results_of(0).next()?)));
            let starters: Vec<_> =
                racers.filter(|(_, racer)| racer.progress.is_some_and(|goals| goals.done > 0)).collect();
            let count = starters.len() as u32;
            for (place, (position, racer)) in placed(starters, |(_, racer)| race_merit(racer)) {
                let for_place = FOR_FIRST_PLACE * (count + 1 - place as u32) / count;
                let tie_break = racer.solve_time_ms.map_or(unfinished, |time| -i64::from(time));
                scores[position] =
                    Score { points: for_place + by_progress(racer, FOR_A_WHOLE_BOARD), tie_break };
            }
        } else {
            for table in &self.tables {
                (0..2).for_each(|side| scores[table.entrants[side]] = pairing_score(table, side));
            }
        }
        if let Some(position) = self.bye.filter(|position| !absentees.contains(position)) {
            scores[position].points = FOR_A_WIN;
        }
        scores
    }
}

/// A forfeit has no margin, since the boards then say little.
fn pairing_score(table: &Table, side: usize) -> Score {
    let total = |side| table.results_of(side).map(|result| i64::from(result.score)).sum::<i64>();
    let margin = total(side) - total(1 - side);
    match table.forfeiter() {
        _ if !table.took_part(side) => Score::default(),
        Some(loser) => Score { points: if loser == side { 0 } else { FOR_A_WIN }, tie_break: 0 },
        None if margin == 0 => Score { points: FOR_A_DRAW, tie_break: 0 },
        None => Score { points: if margin > 0 { FOR_A_WIN } else { 0 }, tie_break: margin },
    }
}

pub(super) fn pairing_outcome(table: &Table, side: usize) -> Outcome {
    match pairing_score(table, side).points {
        FOR_A_WIN => Outcome::Win,
        FOR_A_DRAW => Outcome::Draw,
        _ => Outcome::Loss,
    }
}

impl Tournament {
    pub(super) fn past_rounds(&self) -> impl Iterator<Item = &Round> {
        self.rounds.iter().filter(|round| round.phase == Phase::Over)
    }

    /// Those who have kept an opponent waiting, and never taken part. A bye is worth nothing to them.
    fn absentees(&self) -> BTreeSet<usize> {
        let tables = || self.past_rounds().flat_map(|round| &round.tables);
        let attendance = tables().flat_map(Table::attendance);
        let seen: BTreeSet<usize> =
            attendance.filter_map(|(position, took_part)| took_part.then_some(position)).collect();
        tables().flat_map(Table::waited_for).filter(|position| !seen.contains(position)).collect()
    }

    /// Best first, and equals in order of joining.
    pub(super) fn lines(&self) -> Vec<Line> {
        let absentees = self.absentees();
        let rounds: Vec<Vec<Score>> =
            self.past_rounds().map(|round| round.scores(self.entrants.len(), &absentees)).collect();
        let line = |position: usize| {
            let own = || rounds.iter().map(|scores| scores[position]);
            let total = Score {
                points: own().map(|score| score.points).sum(),
                tie_break: own().map(|score| score.tie_break).sum(),
            };
            Line { position, place: 0, total, points_by_round: own().map(|score| score.points).collect() }
        };
        let ranking = placed(self.remaining().map(line).collect(), |line| line.total);
        ranking.into_iter().map(|(place, line)| Line { place, ..line }).collect()
    }
}
