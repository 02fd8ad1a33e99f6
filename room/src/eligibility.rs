//! Who may play ranked, and why a match is not.

use protocol::{ApiError, ErrorCode, Mode, UnratedReason, User, UserKind};

pub fn refuse_unless_eligible(user: &User, mode: Mode) -> Result<(), ApiError> {
    let detail = match (mode, user.kind) {
        (Mode::Casual, _) | (Mode::Ranked, UserKind::Account) => return Ok(()),
        (Mode::Ranked, UserKind::Guest) => "Ranked play needs an account. Register or sign in first.",
        (Mode::Ranked, UserKind::Bot) => "Bot accounts play casual matches only.",
    };
    Err(ApiError::new(ErrorCode::AccountRequired, detail))
}

/// The API's sentence, which is for programs. The app words the reason itself.
pub fn unrated_reason(mode: Mode, players: impl Iterator<Item = UserKind>) -> Option<String> {
    let sentence = match UnratedReason::of(mode, players)? {
        UnratedReason::HasBot => "This is a casual match, and matches with a bot are never rated.",
        UnratedReason::HasGuest => "This is a casual match. Ranked play needs everyone to have an account.",
        UnratedReason::Casual => "This is a casual match, so ratings will not change.",
    };
    Some(sentence.to_owned())
}
