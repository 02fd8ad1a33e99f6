//! Who may play ranked, and why a match is not.

use protocol::{ApiError, ErrorCode, Mode, UnratedCode, User, UserKind};

pub fn refuse_unless_eligible(user: &User, mode: Mode) -> Result<(), ApiError> {
    let detail = match (mode, user.kind) {
        (Mode::Casual, _) | (Mode::Ranked, UserKind::Account) => return Ok(()),
        (Mode::Ranked, UserKind::Guest) => "Ranked play needs an account. Register or sign in first.",
        (Mode::Ranked, UserKind::Bot) => "Bot accounts play casual matches only.",
    };
    Err(ApiError::new(ErrorCode::AccountRequired, detail))
}

/// Why a match between `players` is unrated, as far as that is known before it is played. In a casual match the
/// first player without an account gives the reason.
pub fn unrated_code(
    mode: Mode,
    mut players: impl Iterator<Item = UserKind>,
    is_past_daily_limit: bool,
) -> Option<UnratedCode> {
    if mode == Mode::Ranked {
        return is_past_daily_limit.then_some(UnratedCode::DailyLimit);
    }
    Some(match players.find(|&kind| kind != UserKind::Account) {
        Some(UserKind::Bot) => UnratedCode::HasBot,
        Some(_) => UnratedCode::HasGuest,
        None => UnratedCode::Casual,
    })
}

/// The API's sentence, which is for programs. The app words the code itself.
pub fn unrated_reason(code: UnratedCode) -> String {
    let sentence = match code {
        UnratedCode::Solo => "Solo matches are never rated.",
        UnratedCode::HasBot => "This is a casual match, and matches with a bot are never rated.",
        UnratedCode::HasGuest => "This is a casual match. Ranked play needs everyone to have an account.",
        UnratedCode::Casual => "This is a casual match, so ratings will not change.",
        UnratedCode::DailyLimit => "Two of these players have had their ten rated matches together today.",
        UnratedCode::EndedEarly => "It ended before the winner's third move, so no rating changed.",
        UnratedCode::Voided => "The site's owner voided this match.",
    };
    sentence.to_owned()
}
