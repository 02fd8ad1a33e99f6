//! Following a person whose account changes: a new name, or a guest who signs in.

use protocol::{ApiError, User, UserId};

use super::state::Room;
use crate::{record::Change, time::Millis};

impl Room {
    /// Brings a person's names and kind up to date, wherever the room has them.
    pub fn update_user(&mut self, user: User, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        let member = self.lobby.member(&user.id);
        let is_news = member.is_some_and(|member| member.user != self.lobby.told_apart(user.clone()))
            || self.matches.iter().any(|played| played.has_outdated(&user));
        if is_news { self.replace_user(user.id.clone(), user, now) } else { Ok(()) }
    }

    /// Gives `heir` all that the guest has here. Nobody may have two seats or get past a kick, so in those cases
    /// the guest only leaves.
    pub fn hand_over(&mut self, guest_id: &UserId, heir: User, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        let has_played = self.matches.iter().any(|played| played.seat_of(guest_id).is_some());
        if *guest_id == heir.id || !(has_played || self.lobby.knows(guest_id)) {
            return Ok(());
        }
        let heir_is_playing = self.running().is_some_and(|running| running.seat_of(&heir.id).is_some());
        if heir_is_playing || self.is_seated(&heir.id) || self.lobby.refuse_kicked(&heir.id).is_err() {
            return if self.is_seated(guest_id) { self.leave(guest_id, now) } else { Ok(()) };
        }
        self.replace_user(guest_id.clone(), heir, now)
    }

    /// Earlier events have the old name and are addressed to the old id, so they are folded away.
    fn replace_user(&mut self, former_id: UserId, user: User, now: Millis) -> Result<(), ApiError> {
        self.commit(Change::UserReplaced { former_id, user }, now)?;
        self.fold_log();
        Ok(())
    }
}
