use protocol::{ApiError, ErrorCode};
use room::time::{Millis, SECOND};
use serde::{Deserialize, Serialize};

/// So many in a window that opens with the first.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Allowance {
    pub count: u32,
    pub window: Millis,
}

impl Allowance {
    /// Reads `count/seconds`.
    pub fn parse(text: &str) -> Option<Self> {
        let (count, seconds) = text.split_once('/')?;
        let positive = |text: &str| text.trim().parse::<u32>().ok().filter(|&number| number > 0);
        Some(Self { count: positive(count)?, window: Millis::from(positive(seconds)?) * SECOND })
    }
}

#[derive(Clone, Copy)]
pub struct Rule {
    /// The variable that overrides `usual`. It also names the rule in keys and logs.
    pub variable: &'static str,
    pub usual: Allowance,
    /// Completes "Too many ...".
    what: &'static str,
}

const fn rule(variable: &'static str, count: u32, seconds: Millis, what: &'static str) -> Rule {
    Rule { variable, usual: Allowance { count, window: seconds * SECOND }, what }
}

impl Rule {
    pub const SIGN_INS: Self = rule("LIMIT_SIGN_INS", 120, 600, "sign-ins from your network");
    pub const WRONG_PASSWORDS: Self =
        rule("LIMIT_WRONG_PASSWORDS", 10, 600, "wrong passwords for this account");
    pub const ACCOUNT_WRONG_PASSWORDS: Self =
        rule("LIMIT_ACCOUNT_WRONG_PASSWORDS", 30, 600, "wrong passwords for this account");
    pub const SIGN_UPS: Self = rule("LIMIT_SIGN_UPS", 60, 3600, "sign-ups from your network");
    pub const GUESTS: Self = rule("LIMIT_GUESTS", 120, 3600, "new guests from your network");
    pub const TOURNAMENT_GUESTS: Self =
        rule("LIMIT_TOURNAMENT_GUESTS", 600, 3600, "new entrants from your network");
    pub const RENAMES: Self = rule("LIMIT_RENAMES", 60, 3600, "changes of name");
    pub const ROOMS: Self = rule("LIMIT_ROOMS", 300, 3600, "new rooms from your network");
    pub const ACCOUNT_ROOMS: Self = rule("LIMIT_ACCOUNT_ROOMS", 60, 3600, "new rooms");
    pub const PUZZLES: Self = rule("LIMIT_PUZZLES", 600, 3600, "new puzzles from your network");
    pub const ACCOUNT_PUZZLES: Self = rule("LIMIT_ACCOUNT_PUZZLES", 120, 3600, "new puzzles");
    pub const CODE_GUESSES: Self =
        rule("LIMIT_CODE_GUESSES", 300, 600, "unknown room codes from your network");
    pub const REPORTS: Self = rule("LIMIT_REPORTS", 60, 3600, "reports from your network");
    pub const ACCOUNT_REPORTS: Self = rule("LIMIT_ACCOUNT_REPORTS", 10, 3600, "reports");
    pub const CHALLENGES: Self = rule("LIMIT_CHALLENGES", 300, 3600, "challenges from your network");
    pub const ACCOUNT_CHALLENGES: Self = rule("LIMIT_ACCOUNT_CHALLENGES", 30, 3600, "challenges");
    pub const PACKS: Self = rule("LIMIT_PACKS", 200, 86_400, "packs published or updated from your network");
    pub const ACCOUNT_PACKS: Self = rule("LIMIT_ACCOUNT_PACKS", 30, 3600, "packs published or updated");
    pub const PHRASES: Self = rule("LIMIT_PHRASES", 4, 10, "phrases");
    pub const SOCKET_MESSAGES: Self = rule("LIMIT_SOCKET_MESSAGES", 300, 60, "messages on this socket");

    pub const ALL: [Self; 20] = [
        Self::SIGN_INS,
        Self::WRONG_PASSWORDS,
        Self::ACCOUNT_WRONG_PASSWORDS,
        Self::SIGN_UPS,
        Self::GUESTS,
        Self::TOURNAMENT_GUESTS,
        Self::RENAMES,
        Self::ROOMS,
        Self::ACCOUNT_ROOMS,
        Self::PUZZLES,
        Self::ACCOUNT_PUZZLES,
        Self::CODE_GUESSES,
        Self::REPORTS,
        Self::ACCOUNT_REPORTS,
        Self::CHALLENGES,
        Self::ACCOUNT_CHALLENGES,
        Self::PACKS,
        Self::ACCOUNT_PACKS,
        Self::PHRASES,
        Self::SOCKET_MESSAGES,
    ];

    pub fn refusal(self, wait: Millis) -> ApiError {
        too_many(self.what, wait)
    }
}

pub fn too_many(what: &str, wait: Millis) -> ApiError {
    let seconds = u32::try_from(wait.div_ceil(SECOND).max(1)).unwrap_or(u32::MAX);
    ApiError::new(ErrorCode::RateLimited, format!("Too many {what}.")).retry_after(seconds)
}
