//! The long polls that are waiting for an event.

use futures_channel::oneshot;
use protocol::{ApiError, ErrorCode, UserId};
use room::{Channel, LoggedEvent};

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
    /// A seated player is never refused: their own oldest poll is answered early instead.
    pub fn add(
        &mut self,
        user_id: &UserId,
        channel: &Channel,
        seated: bool,
        capacity: Capacity,
    ) -> Result<oneshot::Receiver<()>, ApiError> {
        self.0.retain(|waiter| !waiter.sender.is_canceled());
        let is_rival = |waiter: &Waiter| if seated { waiter.user_id == *user_id } else { !waiter.seated };
        let rivals = self.0.iter().filter(|waiter| is_rival(waiter)).count();
        if !seated && rivals >= capacity.spectator_polls {
            return Err(crowded());
        }
        if seated
            && rivals >= POLLS_PER_SEAT
            && let Some(oldest) = self.0.iter().position(is_rival)
        {
            self.0.remove(oldest);
        }
        let (sender, receiver) = oneshot::channel();
        self.0.push(Waiter { user_id: user_id.clone(), channel: channel.clone(), seated, sender });
        Ok(receiver)
    }

    pub fn wake_for(&mut self, event: &LoggedEvent) {
        self.0.retain(|waiter| !event.reaches(&waiter.user_id, &waiter.channel));
    }
}

pub fn crowded() -> ApiError {
    ApiError::new(ErrorCode::RoomCrowded, "This room has as many spectators as it can hold.").retry_after(30)
}
