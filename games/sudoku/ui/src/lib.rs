//! Sudoku in the app: the race, practice with hints, brought puzzles, replays and reviews.

mod board;
mod card;
mod difficulty;
#[cfg(test)]
mod fixtures;
mod game;
mod grid;
mod hints;
mod local_game;
mod marks;
mod notes;
mod pace;
mod pad;
mod pages;
mod paths;
mod replay;
mod review;
mod settings;
mod solving;
mod techniques;
mod view;

use kit::listing::{Bring, Game, Pages, Section};
use kit::review::ShowReview;
use yew::html;

use crate::review::{OwnPace, Review};

/// The solver is not in `sudoku_room`, so a race neither downloads it nor has hints at hand.
pub static GAME: Game = Game {
    review: Some(kit::chunk!(sudoku_review, ShowReview, |props| html! { <Review ..props /> })),
    own_profile: Some(kit::chunk!(sudoku_pace, Pages, || html! { <OwnPace /> })),
    bring: Some(kit::chunk!(sudoku_import, Bring, |file| Box::pin(pages::bring(file)))),
    ..kit::game!(
        game::SudokuUi,
        room: sudoku_room,
        settings: sudoku_settings,
        replay: sudoku_replay,
        sections: &[
            Section { paths: &[paths::PRACTICE], pages: kit::chunk!(sudoku_pages, Pages, pages::current_page) },
            Section { paths: &[paths::IMPORT], pages: kit::chunk!(sudoku_import, Pages, pages::import_page) },
        ],
    )
};
