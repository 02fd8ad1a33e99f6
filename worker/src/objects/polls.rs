//! The long polls that are waiting for an event.

use futures_channel::oneshot;
use protocol::{ApiError, UserId};
use room::{Channel, LoggedEvent};

use super::crowd::who_makes_way;
use crate::config::Capacity;

const POLLS_PER_SEAT: usize = 8;

struct Waiter {
    user_id: UserId,
    channel: Channel,
    seated: bool,
    /// Dropping it wakes the poll.
    sender: oneshot::Sender<()>,
}

/// Oldest first.
#[derive(Default)]
pub struct Polls(Vec<Waiter>);

impl Polls {
    /// Whoever makes way has their oldest poll answered early. A seated player is never refused, and makes way
    /// only for themselves.
    pub fn add(
        &mut self,
        user_id: &UserId,
        channel: &Channel,
        seated: bool,
        capacity: Capacity,
    ) -> Result<oneshot::Receiver<()>, ApiError> {
        self.0.retain(|waiter| !waiter.sender.is_canceled());
        let making_way = if seated {
            let own = self.0.iter().filter(|waiter| waiter.user_id == *user_id).count();
            (own >= POLLS_PER_SEAT).then(|| user_id.clone())
        } else {
            let spectators = self.0.iter().filter(|waiter| !waiter.seated).map(|waiter| &waiter.user_id);
            who_makes_way(spectators, user_id, capacity.spectator_polls)?
        };
        if let Some(oldest) = self.0.iter().position(|waiter| Some(&waiter.user_id) == making_way.as_ref()) {
            self.0.remove(oldest);
        }
        let (sender, receiver) = oneshot::channel();
        self.0.push(Waiter { user_id: user_id.clone(), channel: channel.clone(), seated, sender });
        Ok(receiver)
    }

    pub fn wake_user(&mut self, user_id: &UserId) {
        self.0.retain(|waiter| waiter.user_id != *user_id);
    }

    pub fn wake_for(&mut self, event: &LoggedEvent) {
        self.wake_where(|user_id, channel| event.reaches(user_id, channel));
    }

    pub fn wake_where(&mut self, is_listener: impl Fn(&UserId, &Channel) -> bool) {
        self.0.retain(|waiter| !is_listener(&waiter.user_id, &waiter.channel));
    }
}
