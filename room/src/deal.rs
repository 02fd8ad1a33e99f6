use protocol::{ChallengeId, Ends, MatchId, MatchPlayer, Mode, Occasion, UnratedCode};
use serde::{Deserialize, Serialize};

use crate::{any_game::TaggedData, eligibility::unrated_code, recording::RecordedStep, time::Millis};

/// All that is fixed when a match starts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Deal {
    pub id: MatchId,
    pub mode: Mode,
    /// In seat order.
    pub players: Vec<MatchPlayer>,
    pub setup: TaggedData,
    pub starts_at: Millis,
    pub bot_seed: u64,
    /// Until then, others may not see the boards even after the end.
    pub sealed_until: Option<Millis>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arranger: Option<Arranger>,
    #[serde(default)]
    pub stake: Stake,
    #[serde(default)]
    pub ends: Ends,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
    /// Steps that happen by themselves, in order: the ghosts', or those that a continued board begins with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub script: Vec<RecordedStep>,
    /// Someone brought the puzzle, so it is theirs to share.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_brought: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leg: Option<Leg>,
    /// As `Game::slow_turn`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slow_turn: Option<Millis>,
}

impl Deal {
    /// Why the match is unrated, as far as that is known before it is played.
    pub fn unrated_code(&self) -> Option<UnratedCode> {
        if self.players.iter().filter(|player| !player.ghost).count() == 1 {
            return Some(UnratedCode::Solo);
        }
        let kinds = self.players.iter().map(|player| player.kind);
        unrated_code(self.mode, kinds, self.stake == Stake::PastDailyLimit)
    }
}

/// Which game of a pair a match is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Leg {
    First {
        second_id: MatchId,
    },
    /// `carried` is in this game's seat order.
    Second {
        first_id: MatchId,
        carried: Vec<Carried>,
    },
}

/// What one player did in the first game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Carried {
    pub score: u32,
    pub moves_made: usize,
}

/// When a ranked match changes ratings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stake {
    /// However it ends. Format 1 names no stake, and its matches must end as they did when they are played again.
    #[default]
    Unconditional,
    UnlessEndedEarly,
    /// Never.
    PastDailyLimit,
}

/// The fresh randomness that a match needs.
#[derive(Clone, Debug)]
pub struct MatchSeeds {
    pub match_id: MatchId,
    /// For the second game, if it is a pair.
    pub second_match_id: MatchId,
    pub seed: u64,
    /// Apart from `seed`, so that a bot's moves tell nothing about the boards.
    pub bot_seed: u64,
}

/// The part of the server that arranged a match, and is told its result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arranger {
    QuickMatch,
    /// By its code.
    Tournament(String),
    Challenge(ChallengeId),
    /// A challenge between bots that changes their ratings.
    Ladder(ChallengeId),
}

impl Arranger {
    pub fn challenge_id(&self) -> Option<&ChallengeId> {
        match self {
            Self::Challenge(id) | Self::Ladder(id) => Some(id),
            Self::QuickMatch | Self::Tournament(_) => None,
        }
    }
}
