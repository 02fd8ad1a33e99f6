//! Your strategy goes here. Each function gets its part of a `board_state`, and gives a move if there is one to make.

use serde::Deserialize;
use serde_json::{Value, json};

pub const GAMES: [&str; 3] = ["sudoku", "territory", "match3"];

#[derive(Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
enum View {
    Sudoku(Sudoku),
    Territory(Territory),
    Match3 { position: match3::Snapshot },
}

#[derive(Deserialize)]
struct Sudoku {
    givens: Vec<u8>,
    /// The bot's own correct entries.
    board_state: Vec<u8>,
}

#[derive(Deserialize)]
struct Territory {
    board: [[u8; 9]; 9],
    territory: [[u8; 9]; 9],
    move_number: u8,
    current_player: u8,
    your_seat: u8,
}

pub fn choose(state: &Value) -> Option<Value> {
    if state["counting_down"] == true {
        return None;
    }
    match View::deserialize(state).ok()? {
        View::Sudoku(view) => sudoku_move(&view),
        View::Territory(view) => territory_move(&view),
        View::Match3 { position } => match3_move(&position),
    }
}

fn sudoku_move(Sudoku { givens, board_state }: &Sudoku) -> Option<Value> {
    let cell = givens.iter().zip(board_state).position(|digits| digits == (&0, &0))?;
    let puzzle = sudoku::Puzzle::from_givens(sudoku::Grid::from_digits(givens)?).ok()?;
    Some(json!({ "cell": cell, "value": puzzle.solution.digits()[cell] }))
}

fn territory_move(view: &Territory) -> Option<Value> {
    if view.current_player != view.your_seat {
        return None;
    }
    let (pieces, tiles) =
        (view.board.as_flattened().try_into().ok()?, view.territory.as_flattened().try_into().ok()?);
    let position = territory::Position::from_layers(pieces, tiles, view.move_number)?;
    let cell = territory::bot::choose(&position, territory::bot::Level::Medium, fastrand::u64(..))?;
    Some(json!({ "cell": cell.index() }))
}

fn match3_move(position: &match3::Snapshot) -> Option<Value> {
    let game = match3::Game::imagined(position, fastrand::u64(..));
    Some(json!(match3::Bot::new(match3::BotKind::Greedy, fastrand::u64(..)).choose(&game)?))
}
