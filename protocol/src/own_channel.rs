//! A user's own channel: `/ws/me`, or `GET /api/me/events`.

use serde::{Deserialize, Serialize};

use crate::{Challenge, GameId, MatchId, Seq, UnfinishedMatch, User};

/// The channel opens with each `challenge` and `challenge_sent` that is waiting, then a `match_start` for each
/// running match, and `your_turn` where it is. It does so again whenever it cannot resume, so these may be repeats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OwnEvent {
    pub seq: Seq,
    #[serde(flatten)]
    pub news: OwnNews,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum OwnNews {
    /// To its recipient.
    Challenge(Challenge),
    /// To its sender.
    ChallengeSent(Challenge),
    /// To both. A challenge that expires has no event.
    ChallengeEnd(ChallengeEnd),
    /// A challenge's match, a slow one, or a lobby's in which a bot account plays.
    MatchStart(UnfinishedMatch),
    /// In a slow match, like the next two.
    YourTurn(UnfinishedMatch),
    /// A quarter of the turn is left, or twelve hours if that is less.
    TurnEnding(UnfinishedMatch),
    /// The caller has moved.
    TheirTurn(UnfinishedMatch),
    /// The caller can move no more in a match that had a `match_start`.
    MatchOver { match_id: MatchId },
    /// Someone has beaten the caller's ghost, or has raced the one that they were challenged to.
    GhostRaced(GhostRaced),
    /// On a socket only, after the opening messages.
    Ready,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ChallengeEnd {
    #[serde(flatten)]
    pub challenge: Challenge,
    pub outcome: ChallengeOutcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ChallengeOutcome {
    Accepted,
    Declined,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GhostRaced {
    pub match_id: MatchId,
    pub game: GameId,
    pub racer: User,
    pub is_beaten: bool,
}

/// The reply to `GET /api/me/events`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OwnPage {
    pub events: Vec<OwnEvent>,
    /// The next poll's `after`.
    pub seq: Seq,
    pub server_time: f64,
}
