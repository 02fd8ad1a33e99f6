use serde::{Deserialize, Serialize};

use crate::time::Millis;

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
