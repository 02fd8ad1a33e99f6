//! Sets of levels that a designer publishes, and what their players did.

use serde::{Deserialize, Serialize};

pub const MOST_PACK_LEVELS: usize = 100;
/// The id under which the built-in levels are a pack.
pub const BUILT_IN_PACK: &str = "built-in";

/// `POST /api/packs` and `PUT /api/packs/{id}`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PackRequest {
    pub title: String,
    /// 1 to 100 texts of level files, in the order of play.
    pub levels: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Pack {
    pub id: String,
    pub title: String,
    /// Whether the caller is its designer.
    pub is_own: bool,
    pub levels: Vec<PackLevel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PackLevel {
    /// The same for levels that play alike. Stars and figures are kept under it.
    pub version: String,
    /// Empty if the level has no name.
    pub title: String,
    pub text: String,
    /// The caller's best, from 1 to 3, or 0 if they have not won it.
    pub stars: u8,
}

/// `POST /api/matches`, for a level of a pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PackMatchRequest {
    /// A pack, of which one match-3 level is to be played alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack_id: Option<String>,
    /// The level's place in the pack, from 0; the first by default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack_level: Option<u32>,
}

/// `GET /api/packs/{id}/report`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PackReport {
    pub id: String,
    pub title: String,
    /// In the pack's order.
    pub levels: Vec<LevelReport>,
    /// Versions that were played and are no longer in the pack, latest first.
    pub earlier: Vec<LevelReport>,
}

/// What people did on one version of a level. Bot accounts and the designer are left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LevelReport {
    pub version: String,
    pub title: String,
    pub text: String,
    pub plays: u64,
    pub wins: u64,
    /// Plays that ended after a move, by resigning or by the clock. The rest ran out of moves.
    pub given_up: u64,
    /// From 0 to 1, or null before the first play.
    pub win_rate: Option<f64>,
    /// Wilson's 95% interval.
    pub interval: Option<[f64; 2]>,
    /// In whole percents.
    pub band: Option<[u8; 2]>,
    /// The greedy bot's, over `bot_games`. Null for an earlier version, and for a level that cascades too long.
    pub bot_win_rate: Option<f64>,
    pub bot_games: u64,
    /// The mean over the wins.
    pub moves_left: Option<f64>,
    /// The people who played it.
    pub players: u64,
    /// Those of them who have never won it.
    pub stopped_here: u64,
    /// For each cell, row by row: in how many games that ran out of moves it still had grass, ice or a box.
    pub standing: Vec<u64>,
    /// For each goal: how much of it those games still lacked, in all.
    pub missing: Vec<u64>,
}

impl LevelReport {
    /// The plays that ran out of moves.
    pub fn losses(&self) -> u64 {
        self.plays - self.wins - self.given_up
    }
}

/// For a win with `moves_left` of a level's `moves`.
pub fn stars_for(moves_left: u32, moves: u32) -> u8 {
    let spared_a_tenth = moves_left * 10 >= moves;
    let spared_a_quarter = moves_left * 4 >= moves;
    1 + u8::from(spared_a_tenth) + u8::from(spared_a_quarter)
}
