use protocol::{Progress, UserId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Match3Setup {
    /// A built-in level's name, or null for a brought level.
    pub level: Option<String>,
    pub level_text: String,
    /// The game seed: a 64-bit integer in decimal.
    pub seed: String,
    pub time_limit_s: f64,
    /// The pack that the level is from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack_id: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Match3View {
    pub level: Option<String>,
    pub level_title: String,
    pub time_limit_s: f64,
    /// The viewer's game. Null in the countdown and for a spectator.
    pub position: Option<match3::Snapshot>,
    /// Each can be sent as it is.
    pub legal_moves: Vec<match3::Move>,
    /// Every player but the viewer.
    pub participants_state: Vec<Match3Participant>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Match3Participant {
    pub user_id: UserId,
    pub username: String,
    #[serde(flatten)]
    pub progress: Match3Progress,
    /// Set for a recording.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ghost: bool,
    /// Their board, once the match is over or the viewer has finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<match3::Board>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Match3Outcome {
    pub from: [u8; 2],
    pub to: Option<[u8; 2]>,
    /// Applied in order to the old board, they give the new one. Empty for a move that cascades too long to
    /// send: show `position` at once.
    pub events: Vec<match3::Event>,
    pub position: match3::Snapshot,
    pub legal_moves: Vec<match3::Move>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Match3Progress {
    pub goals: Vec<match3::GoalProgress>,
    pub moves_left: u32,
    pub score: u32,
    pub status: match3::Status,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Match3News {
    /// In a race, to all after each counted move.
    Progress(Progress<Match3Progress>),
}
