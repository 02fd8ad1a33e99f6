use serde::{Deserialize, Serialize};

use crate::{Ends, GameData, GameId, MatchId, Mode, UnratedCode, UserId, UserKind};

/// The reply to `POST /api/lobbies`, to `GET` and `PATCH /api/lobbies/{code}`, and to `POST` on its `join`,
/// `ready`, `leave`, `kick` and `bots`. `GET /api/invites/{code}` gives the same without a token.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Lobby {
    pub id: String,
    /// What an invite and the routes name this lobby by.
    pub code: String,
    pub creator_id: UserId,
    /// Null while nobody present can host.
    pub host_id: Option<UserId>,
    pub invite_url: String,
    pub mode: Mode,
    pub countdown_s: u8,
    /// It has no effect unless the game is a race.
    #[serde(default)]
    pub ends: Ends,
    /// 2 for a pair of games. A race takes no notice of it.
    pub games: u8,
    pub status: LobbyStatus,
    /// The running match, or else the latest.
    pub match_id: Option<MatchId>,
    /// In seat order.
    pub players: Vec<LobbyPlayer>,
    pub max_players: u8,
    pub matches_played: u32,
    /// Why the next match will change no rating; null if it will.
    pub unrated_reason: Option<String>,
    /// The same as a stable name.
    pub unrated_code: Option<UnratedCode>,
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub game: GameId,
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub settings: GameData,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum LobbyStatus {
    Waiting,
    Active,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LobbyPlayer {
    pub user_id: UserId,
    pub username: String,
    pub display_name: String,
    pub kind: UserKind,
    /// Set for a built-in bot.
    pub bot_level: Option<BotLevel>,
    pub joined_at: String,
    pub ready: bool,
    /// Connected now, or within the last two minutes.
    pub present: bool,
    /// Matches won in this room.
    pub wins: u32,
    /// Matches drawn in this room.
    pub draws: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    Easy,
    Medium,
    Hard,
}

/// `POST /api/lobbies/{code}/bots`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BotRequest {
    pub level: BotLevel,
}

/// `POST /api/lobbies/{code}/kick`, which also removes a bot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct KickRequest {
    pub user_id: UserId,
}

/// The reply to `POST /api/lobbies/{code}/start`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Started {
    pub match_id: MatchId,
}
