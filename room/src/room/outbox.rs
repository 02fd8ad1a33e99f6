//! Results that have yet to reach the database, and whoever arranged their match.

use protocol::ApiError;

use super::state::Room;
use crate::{archive::ArchivedMatch, deal::Arranger, matches::Match, record::Change, time::Millis};

/// An entry of the outbox.
pub struct FinishedMatch {
    pub archive: ArchivedMatch,
    pub arranger: Option<Arranger>,
}

impl Room {
    /// Oldest first.
    pub fn undelivered(&self) -> impl Iterator<Item = FinishedMatch> {
        self.matches.iter().filter(|played| played.awaits_delivery()).filter_map(|finished| {
            let archive = ArchivedMatch::of(finished)?;
            Some(FinishedMatch { archive, arranger: finished.deal.arranger.clone() })
        })
    }

    pub fn has_undelivered(&self) -> bool {
        self.matches.iter().any(Match::awaits_delivery)
    }

    pub fn mark_delivered(&mut self, match_id: &str, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        if self.matches.iter().any(|played| played.deal.id == match_id && played.awaits_delivery()) {
            self.commit(Change::Delivered(match_id.to_owned()), now)?;
        }
        Ok(())
    }
}
