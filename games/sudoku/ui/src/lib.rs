//! Sudoku in the app: the race, practice with hints, the daily puzzle, brought puzzles and replays.

mod board;
mod card;
mod difficulty;
#[cfg(test)]
mod fixtures;
mod game;
mod grid;
mod notes;
mod pages;
mod paths;
mod replay;
mod settings;
mod view;

use kit::listing::{Game, Pages, Section};

/// The solver is not in `sudoku_room`, so a race neither downloads it nor has hints at hand.
pub static GAME: Game = kit::game!(
    game::SudokuUi,
    room: sudoku_room,
    settings: sudoku_settings,
    replay: sudoku_replay,
    sections: &[
        Section {
            paths: &[paths::PRACTICE, paths::DAILY],
            pages: kit::chunk!(sudoku_pages, Pages, pages::current_page),
        },
        Section { paths: &[paths::IMPORT], pages: kit::chunk!(sudoku_import, Pages, pages::import_page) },
    ],
);
