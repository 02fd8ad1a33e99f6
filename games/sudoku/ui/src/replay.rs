//! A Sudoku match, played again from its record.

use std::rc::Rc;

use protocol::{GameSetup, MatchPlayer, Move, Replay};
use replay_page::{Progress, Stage};
use sudoku::{Cell, Digit, Grid};
use sudoku_board::{Grid as GridView, Highlight};
use ui::format;
use yew::prelude::*;

struct Race {
    title: &'static str,
    givens: Grid,
    solution: Grid,
    sheets: Vec<Sheet>,
}

/// One player's grid.
#[derive(Clone)]
struct Sheet {
    entries: Grid,
    mistakes: u32,
    latest: Option<(Cell, Digit)>,
}

pub fn stage(replay: Rc<Replay>) -> Option<Box<dyn Stage>> {
    let GameSetup::Sudoku(setup) = &replay.setup else { return None };
    Some(Box::new(Race {
        title: format::difficulty(setup.difficulty),
        givens: setup.givens.parse().ok()?,
        solution: setup.solution.parse().ok()?,
        sheets: vec![Sheet { entries: Grid::EMPTY, mistakes: 0, latest: None }; replay.players.len()],
    }))
}

impl Stage for Race {
    fn title(&self) -> String {
        self.title.to_owned()
    }

    fn measure(&self) -> &'static str {
        "Cells filled"
    }

    fn play(&mut self, index: usize, play: Move) -> Option<String> {
        let (cell, digit) = (Cell::new(play.cell?)?, Digit::new(play.value?)?);
        let sheet = self.sheets.get_mut(index)?;
        sheet.latest = Some((cell, digit));
        let place = format!("row {}, column {}", cell.row() + 1, cell.column() + 1);
        if self.solution.get(cell) == Some(digit) {
            sheet.entries.set(cell, digit);
            Some(format!("puts {digit} in {place}"))
        } else {
            sheet.mistakes += 1;
            Some(format!("tries {digit} in {place}, which is wrong"))
        }
    }

    fn progress(&self, index: usize) -> Progress {
        let sheet = &self.sheets[index];
        Progress {
            done: (81 - sheet.entries.blank_count()) as u32,
            total: self.givens.blank_count() as u32,
            detail: format::count(sheet.mistakes, "mistake"),
        }
    }

    fn board(&self, index: usize, player: &MatchPlayer) -> Html {
        let Sheet { entries, latest, .. } = self.sheets[index];
        let wrong = latest.filter(|&(cell, _)| entries.get(cell).is_none());
        let placed = latest.filter(|_| wrong.is_none());
        html! {
            <GridView
                givens={self.givens.digits().to_vec()}
                entries={entries.digits().to_vec()}
                wrong={wrong.map(|(cell, digit)| (cell, digit.get()))}
                highlights={Vec::from_iter(placed.map(|(cell, _)| (cell, Highlight::Clue)))}
                label={format!("Grid of {}", player.display_name)}
            />
        }
    }
}
