//! A Sudoku match, played again from its record.

use catalogue::t;
use kit::format;
use kit::game::{Progress, Replayer};
use protocol::{MatchPlayer, Seat};
use sudoku::Grid;
use sudoku_online::{Difficulty, SudokuMove, SudokuSetup};
use yew::prelude::*;

use crate::difficulty;
use crate::grid::{GridView, Highlight, row_and_column};

pub struct SudokuReplayer {
    difficulty: Difficulty,
    givens: Grid,
    solution: Grid,
    /// In seat order.
    players: Vec<PlayerGrid>,
}

#[derive(Clone, Copy)]
struct PlayerGrid {
    entries: Grid,
    mistakes: u32,
    latest: Option<SudokuMove>,
}

const UNTOUCHED: PlayerGrid = PlayerGrid { entries: Grid::EMPTY, mistakes: 0, latest: None };

impl SudokuReplayer {
    pub fn new(setup: &SudokuSetup, player_count: usize) -> Option<Self> {
        Some(Self {
            difficulty: setup.difficulty,
            givens: setup.givens.parse().ok()?,
            solution: setup.solution.parse().ok()?,
            players: vec![UNTOUCHED; player_count],
        })
    }

    fn grid_of(&self, seat: Seat) -> PlayerGrid {
        self.players.get(seat.index()).copied().unwrap_or(UNTOUCHED)
    }

    fn is_right(&self, play: SudokuMove) -> bool {
        self.solution.get(play.cell) == Some(play.digit)
    }

    fn enter(&mut self, seat: Seat, name: &str, play: SudokuMove) -> Option<String> {
        let is_right = self.is_right(play);
        let grid = self.players.get_mut(seat.index())?;
        let (row, column) = row_and_column(play.cell);
        grid.latest = Some(play);
        if is_right {
            grid.entries.set(play.cell, play.digit);
            Some(t!("replay.right", name, digit = play.digit.get(), row, column))
        } else {
            grid.mistakes += 1;
            Some(t!("replay.wrong", name, digit = play.digit.get(), row, column))
        }
    }
}

impl Replayer for SudokuReplayer {
    type Move = SudokuMove;

    fn title(&self) -> Option<String> {
        Some(difficulty::name(self.difficulty).to_owned())
    }

    fn measure(&self) -> &'static str {
        t!("replay.measure")
    }

    fn play(&mut self, player: &MatchPlayer, play: SudokuMove) -> Option<String> {
        self.enter(player.seat, &format::name(&player.display_name), play)
    }

    fn progress(&self, seat: Seat) -> Progress {
        let grid = self.grid_of(seat);
        Progress {
            done: (81 - grid.entries.blank_count()) as u32,
            total: self.givens.blank_count() as u32,
            detail: t!("standing.mistakes", count = grid.mistakes),
        }
    }

    fn board(&self, player: &MatchPlayer) -> Html {
        let PlayerGrid { entries, latest, .. } = self.grid_of(player.seat);
        let (wrong, highlights) = match latest {
            Some(play) if self.is_right(play) => (None, vec![(play.cell, Highlight::Clue)]),
            wrong => (wrong, Vec::new()),
        };
        let label = t!("replay.grid", name = format::name(&player.display_name));
        html! { <GridView givens={self.givens} {entries} {wrong} {highlights} {label} /> }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::play;

    fn setup() -> SudokuSetup {
        SudokuSetup {
            difficulty: Difficulty::Easy,
            givens: format!("000{}", "7".repeat(78)),
            solution: "7".repeat(81),
            time_limit_s: None,
            mistake_limit: None,
            practice_mistake_limit: None,
            hints_allowed: false,
        }
    }

    #[test]
    fn each_move_is_judged_and_counted_for_its_player() {
        let mut replayer = SudokuReplayer::new(&setup(), 2).unwrap();
        let right = replayer.enter(Seat::FIRST, "Ada", play(1, 7));
        assert_eq!(right.as_deref(), Some("Ada puts 7 in row 1, column 2."));
        let wrong = replayer.enter(Seat::SECOND, "Bo", play(2, 3));
        assert_eq!(wrong.as_deref(), Some("Bo tries 3 in row 1, column 3, which is wrong."));

        let [ada, bo] = [Seat::FIRST, Seat::SECOND].map(|seat| replayer.progress(seat));
        assert_eq!((ada.done, ada.total, ada.detail.as_str()), (1, 3, "0 mistakes"));
        assert_eq!((bo.done, bo.total, bo.detail.as_str()), (0, 3, "1 mistake"));
    }

    #[test]
    fn a_record_that_makes_no_sense_is_refused() {
        assert!(SudokuReplayer::new(&SudokuSetup { solution: "123".into(), ..setup() }, 1).is_none());
        let mut alone = SudokuReplayer::new(&setup(), 1).unwrap();
        assert_eq!(alone.enter(Seat::SECOND, "Bo", play(1, 7)), None);
        assert_eq!(alone.progress(Seat::SECOND).done, 0);
    }
}
