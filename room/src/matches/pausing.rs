//! Stopping the clock of a match that is nobody else's concern.

use protocol::{ApiError, ErrorCode};

use super::Match;
use crate::{log::Announcement, time::Millis};

impl Match {
    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    pub fn pause(&mut self, at: Millis) -> Result<Vec<Announcement>, ApiError> {
        if self.deal.players.len() > 1 || self.deadline().is_some() {
            let detail = "Only a match with one player and no time limit can be paused.";
            return Err(ApiError::new(ErrorCode::NotPossible, detail));
        }
        self.paused_at = Some(at);
        Ok(self.announce_views(at))
    }

    /// All that came before moves on by the length of the pause, so that no time shows it.
    pub fn resume(&mut self, at: Millis) -> Vec<Announcement> {
        let pause = self.paused_at.take().map_or(0, |paused_at| at - paused_at);
        self.deal.starts_at += pause;
        for step in &mut self.steps {
            step.at += pause;
        }
        self.announce_views(at)
    }
}
