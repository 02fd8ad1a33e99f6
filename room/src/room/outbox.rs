//! Results that have yet to reach the database, and whoever arranged their match.

use std::collections::BTreeMap;

use protocol::{ApiError, MatchId, Place, UserId};

use super::state::Room;
use crate::{archive::ArchivedMatch, matches::Match, record::Change, report::MatchReport, time::Millis};

/// An entry of the outbox.
pub struct FinishedMatch {
    pub archive: ArchivedMatch,
    pub report: MatchReport,
    /// Its own id, or the first game's if it is the second of a pair.
    pub first_id: MatchId,
    /// It began as one of its players' rated matches of the day, but ended too early to be one.
    pub lost_its_rating: bool,
}

impl Room {
    /// Oldest first.
    pub fn undelivered(&self) -> impl Iterator<Item = FinishedMatch> {
        self.matches.iter().filter(|played| played.awaits_delivery()).filter_map(|finished| {
            let archive = ArchivedMatch::of(finished)?;
            let lost_its_rating =
                finished.deal.unrated_code().is_none() && archive.result.unrated_code.is_some();
            Some(FinishedMatch {
                archive,
                report: finished.report(),
                first_id: finished.deal.first_id().clone(),
                lost_its_rating,
            })
        })
    }

    pub fn has_undelivered(&self) -> bool {
        self.matches.iter().any(Match::awaits_delivery)
    }

    /// Takes the `ratings` that the database reached with that match, and tells everyone if they are news.
    pub fn note_recorded_ratings(
        &mut self,
        match_id: &str,
        ratings: BTreeMap<UserId, i32>,
        now: Millis,
    ) -> Result<(), ApiError> {
        self.advance(now)?;
        let is_wrong = |place: &Place| {
            place.elo_after.zip(ratings.get(&place.user_id)).is_some_and(|(told, &recorded)| told != recorded)
        };
        let mut results = self.matches.iter().filter_map(|played| played.result.as_ref());
        if results.any(|result| result.match_id == match_id && result.places.iter().any(is_wrong)) {
            self.commit(Change::RatingsCorrected { match_id: match_id.to_owned(), ratings }, now)?;
        }
        Ok(())
    }

    /// Returns false if it was marked before.
    pub fn mark_delivered(&mut self, match_id: &str, now: Millis) -> Result<bool, ApiError> {
        self.advance(now)?;
        let was_waiting =
            self.matches.iter().any(|played| played.deal.id == match_id && played.awaits_delivery());
        if was_waiting {
            self.commit(Change::Delivered(match_id.to_owned()), now)?;
        }
        Ok(was_waiting)
    }
}
