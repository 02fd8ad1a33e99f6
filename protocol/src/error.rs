use std::fmt;

use serde::{Deserialize, Serialize};

use crate::MoveId;

/// The body of every error reply, and the fields of an `error` message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ApiError {
    /// A sentence naming the cause.
    pub detail: String,
    pub code: ErrorCode,
    /// The input at fault.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// Seconds to wait; the same as the `Retry-After` header.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u32>,
    /// The refused move's id.
    #[serde(default)]
    pub move_id: Option<MoveId>,
}

impl ApiError {
    pub fn new(code: ErrorCode, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), code, field: None, retry_after: None, move_id: None }
    }

    /// Makes a sentence of another error's message.
    pub fn from_cause(code: ErrorCode, cause: impl fmt::Display) -> Self {
        let mut detail = cause.to_string();
        if let Some(initial) = detail.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        if !detail.ends_with('.') {
            detail.push('.');
        }
        Self::new(code, detail)
    }

    /// A 422 whose sentence is `field` followed by `complaint`.
    pub fn invalid(field: &str, complaint: impl fmt::Display) -> Self {
        Self::new(ErrorCode::InvalidInput, format!("{field} {complaint}.")).in_field(field)
    }

    pub fn in_field(self, field: &str) -> Self {
        Self { field: Some(field.to_owned()), ..self }
    }

    pub fn retry_after(self, seconds: u32) -> Self {
        Self { retry_after: Some(seconds), ..self }
    }

    pub fn for_move(self, move_id: Option<MoveId>) -> Self {
        Self { move_id, ..self }
    }
}

impl fmt::Display for ApiError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.detail)
    }
}

impl std::error::Error for ApiError {}

/// A stable name for an error's cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    UsernameTaken,
    EmailTaken,

    MissingToken,
    InvalidToken,
    TokenExpired,
    BadCredentials,
    NoSession,

    AccountRequired,
    Banned,
    ForeignOrigin,
    Kicked,
    NotHost,
    NotSeated,
    RegistrationClosed,
    WrongPassword,

    NotFound,
    MethodNotAllowed,

    AlreadyPlayed,
    CellFilled,
    CellGiven,
    GameNotOver,
    IllegalMove,
    LobbyFull,
    MatchFinished,
    MatchInProgress,
    NotEnoughPlayers,
    NotFinished,
    NotReady,
    NotStarted,
    NotYourTurn,
    OutOfMatch,
    RankedNeedsAccounts,
    StateMismatch,
    StillCounts,
    TooManyPlayers,

    TooLarge,

    InvalidInput,
    InvalidJson,
    ManySolutions,
    NoSolution,
    SeveralPuzzles,
    UnreadablePuzzle,

    UpgradeRequired,

    RateLimited,
    RoomCrowded,

    Misconfigured,
    /// Also how a client reads a code newer than itself.
    #[serde(other)]
    Unavailable,
}

impl ErrorCode {
    /// The HTTP status that carries this code.
    pub fn status(self) -> u16 {
        use ErrorCode::*;
        match self {
            UsernameTaken | EmailTaken => 400,
            MissingToken | InvalidToken | TokenExpired | BadCredentials | NoSession => 401,
            AccountRequired | Banned | ForeignOrigin | Kicked | NotHost | NotSeated | RegistrationClosed
            | WrongPassword => 403,
            NotFound => 404,
            MethodNotAllowed => 405,
            AlreadyPlayed | CellFilled | CellGiven | GameNotOver | IllegalMove | LobbyFull
            | MatchFinished | MatchInProgress | NotEnoughPlayers | NotFinished | NotReady | NotStarted
            | NotYourTurn | OutOfMatch | RankedNeedsAccounts | StateMismatch | StillCounts
            | TooManyPlayers => 409,
            TooLarge => 413,
            InvalidInput | InvalidJson | ManySolutions | NoSolution | SeveralPuzzles | UnreadablePuzzle => {
                422
            }
            UpgradeRequired => 426,
            RateLimited | RoomCrowded => 429,
            Misconfigured | Unavailable => 503,
        }
    }
}
