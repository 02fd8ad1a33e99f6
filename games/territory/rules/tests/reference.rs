//! Agreement with the results of another implementation. They are kept beside the repository, and may be absent.

use std::fs;
use std::path::Path;

use serde_json::Value;
use territory::{Cell, IllegalMove, Outcome, Player, Position};

reference_harness::main!(
    "territory",
    [whole_games, edge_cases, refused_placements, a_stuck_game_passes_and_ends]
);

fn records(data: &Path, file: &str) -> Vec<Value> {
    let text = fs::read_to_string(data.join(file)).unwrap();
    assert!(!text.is_empty());
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn number(value: &Value) -> u8 {
    value.as_u64().unwrap() as u8
}

fn cell(index: &Value) -> Cell {
    Cell::new(number(index)).unwrap()
}

/// A layer is written as 81 digits: 0, 1 or 2.
fn layer(text: &Value) -> [u8; 81] {
    let owners: Vec<u8> = text.as_str().unwrap().bytes().map(|digit| digit - b'0').collect();
    owners.try_into().unwrap()
}

fn set_up(record: &Value) -> Position {
    let move_number = number(&record["player"]) - 1;
    Position::from_layers(&layer(&record["board"]), &layer(&record["territory"]), move_number).unwrap()
}

fn replay(record: &Value) -> Position {
    let mut position = Position::new();
    for index in record["moves"].as_array().unwrap() {
        position.play(cell(index)).unwrap();
    }
    assert_layers(&position, &record["board"], &record["territory"]);
    position
}

fn assert_layers(position: &Position, pieces: &Value, territory: &Value) {
    assert_eq!(position.pieces(), layer(pieces));
    assert_eq!(position.territory(), layer(territory));
}

fn whole_games(data: &Path) {
    for record in records(data, "games.jsonl") {
        let winner = match replay(&record).outcome() {
            None => 0,
            Some(Outcome::Won(player)) => player.number(),
            Some(Outcome::Draw) => 3,
        };
        assert_eq!(winner, number(&record["winner"]));
    }
}

fn edge_cases(data: &Path) {
    for record in records(data, "positions.jsonl") {
        let mut position = set_up(&record);
        position.play(cell(&record["cell"])).unwrap();
        assert_layers(&position, &record["board_after"], &record["territory_after"]);
    }
}

fn refused_placements(data: &Path) {
    for record in records(data, "illegal.jsonl") {
        let on_territory = record["name"].as_str().unwrap().contains("territory");
        let reason = if on_territory { IllegalMove::OpposingTerritory } else { IllegalMove::Occupied };
        assert_eq!(set_up(&record).play(cell(&record["cell"])), Err(reason));
    }
}

fn a_stuck_game_passes_and_ends(data: &Path) {
    for record in records(data, "stuck.jsonl") {
        let mut position = replay(&record);
        assert_eq!(position.move_number(), 48);
        let turn = position.play(position.legal_cells().next().unwrap()).unwrap();
        assert_eq!(turn.passes, 1);
        assert_eq!(position.outcome(), Some(Outcome::Won(Player::One)));
    }
}
