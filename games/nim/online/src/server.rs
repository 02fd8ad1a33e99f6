//! Nim as a room plays it.

use catalogue::english;
use protocol::{ApiError, BotLevel, EndReason, ErrorCode, MatchPlayer, Seat};
use room::{
    BotTurn, Game, NothingBrought, Performance, Played, SettingsUpdate, Visibility,
    input::within,
    time::{Millis, SECOND, to_seconds},
};

use crate::wire::{MAX_TAKE, Nim, NimMove, NimNews, NimSettings, NimView};

const DEFAULT_SETTINGS: NimSettings = NimSettings { sticks: 21, seconds_per_turn: 30 };
const BOT_PAUSE: Millis = 300;

pub struct NimMatch {
    turn_length: Millis,
    sticks_left: u8,
    /// By seat.
    sticks_taken: [u8; 2],
    to_move: Seat,
    turn_began_at: Millis,
}

impl NimMatch {
    fn pile(&self, match_over: bool) -> NimView {
        NimView {
            sticks_left: self.sticks_left,
            to_move: self.to_move,
            turn_deadline: self.deadline().filter(|_| !match_over).map(to_seconds),
        }
    }
}

impl Game for NimMatch {
    type Wire = Nim;
    type Brought = NothingBrought;

    const MAX_PLAYERS: u8 = 2;
    const ROTATES_SEATS: bool = true;
    const HAS_TURN_CLOCK: bool = true;

    fn title() -> &'static str {
        english!("card.name")
    }

    fn configure(update: SettingsUpdate<Self>) -> Result<NimSettings, ApiError> {
        let current = update.current.unwrap_or(DEFAULT_SETTINGS);
        let sticks = update.change.sticks.unwrap_or(current.sticks);
        let seconds_per_turn = update.change.seconds_per_turn.unwrap_or(current.seconds_per_turn);
        Ok(NimSettings {
            sticks: within("sticks", sticks, 4..=40)?,
            seconds_per_turn: within("seconds_per_turn", seconds_per_turn, 1..=600)?,
        })
    }

    fn most_moves(settings: &NimSettings) -> Result<u32, ApiError> {
        Ok(settings.sticks.div_ceil(2).into())
    }

    fn deal(settings: NimSettings, _: Option<NothingBrought>, _seed: u64) -> Result<NimSettings, ApiError> {
        Ok(settings)
    }

    fn begin(setup: NimSettings, _player_count: usize, starts_at: Millis) -> Result<Self, ApiError> {
        Ok(Self {
            turn_length: Millis::from(setup.seconds_per_turn) * SECOND,
            sticks_left: setup.sticks,
            sticks_taken: [0, 0],
            to_move: Seat::FIRST,
            turn_began_at: starts_at,
        })
    }

    fn play(&mut self, mover: &MatchPlayer, play: NimMove, at: Millis) -> Result<Played<Self>, ApiError> {
        if mover.seat != self.to_move {
            return Err(ApiError::new(ErrorCode::NotYourTurn, "It is not your turn."));
        }
        if play.take > self.sticks_left {
            return Err(ApiError::new(ErrorCode::IllegalMove, "The pile has fewer sticks than that."));
        }
        self.sticks_left -= play.take;
        self.sticks_taken[mover.seat.index()] += play.take;
        self.to_move = if mover.seat == Seat::FIRST { Seat::SECOND } else { Seat::FIRST };
        self.turn_began_at = at;

        let pile = self.pile(self.sticks_left == 0);
        Ok(Played { outcome: pile, news: vec![NimNews::Pile(pile)] })
    }

    /// The pile is no secret, so every viewer sees the same.
    fn view(&self, visibility: Visibility, _players: &[MatchPlayer]) -> NimView {
        self.pile(visibility.match_over)
    }

    fn deadline(&self) -> Option<Millis> {
        Some(self.turn_began_at + self.turn_length)
    }

    fn to_move(&self) -> Option<Seat> {
        Some(self.to_move)
    }

    fn ending(&self, _resigned: &[Seat]) -> Option<EndReason> {
        (self.sticks_left == 0).then_some(EndReason::Completed)
    }

    /// Whoever is to move at the end loses, whether the sticks or their time ran out.
    fn performance(&self, seat: Seat, _reason: EndReason) -> Performance {
        Performance {
            merit: (i64::from(seat != self.to_move), 0),
            score: self.sticks_taken[seat.index()].into(),
            goals: None,
            mistakes: None,
        }
    }

    fn bot_moves_at(&self, turn: &BotTurn) -> Option<Millis> {
        (turn.seat == self.to_move).then_some(self.turn_began_at + BOT_PAUSE)
    }

    /// Leaving a multiple of four wins. The medium bot sees that only near the end, and the easy one never.
    fn bot_move(&self, turn: &BotTurn) -> Option<NimMove> {
        let sees_the_win = match turn.level {
            BotLevel::Easy => false,
            BotLevel::Medium => self.sticks_left < 8,
            BotLevel::Hard => true,
        };
        let winning_take = self.sticks_left % (MAX_TAKE + 1);
        if sees_the_win && winning_take > 0 {
            return Some(NimMove { take: winning_take });
        }
        let random_take = 1 + (turn.seed % u64::from(MAX_TAKE)) as u8;
        Some(NimMove { take: random_take.min(self.sticks_left) })
    }

    fn pack_move(play: &NimMove) -> Vec<u8> {
        vec![play.take]
    }

    fn unpack_move(numbers: &[u8]) -> Option<NimMove> {
        Some(NimMove { take: *numbers.first()? })
    }
}
