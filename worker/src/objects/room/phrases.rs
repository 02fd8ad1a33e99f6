//! Passing a phrase on to those who follow the lobby.

use std::{collections::BTreeSet, rc::Rc};

use protocol::{ApiError, ErrorCode, Phrase, UserId};
use room::{Channel, talk::Remark};

use super::runtime::RoomRuntime;
use crate::{config::Config, failure::Fallible, limits::Rule};

impl RoomRuntime {
    /// The limit is counted here in memory, since a counter would write a row.
    pub fn say(
        self: &Rc<Self>,
        speaker_id: UserId,
        phrase: Phrase,
        kept_apart: BTreeSet<UserId>,
    ) -> Fallible<()> {
        let allowance = Config(&self.env).allowance(Rule::PHRASES)?;
        self.run(|room, now| {
            if !room.is_seated(&speaker_id) {
                return Err(ApiError::new(ErrorCode::NotSeated, "Only those who have a seat can speak."));
            }
            let remark = Remark { speaker_id, phrase, at: now, passed_over: kept_apart.clone() };
            let event = remark.event(room.seq());
            let added = self.talk.borrow_mut().add(remark, allowance.count as usize, allowance.window);
            added.map_err(|wait| Rule::PHRASES.refusal(wait))?;

            let hears = |user_id: &UserId, channel: &Channel| {
                *channel == Channel::Lobby && !kept_apart.contains(user_id)
            };
            self.sockets.borrow().send_to(hears, event.get());
            self.polls.borrow_mut().wake_where(hears);
            Ok(())
        })
    }
}
