//! Playing either race well, without knowing which it is.

use match3::{Bot, BotKind, Game, Level};
use room::time::Millis;
use serde_json::{Value, json};
use sudoku::{Grid, Puzzle};
use test_room::TestRoom;

pub const RACES: [&str; 2] = ["sudoku", "match3"];

/// The moves that finish the first match of a test room, for someone who has made none.
pub fn winning_moves(test: &TestRoom, player: &str) -> Vec<Value> {
    let view = test.view(player);
    if view["game"] == "sudoku" {
        let givens: Vec<u8> = serde_json::from_value(view["givens"].clone()).unwrap();
        let solution = Puzzle::from_givens(Grid::from_digits(&givens).unwrap()).unwrap().solution.digits();
        return (0..81)
            .filter(|&cell| givens[cell] == 0)
            .map(|cell| json!({ "cell": cell, "value": solution[cell] }))
            .collect();
    }
    let level = match3::builtin_levels().iter().find(|level| view["level"] == level.id).unwrap();
    let (mut game, mut bot) =
        (Game::new(&Level::parse(level.text).unwrap(), 0), Bot::new(BotKind::Greedy, 0));
    let next = || bot.choose(&game).inspect(|&chosen| drop(game.play(chosen)));
    std::iter::from_fn(next).map(|chosen| json!(chosen)).collect()
}

pub fn play_all(test: &mut TestRoom, player: &str, moves: &[Value], pause: Millis) {
    for play in moves {
        test.wait(pause);
        test.play(player, play.clone()).unwrap();
    }
}
