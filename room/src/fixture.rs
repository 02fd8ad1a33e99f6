use protocol::{MatchId, User};
use serde::{Deserialize, Serialize};

use crate::{any_game::TaggedData, settings::Settings, time::Millis};

/// One match of a tournament's round: a racer's board, or a game of a pairing. Each has a room of its own, so a move
/// wakes nobody else's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fixture {
    pub match_id: MatchId,
    pub(crate) tournament_code: String,
    pub(crate) round: u8,
    pub(crate) settings: Settings,
    pub(crate) setup: TaggedData,
    pub(crate) is_brought: bool,
    /// In seat order, under their names in the tournament.
    pub(crate) players: Vec<User>,
    pub(crate) starts_at: Millis,
    pub(crate) sealed_until: Option<Millis>,
}
