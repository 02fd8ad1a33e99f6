use crate::{Mode, UserKind};

/// Why a match changes no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnratedReason {
    HasBot,
    HasGuest,
    /// Everyone has an account, so the match could have been ranked.
    Casual,
}

impl UnratedReason {
    /// `None` if a match between `players` is rated. The first player without an account gives the reason.
    pub fn of(mode: Mode, mut players: impl Iterator<Item = UserKind>) -> Option<Self> {
        if mode == Mode::Ranked {
            return None;
        }
        Some(match players.find(|&kind| kind != UserKind::Account) {
            Some(UserKind::Bot) => Self::HasBot,
            Some(_) => Self::HasGuest,
            None => Self::Casual,
        })
    }
}
