//! The parameters of query strings.

use protocol::{GameId, Mode};
use schemars::json_schema;
use sudoku_online::Difficulty;

use super::shape::{Shape, shape_of};

#[derive(Clone, Copy)]
pub(super) struct Query {
    pub name: &'static str,
    pub description: &'static str,
    pub required: bool,
    pub shape: Shape,
}

const fn optional(name: &'static str, description: &'static str, shape: Shape) -> Query {
    Query { name, description, required: false, shape }
}

pub(super) const GAME: Query = optional("game", "Sudoku unless given.", shape_of::<GameId>());

pub(super) const MODE: Query = optional("mode", "Casual unless given.", shape_of::<Mode>());

pub(super) const USER: Query = optional(
    "user",
    "The caller's id. With it the socket goes straight to their object, and without it the Worker relays every frame.",
    |_| json_schema!({ "type": "string" }),
);

pub(super) const LEVEL_VERSION: Query =
    optional("version", "Only this version of a level.", |_| json_schema!({ "type": "string" }));

pub(super) const DATE: Query = optional(
    "date",
    "Today in UTC unless given, and at most 366 days before.",
    |_| json_schema!({ "type": "string", "format": "date" }),
);

pub(super) const DIFFICULTY: Query = optional(
    "difficulty",
    "The hardest technique needed.",
    |_| json_schema!({ "type": "string", "enum": Difficulty::GENERATED, "default": Difficulty::default() }),
);

pub(super) const INDEX: Query = optional(
    "index",
    "Picks one of several puzzles in the text.",
    |_| json_schema!({ "type": "integer", "minimum": 0 }),
);

pub(super) const HISTORY_LIMIT: Query = optional(
    "limit",
    "Matches on the page.",
    |_| json_schema!({ "type": "integer", "minimum": 1, "maximum": 100, "default": 20 }),
);

pub(super) const LEADERBOARD_LIMIT: Query = optional(
    "limit",
    "Players on the page.",
    |_| json_schema!({ "type": "integer", "minimum": 1, "maximum": 200, "default": 50 }),
);

pub(super) const OFFSET: Query = optional(
    "offset",
    "Entries to skip.",
    |_| json_schema!({ "type": "integer", "minimum": 0, "maximum": 100_000, "default": 0 }),
);

pub(super) const EXPORT_OFFSET: Query = optional(
    "offset",
    "The last reply's `next_offset`.",
    |_| json_schema!({ "type": "integer", "minimum": 0, "default": 0 }),
);

pub(super) const BEFORE: Query = optional(
    "before",
    "The `id` of the last page's last entry.",
    |_| json_schema!({ "type": "integer", "minimum": 1 }),
);

pub(super) const PERSON_NAME: Query = Query {
    name: "name",
    description: "A whole username, or the beginning of a shown name.",
    required: true,
    shape: |_| json_schema!({ "type": "string", "minLength": 1, "maxLength": 64 }),
};

pub(super) const AFTER: Query = optional(
    "after",
    "The last page's `seq`. Without it, the page holds the opening messages.",
    |_| json_schema!({ "type": "integer", "minimum": 0 }),
);

pub(super) const WAIT: Query = optional(
    "wait",
    "Seconds to hold the request while there is no news.",
    |_| json_schema!({ "type": "number", "minimum": 0, "maximum": 25, "default": 0 }),
);

pub(super) const TABLE_NAME: Query = Query {
    name: "roomId",
    description: "The table's name.",
    required: true,
    shape: |_| json_schema!({ "type": "string", "pattern": "^[A-Za-z0-9_-]{1,20}$" }),
};
