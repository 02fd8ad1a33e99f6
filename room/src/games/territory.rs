//! Territory: one open board, two seats, and an optional clock on each turn.

use protocol::{
    ApiError, BotLevel, EndReason, ErrorCode, GameSettings, GameView, MatchPlayer, Mode, Move, MoveOutcome,
    ServerMessage, TerritoryLayer, TerritoryOutcome, TerritorySettings, TerritoryTurn, TerritoryView,
};
use territory::{Cell, Player, Position, TURNS, bot};

use super::{BotTurn, Played, Rules, Sight, Standing};
use crate::{
    settings::{Wish, within},
    time::{Millis, SECOND, to_seconds},
};

const RANKED_TURN_LIMIT_S: u16 = 60;
/// Long enough to watch one's own move play out.
const BOT_PAUSE: Millis = 700;
const SIDES: [Player; 2] = [Player::One, Player::Two];

pub(super) fn settings(current: Option<&GameSettings>, wish: &Wish) -> Result<TerritorySettings, ApiError> {
    let kept = match current {
        Some(GameSettings::Territory(settings)) => settings.turn_limit_s,
        _ => None,
    };
    let ranked = wish.mode == Mode::Ranked;
    let turn_limit_s = match wish.request.turn_limit_s {
        Some(Some(seconds)) => Some(within("turn_limit_s", seconds, 5..=600)?),
        Some(None) if ranked => return Err(ApiError::invalid("turn_limit_s", "is needed in a ranked match")),
        Some(None) => None,
        None => kept.or(ranked.then_some(RANKED_TURN_LIMIT_S)),
    };
    Ok(TerritorySettings { turn_limit_s })
}

pub(super) struct Duel {
    settings: TerritorySettings,
    position: Position,
    last_move: Option<TerritoryTurn>,
    turn_began_at: Millis,
}

impl Duel {
    pub fn new(settings: TerritorySettings, starts_at: Millis) -> Self {
        Self { settings, position: Position::new(), last_move: None, turn_began_at: starts_at }
    }

    fn has_turn(&self, seat: usize) -> bool {
        SIDES[seat] == self.position.to_move()
    }

    fn position_view(&self, over: bool) -> TerritoryView {
        let position = &self.position;
        let running = !over && position.outcome().is_none();
        TerritoryView {
            board: rows(position.pieces()),
            territory: rows(position.territory()),
            current_player: position.to_move().number(),
            move_number: position.move_number(),
            turns_left: TURNS - position.move_number(),
            scores: SIDES.map(|side| position.score(side)),
            legal_moves: if running { indices(position.legal_cells()) } else { Vec::new() },
            last_move: self.last_move.clone(),
            turn_limit_s: self.settings.turn_limit_s,
            turn_deadline: self.deadline().filter(|_| running).map(to_seconds),
        }
    }
}

pub(crate) fn rows(cells: [u8; 81]) -> TerritoryLayer {
    std::array::from_fn(|row| std::array::from_fn(|column| cells[row * 9 + column]))
}

fn indices(cells: impl IntoIterator<Item = Cell>) -> Vec<u8> {
    cells.into_iter().map(|cell| cell.index() as u8).collect()
}

impl Rules for Duel {
    fn play(
        &mut self,
        seat: usize,
        play: &Move,
        mover: &MatchPlayer,
        at: Millis,
    ) -> Result<Played, ApiError> {
        let target =
            play.cell.and_then(Cell::new).ok_or_else(|| ApiError::invalid("cell", "must be from 0 to 80"))?;
        if !self.has_turn(seat) {
            return Err(ApiError::new(ErrorCode::NotYourTurn, "It is not your turn."));
        }
        let turn = self.position.play(target).map_err(super::illegal_move)?;
        let cell = target.index() as u8;
        let (cleared, claimed) = (indices(turn.cleared), indices(turn.claimed));
        self.last_move =
            Some(TerritoryTurn { player: mover.seat, cell, cleared, claimed, passes: turn.passes });
        self.turn_began_at = at;

        let position = self.position_view(false);
        Ok(Played {
            play: Move { cell: Some(cell), ..Move::default() },
            news: vec![ServerMessage::Position(Box::new(position.clone()))],
            outcome: MoveOutcome::Territory(TerritoryOutcome { cell, position }),
        })
    }

    fn view(&self, sight: Sight, _players: &[MatchPlayer]) -> GameView {
        GameView::Territory(self.position_view(sight.over))
    }

    fn deadline(&self) -> Option<Millis> {
        self.settings.turn_limit_s.map(|seconds| self.turn_began_at + Millis::from(seconds) * SECOND)
    }

    fn is_playing(&self, _seat: usize) -> bool {
        true
    }

    fn ending(&self, _resigned: &[bool]) -> Option<EndReason> {
        self.position.outcome().map(|_| EndReason::Completed)
    }

    fn standing(&self, seat: usize, reason: EndReason) -> Standing {
        let ran_out_of_time = reason == EndReason::TimeUp && self.has_turn(seat);
        let tiles = self.position.score(SIDES[seat]);
        Standing {
            merit: ((!ran_out_of_time).into(), tiles.into()),
            score: tiles.into(),
            mistakes: None,
            solved: false,
        }
    }

    fn bot_moves_at(&self, turn: &BotTurn) -> Option<Millis> {
        self.has_turn(turn.seat).then_some(self.turn_began_at + BOT_PAUSE)
    }

    fn bot_move(&self, turn: &BotTurn) -> Option<Move> {
        let level = match turn.level {
            BotLevel::Easy => bot::Level::Easy,
            BotLevel::Medium => bot::Level::Medium,
            BotLevel::Hard => bot::Level::Hard,
        };
        bot::choose(&self.position, level, turn.seed)
            .map(|cell| Move { cell: Some(cell.index() as u8), ..Move::default() })
    }
}
