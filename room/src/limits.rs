use crate::time::{HOUR, MINUTE, Millis};

/// What a site's owner may set. None of it affects how stored records are read.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub min_time_limit_min: f64,
    /// How long someone stays present after their last socket closes or their last request.
    pub presence: Millis,
    /// How long every rival must have been gone for a player to claim the win.
    pub claim_after: Millis,
    /// How long an idle room lives.
    pub lifetime: Millis,
    /// How long a challenge to play at once can be accepted.
    pub live_challenge: Millis,
    /// Past this many records, the log is folded into one at the lobby's next change.
    pub log_records: usize,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        min_time_limit_min: 5.0,
        presence: 2 * MINUTE,
        claim_after: MINUTE,
        lifetime: 48 * HOUR,
        live_challenge: 15 * MINUTE,
        log_records: 1000,
    };
}
