//! The phrases lately said in a room. They are never stored, so a room that sleeps forgets them.

use std::collections::BTreeSet;

use protocol::{GameData, Phrase, PhraseNews, Seq, ServerMessage, UserId};

use crate::{
    log::{RawEvent, encode},
    time::{Millis, SECOND},
};

/// Long enough to reach someone who is between two polls.
const FRESH_FOR: Millis = 5 * SECOND;

pub struct Remark {
    pub speaker_id: UserId,
    pub phrase: Phrase,
    pub at: Millis,
    /// Those who may not hear it, and those whom a poll has told.
    pub passed_over: BTreeSet<UserId>,
}

impl Remark {
    pub fn event(&self, seq: Seq) -> RawEvent {
        let news = PhraseNews::Phrase { user_id: self.speaker_id.clone(), phrase: self.phrase };
        encode(seq, ServerMessage::News(GameData::of(&news)))
    }
}

/// Oldest first.
#[derive(Default)]
pub struct Talk(Vec<Remark>);

impl Talk {
    /// Refuses with the time to wait, if the speaker has said `most` within `window`.
    pub fn add(&mut self, remark: Remark, most: usize, window: Millis) -> Result<(), Millis> {
        self.0.retain(|earlier| remark.at < earlier.at + window.max(FRESH_FOR));
        let own = self.0.iter().rev().filter(|earlier| earlier.speaker_id == remark.speaker_id);
        if let Some(until) = own.map(|earlier| earlier.at + window).nth(most.saturating_sub(1))
            && remark.at < until
        {
            return Err(until - remark.at);
        }
        self.0.push(remark);
        Ok(())
    }

    /// What no poll has told the listener yet.
    pub fn take_unheard(&mut self, listener_id: &UserId, seq: Seq, now: Millis) -> Vec<RawEvent> {
        let fresh = self.0.iter_mut().filter(|remark| now < remark.at + FRESH_FOR);
        fresh
            .filter_map(|remark| remark.passed_over.insert(listener_id.clone()).then(|| remark.event(seq)))
            .collect()
    }
}
