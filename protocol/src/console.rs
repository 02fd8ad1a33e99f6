//! The owner's console: the routes under `/api/admin`.

use serde::{Deserialize, Serialize};

use crate::{DailyAllowance, GameId, MatchId, Site, User, UserId};

/// The length of a page of people, of reports or of the log.
pub const CONSOLE_PAGE_SIZE: usize = 50;

/// `POST /api/admin/role`, answered with 204.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RoleClaim {
    /// The site's `ADMIN_KEY`.
    pub key: String,
}

/// `POST /api/admin/actions`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum AdminAction {
    /// Signs them out everywhere, takes them out of their rooms and refuses their sign-in.
    Ban { user_id: UserId },
    /// Lets them sign in again.
    Unban { user_id: UserId },
    /// Changes the name shown, and an account's username too.
    Rename { user_id: UserId, name: String },
    /// Makes a link that sets a new password once, within 24 hours.
    ResetLink { user_id: UserId },
    /// Lets an account use the console.
    GrantRole { user_id: UserId },
    /// Takes the console from them.
    RevokeRole { user_id: UserId },
    /// Removes a room. A match that is running in it is not recorded.
    CloseRoom { code: String },
    /// Takes back a finished match's rating changes, wins, losses and daily time.
    VoidMatch { match_id: MatchId },
    /// Removes a pack of levels, with its report and its players' stars.
    RemovePack { pack_id: String },
    /// Removes a report. Closing a `timing` one lets its solve into the daily table.
    CloseReport { report_id: u32 },
    /// Replaces the site's settings.
    ConfigureSite { site: Site },
}

/// `POST /api/admin/orders`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OrderRequest {
    /// Its SHA-256 is the key of the order's row in the database.
    pub secret: String,
}

/// The reply to an action or an order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AdminOutcome {
    /// For `reset_link`: the link, without the site's origin.
    pub reset_path: Option<String>,
}

/// `GET /api/admin/overview`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Overview {
    /// The last 30, oldest first. The last is today, in UTC.
    pub days: Vec<DayFigures>,
    /// Whether each person and address is held to a share of the day.
    pub has_daily_shares: bool,
    /// Whether the variable `REGISTRATION` keeps registration closed, whatever the console says.
    pub is_registration_locked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DayFigures {
    /// `YYYY-MM-DD`.
    pub date: String,
    /// The people who finished a match.
    pub players: u32,
    /// For every game.
    pub matches: Vec<GameCount>,
    /// The site's own estimate, for every allowance.
    pub usage: Vec<AllowanceUse>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GameCount {
    pub game: GameId,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AllowanceUse {
    pub allowance: DailyAllowance,
    /// 1 is all that the Free plan allows in a day.
    pub fraction: f64,
}

/// An entry of `GET /api/admin/people?name=`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Person {
    pub user: User,
    pub is_banned: bool,
    pub is_admin: bool,
    pub created_at: String,
    /// To within a day.
    pub last_seen_at: String,
    /// The codes of the latest five rooms in which they took a seat.
    pub rooms: Vec<String>,
}

/// An entry of `GET /api/admin/log?before=`, newest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LogEntry {
    pub id: u32,
    pub created_at: String,
    /// Null for `./dev admin`.
    pub actor: Option<User>,
    pub action: LoggedAction,
    /// Whom it was done to.
    pub subject: Option<User>,
    /// The room's code, or the match's id.
    pub target: Option<String>,
}

/// What an admin did. `clear_solve` is closing a `timing` report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum LoggedAction {
    Ban,
    Unban,
    Rename,
    ResetLink,
    GrantRole,
    RevokeRole,
    CloseRoom,
    VoidMatch,
    RemovePack,
    CloseReport,
    ClearSolve,
    ConfigureSite,
}
