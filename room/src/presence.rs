use serde::{Deserialize, Serialize};

use crate::time::{Millis, SECOND};

/// A poll can be held for this long, and its sender is there all the while.
const LONGEST_POLL: Millis = 25 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Presence {
    /// A built-in bot.
    Always,
    Connected,
    ClosedAt(Millis),
    RequestedAt(Millis),
    Absent,
}

/// Storing every poll would cost a row each, so requests are noted only this often, and count for this
/// much longer.
fn slack(window: Millis) -> Millis {
    window / 4
}

impl Presence {
    pub fn is_present(self) -> bool {
        self != Self::Absent
    }

    pub fn lapses_at(self, window: Millis) -> Option<Millis> {
        match self {
            Self::ClosedAt(at) => Some(at + window),
            Self::RequestedAt(at) => Some(at + window + slack(window)),
            Self::Always | Self::Connected | Self::Absent => None,
        }
    }

    /// From when they are surely gone, unless they are heard from again.
    pub fn gone_since(self, window: Millis) -> Option<Millis> {
        match self {
            Self::Always | Self::Connected => None,
            Self::ClosedAt(at) => Some(at),
            Self::RequestedAt(at) => Some(at + slack(window) + LONGEST_POLL),
            Self::Absent => Some(0),
        }
    }

    /// Whether they have just been heard from.
    pub fn is_sign_of_life(self) -> bool {
        matches!(self, Self::Connected | Self::RequestedAt(_))
    }

    /// Whether a request now must be stored to keep its sender present for a whole window.
    pub fn needs_renewal(self, window: Millis, now: Millis) -> bool {
        self == Self::Absent || self.lapses_at(window).is_some_and(|lapse| lapse < now + window)
    }

    pub fn after_request(self, at: Millis) -> Self {
        match self {
            Self::Always | Self::Connected => self,
            _ => Self::RequestedAt(at),
        }
    }
}
