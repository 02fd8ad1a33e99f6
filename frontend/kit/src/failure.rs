//! What went wrong, in words for a person. The server's own `detail` is for programs, and is never shown.

use catalogue::t;
use protocol::{ApiError, ErrorCode};

use crate::format;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub code: ErrorCode,
    pub text: String,
    /// Seconds until a limit lifts.
    pub retry_after: Option<u32>,
}

impl Failure {
    pub fn new(code: ErrorCode, text: impl Into<String>) -> Self {
        Self { code, text: text.into(), retry_after: None }
    }

    /// Replaces the text if the failure has this `code`, for a page that knows better what the code means there.
    pub fn reworded(self, code: ErrorCode, text: impl Into<String>) -> Self {
        if self.code == code { Self { text: text.into(), ..self } } else { self }
    }

    /// Whether the same request could succeed later.
    pub fn is_temporary(&self) -> bool {
        match self.code {
            ErrorCode::Unknown => self.retry_after.is_some(),
            code => matches!(code.status(), 429 | 503),
        }
    }

    /// An HTTP error. If its code is from a later release, the status says what it can.
    pub(crate) fn from_reply(status: u16, error: ApiError) -> Self {
        let code = match (error.code, status) {
            (ErrorCode::Unknown, 401) => ErrorCode::InvalidToken,
            (ErrorCode::Unknown, 404) => ErrorCode::NotFound,
            (ErrorCode::Unknown, 429) => ErrorCode::RateLimited,
            (ErrorCode::Unknown, 500..) => ErrorCode::Unavailable,
            (code, _) => code,
        };
        ApiError { code, ..error }.into()
    }
}

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        let text = match (error.code, error.retry_after) {
            (ErrorCode::RateLimited, Some(seconds)) => t!("error.wait", wait = format::wait(seconds)),
            (ErrorCode::InvalidInput, _) => field_rule(error.field.as_deref()).to_owned(),
            (code, _) => explanation(code).to_owned(),
        };
        Self { code: error.code, text, retry_after: error.retry_after }
    }
}

fn field_rule(field: Option<&str>) -> &'static str {
    match field {
        Some("username") => t!("error.field.username"),
        Some("email") => t!("error.field.email"),
        Some("password" | "new_password") => t!("error.field.password"),
        Some("name" | "display_name") => t!("error.field.name"),
        _ => explanation(ErrorCode::InvalidInput),
    }
}

fn explanation(code: ErrorCode) -> &'static str {
    use ErrorCode::*;
    match code {
        UsernameTaken => t!("error.username_taken"),
        EmailTaken => t!("error.email_taken"),
        MissingToken | InvalidToken | TokenExpired | NoSession => t!("error.signed_out"),
        BadCredentials => t!("error.bad_credentials"),
        AccountRequired => t!("error.account_required"),
        Banned => t!("error.banned"),
        ChallengesClosed => t!("error.challenges_closed"),
        Kicked => t!("error.kicked"),
        Locked => t!("error.locked"),
        NotAdmin => t!("error.not_admin"),
        NotHost => t!("error.not_host"),
        NotSeated => t!("error.not_seated"),
        RegistrationClosed => t!("error.registration_closed"),
        WrongPassword => t!("error.wrong_password"),
        NotFound => t!("error.not_found"),
        CellFilled | CellGiven | IllegalMove | StateMismatch => t!("error.illegal_move"),
        LobbyFull => t!("error.lobby_full"),
        MatchFinished => t!("error.match_finished"),
        MatchInProgress | GameNotOver => t!("error.match_in_progress"),
        NotEnoughPlayers => t!("error.not_enough_players"),
        NotFinished => t!("error.not_finished"),
        NotPossible => t!("error.not_possible"),
        NotReady => t!("error.not_ready"),
        NotStarted => t!("error.not_started"),
        NotYourTurn => t!("error.not_your_turn"),
        OutOfMatch => t!("error.out_of_match"),
        RankedNeedsAccounts => t!("error.ranked_needs_accounts"),
        RivalPresent => t!("error.rival_present"),
        StillCounts => t!("error.still_counts"),
        TooManyPlayers => t!("error.too_many_players"),
        TooLarge => t!("error.too_large"),
        InvalidInput | ManySolutions | NoSolution | SeveralPuzzles | UnreadablePuzzle => {
            t!("error.invalid_input")
        }
        RateLimited => t!("error.rate_limited"),
        DailyShareSpent => t!("error.daily_share_spent"),
        RoomCrowded => t!("error.room_crowded"),
        Misconfigured => t!("error.misconfigured"),
        ForeignOrigin | MethodNotAllowed | InvalidJson | UpgradeRequired => t!("error.misunderstood"),
        Unavailable => t!("error.unavailable"),
        Unknown => t!("error.unknown"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_from_a_later_release_is_judged_by_its_status() {
        let error: ApiError = serde_json::from_str(r#"{"detail":"","code":"not_invented_yet"}"#).unwrap();
        for (status, is_temporary) in [(403, false), (409, false), (429, true), (500, true), (503, true)] {
            assert_eq!(Failure::from_reply(status, error.clone()).is_temporary(), is_temporary, "{status}");
        }
        assert_eq!(serde_json::to_string(&error.code).unwrap(), r#""unavailable""#);
    }

    #[test]
    fn the_text_follows_from_the_code_and_values_and_never_from_the_detail() {
        let text = |error: ApiError| Failure::from(error).text;
        assert_eq!(text(ApiError::new(ErrorCode::NotYourTurn, "for programs")), "It is not your turn.");
        assert_eq!(
            text(ApiError::invalid("new_password", "for programs")),
            "A password has 8 to 72 characters."
        );
        assert_eq!(
            text(ApiError::new(ErrorCode::RateLimited, "for programs").retry_after(121)),
            "Too many attempts. Try again in 3 minutes."
        );
    }
}
