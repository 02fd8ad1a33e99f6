//! A match, played again from its pile and its moves.

use catalogue::t;
use kit::format;
use kit::game::{Progress, Replayer};
use nim_online::NimMove;
use protocol::{MatchPlayer, Seat};
use yew::Html;

use crate::pile::pile;

pub struct NimReplayer {
    sticks_at_start: u8,
    sticks_left: u8,
    /// In seat order.
    taken: [u8; 2],
}

impl NimReplayer {
    pub fn new(sticks: u8) -> Self {
        Self { sticks_at_start: sticks, sticks_left: sticks, taken: [0; 2] }
    }
}

impl Replayer for NimReplayer {
    type Move = NimMove;

    fn measure(&self) -> &'static str {
        t!("replay.measure")
    }

    fn play(&mut self, player: &MatchPlayer, NimMove { take }: NimMove) -> Option<String> {
        self.sticks_left = self.sticks_left.checked_sub(take)?;
        *self.taken.get_mut(player.seat.index())? += take;
        Some(t!("replay.takes", name = format::name(&player.display_name), count = take))
    }

    fn progress(&self, seat: Seat) -> Progress {
        let taken = self.taken.get(seat.index()).copied().unwrap_or(0);
        Progress { done: taken.into(), total: self.sticks_at_start.into(), detail: String::new() }
    }

    fn board(&self, _player: &MatchPlayer) -> Html {
        pile(self.sticks_left)
    }

    fn shares_board(&self) -> bool {
        true
    }
}
