use serde::{Deserialize, Serialize};

/// Why a match changes no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum UnratedCode {
    /// It has one player.
    Solo,
    /// A bot plays in it.
    HasBot,
    /// A guest plays in it.
    HasGuest,
    /// Everyone has an account, so it could have been ranked.
    Casual,
    /// Two of its players have already started ten rated matches against each other today.
    DailyLimit,
    /// It ended by resigning or a clock before its winner had made three moves.
    EndedEarly,
    /// The site's owner voided it afterwards.
    Voided,
}
