//! What the room tells its players' own objects.

use protocol::{Seq, UnfinishedMatch, UserId};
use serde::{Deserialize, Serialize};

use super::state::Room;

/// How one player's match in a room stands. It replaces any earlier one from that room.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bulletin {
    pub room_id: String,
    /// Bulletins can overtake each other, and the later has the greater number.
    pub seq: Seq,
    /// `None` once they can move no more.
    pub game: Option<UnfinishedMatch>,
    /// It is their turn, and that is about to run out.
    pub is_urgent: bool,
}

impl Room {
    /// For each player, if anything has happened since the last call that they should hear of wherever they are.
    pub fn take_bulletins(&mut self) -> Vec<(UserId, Bulletin)> {
        let is_due = std::mem::take(&mut self.has_bulletins);
        let Some(latest) = self.matches.last().filter(|_| is_due) else { return Vec::new() };
        let people = latest.deal.players.iter().filter(|player| player.is_live_person());
        let bulletin = |user_id: &UserId| {
            let game = self.unfinished_match(user_id);
            let is_urgent = latest.is_running_out() && game.as_ref().is_some_and(|game| game.your_turn);
            Bulletin { room_id: self.id().to_owned(), seq: self.seq(), game, is_urgent }
        };
        people.map(|player| (player.user_id.clone(), bulletin(&player.user_id))).collect()
    }
}
