//! Agreement with the results of another implementation, where they lie beside the repository.

use std::io::Write;

use serde_json::Value;

use super::{cell, position};
use crate::{IllegalMove, Outcome, Position};

fn records(file: &str) -> Vec<Value> {
    let path = format!("{}/../../../../shared/data/territory/{file}", env!("CARGO_MANIFEST_DIR"));
    let Ok(text) = std::fs::read_to_string(path) else {
        // Written directly, because the test harness hides what a passing test prints.
        writeln!(std::io::stderr().lock(), "skipped: no reference data in ../shared/data/territory/{file}")
            .unwrap();
        return Vec::new();
    };
    assert!(!text.is_empty());
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn number(value: &Value) -> u8 {
    value.as_u64().unwrap() as u8
}

fn set_up(record: &Value) -> Position {
    position(
        record["board"].as_str().unwrap(),
        record["territory"].as_str().unwrap(),
        number(&record["player"]) - 1,
    )
}

fn replay(record: &Value) -> Position {
    let mut position = Position::new();
    for index in record["moves"].as_array().unwrap() {
        position.play(cell(number(index))).unwrap();
    }
    assert_layers(&position, &record["board"], &record["territory"]);
    position
}

fn assert_layers(position: &Position, pieces: &Value, territory: &Value) {
    let text = |layer: [u8; 81]| layer.map(|owner| owner.to_string()).concat();
    assert_eq!(text(position.pieces()), *pieces);
    assert_eq!(text(position.territory()), *territory);
}

#[test]
fn whole_games() {
    for record in records("games.jsonl") {
        let winner = match replay(&record).outcome() {
            None => 0,
            Some(Outcome::Won(player)) => player.number(),
            Some(Outcome::Draw) => 3,
        };
        assert_eq!(winner, number(&record["winner"]));
    }
}

#[test]
fn edge_cases() {
    for record in records("positions.jsonl") {
        let mut position = set_up(&record);
        position.play(cell(number(&record["cell"]))).unwrap();
        assert_layers(&position, &record["board_after"], &record["territory_after"]);
    }
}

#[test]
fn refused_placements() {
    for record in records("illegal.jsonl") {
        let on_territory = record["name"].as_str().unwrap().contains("territory");
        let reason = if on_territory { IllegalMove::OpposingTerritory } else { IllegalMove::Occupied };
        assert_eq!(set_up(&record).play(cell(number(&record["cell"]))), Err(reason));
    }
}

#[test]
fn a_stuck_game_passes_and_ends() {
    for record in records("stuck.jsonl") {
        let mut position = replay(&record);
        assert_eq!(position.move_number(), 48);
        let turn = position.play(position.legal_cells().next().unwrap()).unwrap();
        assert_eq!(turn.passes, 1);
        assert_eq!(position.outcome(), Some(Outcome::Won(crate::Player::One)));
    }
}
