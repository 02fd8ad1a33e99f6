//! Descriptions that name games. The shared types name none, and no game names another, so these replace what
//! their doc comments say.

use serde_json::{Map, Value};

const CELL: &str = "Sudoku and Territory: `row * 9 + column`, from 0.";
const DEFAULT_GAME_RATING: &str = "In Sudoku, like `wins` and `losses`.";

/// Each is a schema, its field or constant, and the description.
const OF_MEMBERS: &[(&str, &str, &str)] = &[
    ("EndReason", "completed", "A full grid, Territory's last turn, or a level's goals met."),
    ("ErrorCode", "cell_filled", "The player has already filled that Sudoku cell."),
    ("ErrorCode", "cell_given", "That Sudoku cell is a given."),
    ("HistoryEntry", "difficulty", "Sudoku only, like the next three."),
    ("Me", "elo_rating", DEFAULT_GAME_RATING),
    ("MoveRequest", "cell", CELL),
    ("Place", "score", "Correct cells, tiles of territory, or match-3 points."),
    ("Registered", "elo_rating", DEFAULT_GAME_RATING),
    ("ReplayMove", "cell", CELL),
    ("SettingsRequest", "time_limit_min", "Sudoku and match-3: 5-25, fractions allowed; default 10."),
];

const OF_REPLAY_MOVE: &str =
    "A move in any game. Sudoku reads `cell` and `value`, Territory `cell`, and match-3 `from` and `to`.";

pub(super) fn name_the_games(schemas: &mut Map<String, Value>) {
    for &(schema, member, description) in OF_MEMBERS {
        let found = find_member(&mut schemas[schema], member);
        found.unwrap_or_else(|| panic!("{schema} has no {member}"))["description"] = description.into();
    }
    schemas["ReplayMove"]["description"] = OF_REPLAY_MOVE.into();
}

fn find_member<'a>(schema: &'a mut Value, name: &str) -> Option<&'a mut Value> {
    if schema.get("properties").is_some() {
        return schema["properties"].get_mut(name);
    }
    schema["oneOf"].as_array_mut()?.iter_mut().find(|variant| variant["const"] == name)
}
