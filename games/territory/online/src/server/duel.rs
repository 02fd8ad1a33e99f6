//! One open board, two seats, and an optional clock on each turn.

use catalogue::english;
use protocol::{ApiError, BotLevel, EndReason, ErrorCode, MatchPlayer, Seat};
use room::{
    BotTurn, DailyRules, Game, NothingBrought, Performance, Played, SettingsUpdate, Visibility,
    time::{Millis, to_seconds},
};
use territory::{Cell, Player, Position, TURNS, bot};

use super::{clock, daily::DAILY};
use crate::{
    duel::{TerritoryLayer, TerritoryNews, TerritoryOutcome, TerritorySetup, TerritoryTurn, TerritoryView},
    game::Territory,
    moves::TerritoryMove,
    settings::{TerritorySettings, TerritorySettingsChange},
};

/// Long enough to watch one's own move play out.
const BOT_PAUSE: Millis = 700;
/// In seat order.
const SIDES: [Player; 2] = [Player::One, Player::Two];

pub struct TerritoryDuel {
    clock: TerritorySettings,
    position: Position,
    last_move: Option<TerritoryTurn>,
    turn_began_at: Millis,
}

impl TerritoryDuel {
    fn seat_to_move(&self) -> Seat {
        match self.position.to_move() {
            Player::One => Seat::FIRST,
            Player::Two => Seat::SECOND,
        }
    }

    fn position_view(&self, match_over: bool) -> TerritoryView {
        let position = &self.position;
        let running = !match_over && position.outcome().is_none();
        TerritoryView {
            board: rows(position.pieces()),
            territory: rows(position.territory()),
            current_player: self.seat_to_move(),
            move_number: position.move_number(),
            turns_left: TURNS - position.move_number(),
            scores: SIDES.map(|side| position.score(side)),
            legal_moves: if running { indices(position.legal_cells()) } else { Vec::new() },
            last_move: self.last_move.clone(),
            turn_limit_s: self.clock.turn_limit_s,
            turn_limit_days: self.clock.turn_limit_days,
            turn_deadline: self.deadline().filter(|_| running).map(to_seconds),
        }
    }
}

pub(super) fn rows(cells: [u8; 81]) -> TerritoryLayer {
    std::array::from_fn(|row| std::array::from_fn(|column| cells[row * 9 + column]))
}

fn indices(cells: impl IntoIterator<Item = Cell>) -> Vec<u8> {
    cells.into_iter().map(|cell| cell.index() as u8).collect()
}

impl Game for TerritoryDuel {
    type Wire = Territory;
    type Brought = NothingBrought;

    const MAX_PLAYERS: u8 = 2;
    const ROTATES_SEATS: bool = true;
    const HAS_TURN_CLOCK: bool = true;
    const DAILY: Option<DailyRules<TerritorySetup>> = Some(DAILY);

    fn title() -> &'static str {
        english!("card.name")
    }

    fn configure(update: SettingsUpdate<Self>) -> Result<TerritorySettings, ApiError> {
        clock::updated(update.current.unwrap_or_default(), update.change, update.mode)
    }

    fn quick_match_settings(_seed: u64) -> TerritorySettingsChange {
        TerritorySettingsChange { turn_limit_s: Some(Some(clock::USUAL_TURN_LIMIT_S)), turn_limit_days: None }
    }

    fn slow_turn(settings: &TerritorySettings) -> Option<Millis> {
        clock::slow_turn(settings)
    }

    fn most_moves(_settings: &TerritorySettings) -> Result<u32, ApiError> {
        Ok(u32::from(territory::TURNS / 2))
    }

    fn deal(
        settings: TerritorySettings,
        _: Option<NothingBrought>,
        _seed: u64,
    ) -> Result<TerritorySetup, ApiError> {
        let TerritorySettings { turn_limit_s, turn_limit_days } = settings;
        Ok(TerritorySetup { turn_limit_s, turn_limit_days, opening: Vec::new() })
    }

    fn begin(setup: TerritorySetup, _player_count: usize, starts_at: Millis) -> Result<Self, ApiError> {
        let position = Position::after(&setup.opening)
            .ok_or_else(|| ApiError::invalid("opening", "is not a legal game"))?;
        let clock =
            TerritorySettings { turn_limit_s: setup.turn_limit_s, turn_limit_days: setup.turn_limit_days };
        Ok(Self { clock, position, last_move: None, turn_began_at: starts_at })
    }

    fn play(
        &mut self,
        mover: &MatchPlayer,
        play: TerritoryMove,
        at: Millis,
    ) -> Result<Played<Self>, ApiError> {
        if mover.seat != self.seat_to_move() {
            return Err(ApiError::new(ErrorCode::NotYourTurn, "It is not your turn."));
        }
        let turn = self
            .position
            .play(play.cell)
            .map_err(|cause| ApiError::from_cause(ErrorCode::IllegalMove, cause))?;
        let cell = play.cell.index() as u8;
        self.last_move = Some(TerritoryTurn {
            player: mover.seat,
            cell,
            cleared: indices(turn.cleared),
            claimed: indices(turn.claimed),
            passes: turn.passes,
        });
        self.turn_began_at = at;

        let position = self.position_view(false);
        Ok(Played {
            news: vec![TerritoryNews::Position(position.clone())],
            outcome: TerritoryOutcome { cell, position },
        })
    }

    fn view(&self, visibility: Visibility, _players: &[MatchPlayer]) -> TerritoryView {
        self.position_view(visibility.match_over)
    }

    fn deadline(&self) -> Option<Millis> {
        clock::turn(&self.clock).map(|turn| self.turn_began_at + turn)
    }

    fn to_move(&self) -> Option<Seat> {
        Some(self.seat_to_move())
    }

    fn ending(&self, _resigned: &[Seat]) -> Option<EndReason> {
        self.position.outcome().map(|_| EndReason::Completed)
    }

    fn performance(&self, seat: Seat, reason: EndReason) -> Performance {
        let ran_out_of_time = reason == EndReason::TimeUp && seat == self.seat_to_move();
        let tiles = self.position.score(SIDES[seat.index()]);
        Performance {
            merit: (i64::from(!ran_out_of_time), tiles.into()),
            score: tiles.into(),
            goals: None,
            mistakes: None,
        }
    }

    fn bot_moves_at(&self, turn: &BotTurn) -> Option<Millis> {
        (turn.seat == self.seat_to_move()).then_some(self.turn_began_at + BOT_PAUSE)
    }

    fn bot_move(&self, turn: &BotTurn) -> Option<TerritoryMove> {
        let level = match turn.level {
            BotLevel::Easy => bot::Level::Easy,
            BotLevel::Medium => bot::Level::Medium,
            BotLevel::Hard => bot::Level::Hard,
        };
        bot::choose(&self.position, level, turn.seed).map(|cell| TerritoryMove { cell })
    }

    fn pack_move(play: &TerritoryMove) -> Vec<u8> {
        vec![play.cell.index() as u8]
    }

    fn unpack_move(numbers: &[u8]) -> Option<TerritoryMove> {
        Some(TerritoryMove { cell: Cell::new(*numbers.first()?)? })
    }
}
