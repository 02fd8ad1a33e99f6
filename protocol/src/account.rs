use serde::{Deserialize, Serialize};

use crate::{
    Challengers, HistoryEntry, Lobby, OwnTournament, Relations, Report, Standing, User, UserId, UserKind,
};

/// `POST /api/auth/guest`
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GuestRequest {
    /// The display name: 1-32 characters of any script.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(length(max = 32)))]
    pub name: Option<String>,
    /// The code of a tournament that the guest is for. Such guests have a larger limit, so that a hall can join.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<String>,
}

/// `POST /api/auth/register`. Sent with a guest's token, it turns that guest into the account.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RegisterRequest {
    /// Letters, digits, `_` and `-`, not beginning with `guest-` and unlike a built-in bot's name. Unique in
    /// any case.
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 32)))]
    pub username: String,
    /// Unique in any case, and shown to nobody else.
    pub email: String,
    /// 8-72 characters of any script.
    #[cfg_attr(feature = "schema", schemars(length(min = 8, max = 72)))]
    pub password: String,
    /// Labels the account as a bot wherever it appears. Bots play casual matches only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<bool>,
}

/// The reply to `POST /api/auth/register`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Registered {
    pub id: UserId,
    pub username: String,
    pub display_name: String,
    pub kind: UserKind,
    pub email: String,
    /// In the default game, like `wins` and `losses`.
    pub elo_rating: i32,
    pub wins: u32,
    pub losses: u32,
    pub created_at: String,
    pub access_token: String,
    pub token_type: String,
    /// Seconds until the access token expires.
    pub expires_in: u32,
    /// Resets the password once. It is shown only now.
    pub recovery_code: String,
}

/// `POST /api/auth/login`, as JSON or a form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LoginRequest {
    /// The username or the registered email, in any case.
    pub username: String,
    pub password: String,
}

/// The reply to `POST /api/auth/guest`, `login`, `refresh` and `reset`, and to `POST /api/me/password`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Token {
    pub access_token: String,
    /// Always `bearer`.
    pub token_type: String,
    /// Seconds until the access token expires.
    pub expires_in: u32,
    pub user: User,
}

/// `GET /api/me`, and the reply to `PATCH /api/me`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Me {
    pub id: UserId,
    pub username: String,
    pub display_name: String,
    pub kind: UserKind,
    /// Null for a guest.
    pub email: Option<String>,
    /// In the default game, like `wins` and `losses`.
    pub elo_rating: i32,
    pub wins: u32,
    pub losses: u32,
    pub created_at: String,
    /// The lobbies in which the caller has a seat, latest first.
    pub rooms: Vec<Lobby>,
    pub has_recovery_code: bool,
    /// Whether the caller may use the owner's console.
    pub is_admin: bool,
    pub preferences: Preferences,
}

/// `GET /api/me/data?offset=`: what the site keeps about the caller, but for the hashes of their secrets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OwnData {
    pub user: User,
    pub email: Option<String>,
    pub created_at: String,
    pub last_seen_at: String,
    pub is_admin: bool,
    pub preferences: Preferences,
    pub relations: Relations,
    pub standings: Vec<Standing>,
    /// Those that the caller made, and that the owner has yet to close.
    pub reports: Vec<Report>,
    /// Those that the caller has published. A pack's levels are in `GET /api/packs/{id}`.
    pub packs: Vec<OwnPack>,
    /// The latest 30 that the caller made.
    pub tournaments: Vec<OwnTournament>,
    /// Up to 100, newest first. A match's moves are in its replay.
    pub matches: Vec<HistoryEntry>,
    /// The `offset` that gives the next matches, or null if these are the last.
    pub next_offset: Option<u32>,
}

/// An entry of `GET /api/me/packs`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OwnPack {
    pub id: String,
    pub title: String,
    pub level_count: u32,
    pub updated_at: String,
}

/// The reply to `PUT /api/me/preferences`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Preferences {
    /// Whether `POST /api/play` may give strangers the caller's games to race.
    pub lends_ghosts: bool,
    pub challengers: Challengers,
}

/// `PUT /api/me/preferences`. What is left out keeps its value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PreferencesChange {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lends_ghosts: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challengers: Option<Challengers>,
}

/// `PATCH /api/me`. The caller's rooms show the new name at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NameChange {
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 32)))]
    pub display_name: String,
}

/// `POST /api/me/password`. It signs every other device out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PasswordChange {
    pub current_password: String,
    #[cfg_attr(feature = "schema", schemars(length(min = 8, max = 72)))]
    pub new_password: String,
}

/// `POST /api/auth/reset`, with the token from a reset link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PasswordReset {
    pub token: String,
    #[cfg_attr(feature = "schema", schemars(length(min = 8, max = 72)))]
    pub new_password: String,
}

/// `POST /api/auth/recover`. It signs every other device out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Recovery {
    /// The username or the registered email, in any case.
    pub username: String,
    /// In any case, with or without its hyphens.
    pub recovery_code: String,
    #[cfg_attr(feature = "schema", schemars(length(min = 8, max = 72)))]
    pub new_password: String,
}

/// The reply to `POST /api/auth/recover`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Recovered {
    #[serde(flatten)]
    pub token: Token,
    /// It replaces the code that was used up.
    pub recovery_code: String,
}

/// `POST /api/me/recovery-code`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RecoveryCodeRequest {
    pub password: String,
}

/// The reply to `POST /api/me/recovery-code`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NewRecoveryCode {
    /// It replaces any earlier code, and is shown only now.
    pub recovery_code: String,
}

/// `DELETE /api/me`, answered with 204.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AccountDeletion {
    /// Required unless the caller is a guest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub password: Option<String>,
}
