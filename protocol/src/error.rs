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
    /// With `unavailable`: the site has used this up, and `retry_after` is the time until it renews.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spent_allowance: Option<DailyAllowance>,
    /// The refused move's id. Without one it is null on a socket, and left out over HTTP.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(skip_serializing_if = "Option::is_none"))]
    pub move_id: Option<MoveId>,
}

impl ApiError {
    pub fn new(code: ErrorCode, detail: impl Into<String>) -> Self {
        Self {
            detail: detail.into(),
            code,
            field: None,
            retry_after: None,
            spent_allowance: None,
            move_id: None,
        }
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

/// A part of Cloudflare's Free plan that renews at midnight UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum DailyAllowance {
    WorkerRequests,
    D1RowsRead,
    D1RowsWritten,
    ObjectRowsRead,
    ObjectRowsWritten,
    ObjectRequests,
    ObjectTime,
    KvReads,
    KvWrites,
}

/// A stable name for an error's cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    /// Another account has that username, in some case.
    UsernameTaken,
    /// Another account has that email.
    EmailTaken,

    /// No token was sent.
    MissingToken,
    /// The token is altered, revoked or used up.
    InvalidToken,
    /// The token is too old: sign in again.
    TokenExpired,
    /// The username is wrong, or the password or recovery code.
    BadCredentials,
    /// The session cookie is missing or has ended.
    NoSession,

    /// This is closed to guests, or to bot accounts.
    AccountRequired,
    /// The site's owner has banned the account.
    Banned,
    /// That user takes no challenge from the caller.
    ChallengesClosed,
    /// Another site's page tried to use the session cookie.
    ForeignOrigin,
    /// The host removed the caller from this lobby.
    Kicked,
    /// Only the site's admins may do this.
    NotAdmin,
    /// Only the host, or a tournament's organiser, may do this.
    NotHost,
    /// The tournament's organiser has locked its door.
    Locked,
    /// The caller has no seat here.
    NotSeated,
    /// The site takes no new accounts.
    RegistrationClosed,
    /// The password given as confirmation is wrong.
    WrongPassword,

    /// It does not exist, or has expired.
    NotFound,
    /// The path takes other methods, listed in `Allow`.
    MethodNotAllowed,

    /// The player has already filled that cell.
    CellFilled,
    /// That cell is a given.
    CellGiven,
    /// The table's game is still running.
    GameNotOver,
    /// The game's rules forbid the move.
    IllegalMove,
    /// Every seat is taken.
    LobbyFull,
    /// The match is over.
    MatchFinished,
    /// This must wait until the match is over.
    MatchInProgress,
    /// A match needs two players.
    NotEnoughPlayers,
    /// A running match has no replay yet.
    NotFinished,
    /// This match cannot be raced again, continued or paused, this challenge has been accepted, or this list is full.
    NotPossible,
    /// A player is not ready for the ranked match.
    NotReady,
    /// There is no match yet, or its countdown is running.
    NotStarted,
    /// It is the other player's turn.
    NotYourTurn,
    /// The player has resigned, been eliminated or run out of moves.
    OutOfMatch,
    /// Guests and bots cannot sit in a ranked lobby.
    RankedNeedsAccounts,
    /// A rival is present, or has not been away for long enough.
    RivalPresent,
    /// The submitted table is not what the move leads to.
    StateMismatch,
    /// The replay stays closed until the daily's day, the tournament's round or the challenge is over.
    StillCounts,
    /// More are seated than that game takes.
    TooManyPlayers,

    /// The body or the frame is too large.
    TooLarge,

    /// A value is missing, of the wrong type or out of range; `field` names it.
    InvalidInput,
    /// The body or the frame cannot be read as JSON.
    InvalidJson,
    /// The puzzle has more than one solution.
    ManySolutions,
    /// The puzzle has no solution.
    NoSolution,
    /// The text holds several puzzles: choose one with `index`.
    SeveralPuzzles,
    /// The text holds no puzzle that can be read.
    UnreadablePuzzle,

    /// The route is a WebSocket.
    UpgradeRequired,

    /// The caller, their network or another player has had their share of the Free plan's day.
    DailyShareSpent,
    /// A rate limit was passed: wait `retry_after` seconds.
    RateLimited,
    /// The room holds no more spectators.
    RoomCrowded,

    /// The site's owner has something to fix, which `detail` names.
    Misconfigured,
    /// A passing fault: try again.
    Unavailable,

    /// How a code from a later release is read. Whoever passes it on sends `unavailable`.
    #[serde(other, rename(serialize = "unavailable"))]
    #[cfg_attr(feature = "schema", schemars(skip))]
    Unknown,
}

impl ErrorCode {
    /// The HTTP status that carries this code.
    pub fn status(self) -> u16 {
        use ErrorCode::*;
        match self {
            UsernameTaken | EmailTaken => 400,
            MissingToken | InvalidToken | TokenExpired | BadCredentials | NoSession => 401,
            AccountRequired | Banned | ChallengesClosed | ForeignOrigin | Kicked | Locked | NotAdmin
            | NotHost | NotSeated | RegistrationClosed | WrongPassword => 403,
            NotFound => 404,
            MethodNotAllowed => 405,
            CellFilled | CellGiven | GameNotOver | IllegalMove | LobbyFull | MatchFinished
            | MatchInProgress | NotEnoughPlayers | NotFinished | NotPossible | NotReady | NotStarted
            | NotYourTurn | OutOfMatch | RankedNeedsAccounts | RivalPresent | StateMismatch | StillCounts
            | TooManyPlayers => 409,
            TooLarge => 413,
            InvalidInput | InvalidJson | ManySolutions | NoSolution | SeveralPuzzles | UnreadablePuzzle => {
                422
            }
            UpgradeRequired => 426,
            DailyShareSpent | RateLimited | RoomCrowded => 429,
            Misconfigured | Unavailable | Unknown => 503,
        }
    }
}
