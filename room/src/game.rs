//! What a game tells the room. `docs/adding-a-game.md` walks through an example.

use protocol::{ApiError, BotLevel, EndReason, GameTypes, GoalsMet, MatchPlayer, Mode, Seat, Wire};
use serde::{Deserialize, Serialize};

use crate::{
    input::within,
    limits::Limits,
    solo_rules::{DailyRules, RaceRules},
    time::Millis,
};

pub type SettingsOf<G> = <<G as Game>::Wire as GameTypes>::Settings;
pub type SettingsChangeOf<G> = <<G as Game>::Wire as GameTypes>::SettingsChange;
pub type SetupOf<G> = <<G as Game>::Wire as GameTypes>::Setup;
pub type MoveOf<G> = <<G as Game>::Wire as GameTypes>::Move;
pub type MoveInputOf<G> = <<G as Game>::Wire as GameTypes>::MoveInput;
pub type ViewOf<G> = <<G as Game>::Wire as GameTypes>::View;
pub type OutcomeOf<G> = <<G as Game>::Wire as GameTypes>::Outcome;
pub type NewsOf<G> = <<G as Game>::Wire as GameTypes>::News;

const DEFAULT_TIME_LIMIT_MIN: f64 = 10.0;
const MAX_TIME_LIMIT_MIN: f64 = 25.0;

/// A game, implemented by the state of one of its matches.
///
/// A room is rebuilt by playing its stored moves again, so the same setup and moves must always lead to the
/// same state.
pub trait Game: Sized + 'static {
    /// The game's name, and its settings, setup, move, view, outcome and news.
    type Wire: GameTypes;
    /// A secret that a host can bring for the next match, such as a puzzle with its solution. Most games have
    /// [`NothingBrought`].
    type Brought: Wire;

    const MAX_PLAYERS: u8;
    /// Whether a rematch moves the first seat to the back.
    const ROTATES_SEATS: bool = false;
    /// Whether each move can set a new [`Game::deadline`], which costs the room an alarm.
    const HAS_TURN_CLOCK: bool = false;
    const RACE: Option<RaceRules<SetupOf<Self>, MoveOf<Self>>> = None;
    const DAILY: Option<DailyRules<SetupOf<Self>>> = None;

    /// The game's name in a sentence.
    fn title() -> &'static str;

    /// Checks a change, and returns the settings that it leads to.
    fn configure(update: SettingsUpdate<Self>) -> Result<SettingsOf<Self>, ApiError>;

    /// How a quick match differs from the default settings.
    fn quick_match_settings(_seed: u64) -> SettingsChangeOf<Self> {
        Default::default()
    }

    /// How a match differs from the default settings for someone who is a match for a bot of that level.
    fn settings_to_suit(_level: BotLevel, _seed: u64) -> SettingsChangeOf<Self> {
        Default::default()
    }

    /// The change that makes a tournament's round that many `steps` harder, as far as the game goes.
    fn harder(_settings: &SettingsOf<Self>, _steps: usize) -> SettingsChangeOf<Self> {
        Default::default()
    }

    /// Whether what was brought earlier is still wanted under these settings.
    fn keeps_brought(_settings: &SettingsOf<Self>) -> bool {
        false
    }

    /// Called once a match is dealt. What was brought then goes, unless [`Self::keeps_brought`] still holds.
    fn forget_brought(_settings: &mut SettingsOf<Self>) {}

    /// How long a turn lasts, if that is so long that the players come and go.
    fn slow_turn(_settings: &SettingsOf<Self>) -> Option<Millis> {
        None
    }

    /// The most moves that one player can make. A match is paid for from its players' daily shares before it begins.
    fn most_moves(settings: &SettingsOf<Self>) -> Result<u32, ApiError>;

    /// The same for a built-in bot, whose pace may leave it fewer.
    fn most_bot_moves(settings: &SettingsOf<Self>) -> Result<u32, ApiError> {
        Self::most_moves(settings)
    }

    /// Fixes all that is random about a match.
    fn deal(
        settings: SettingsOf<Self>,
        brought: Option<Self::Brought>,
        seed: u64,
    ) -> Result<SetupOf<Self>, ApiError>;

    fn begin(setup: SetupOf<Self>, player_count: usize, starts_at: Millis) -> Result<Self, ApiError>;

    /// The room has checked that the match is running and that the mover has not resigned. A refused move must
    /// change nothing.
    fn play(&mut self, mover: &MatchPlayer, play: MoveOf<Self>, at: Millis)
    -> Result<Played<Self>, ApiError>;

    /// `players` are in seat order.
    fn view(&self, visibility: Visibility, players: &[MatchPlayer]) -> ViewOf<Self>;

    /// When the match ends by `time_up`, unless a move comes first.
    fn deadline(&self) -> Option<Millis>;

    /// False once the seat can never move again.
    fn is_playing(&self, _seat: Seat) -> bool {
        true
    }

    /// In a race, whether the seat has finished its board. Finishers are placed first, by their times.
    fn has_solved(&self, _seat: Seat) -> bool {
        false
    }

    /// In a race, how much of its board the seat has done.
    fn progress(&self, _seat: Seat) -> Option<GoalsMet> {
        None
    }

    /// In a game of turns, whose turn it is.
    fn to_move(&self) -> Option<Seat> {
        None
    }

    /// Why the game itself is over, if it is. The room ends a match that all but one have resigned from, and can let a
    /// race go on until all are done.
    fn ending(&self, resigned: &[Seat]) -> Option<EndReason>;

    fn performance(&self, seat: Seat, reason: EndReason) -> Performance;

    /// Asked after every change, so it must be cheap. `None` while the bot has to wait for someone.
    fn bot_moves_at(&self, turn: &BotTurn) -> Option<Millis>;

    /// A bot that finds no move resigns.
    fn bot_move(&self, turn: &BotTurn) -> Option<MoveOf<Self>>;

    /// A move as a stored replay keeps it. It needs at least one number, since a resignation has none.
    fn pack_move(play: &MoveOf<Self>) -> Vec<u8>;

    fn unpack_move(numbers: &[u8]) -> Option<MoveOf<Self>>;
}

/// The [`Game::Brought`] of a game to which nothing can be brought.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum NothingBrought {}

/// A request to change a game's settings, with all that it is judged by.
pub struct SettingsUpdate<G: Game> {
    /// `None` in a new lobby, and in one that was set to another game.
    pub current: Option<SettingsOf<G>>,
    pub change: SettingsChangeOf<G>,
    /// What this very request brings.
    pub brought: Option<G::Brought>,
    /// What an earlier one brought, and the lobby still has.
    pub kept: Option<G::Brought>,
    pub mode: Mode,
    pub limits: Limits,
}

impl<G: Game> SettingsUpdate<G> {
    /// The time limit of a race, which the site's owner bounds from below.
    pub fn time_limit_min(&self, asked: Option<f64>, current: Option<f64>) -> Result<f64, ApiError> {
        let shortest = self.limits.min_time_limit_min.min(MAX_TIME_LIMIT_MIN);
        match asked {
            Some(minutes) => within("time_limit_min", minutes, shortest..=MAX_TIME_LIMIT_MIN),
            None => Ok(current.unwrap_or(DEFAULT_TIME_LIMIT_MIN.max(shortest))),
        }
    }
}

/// What a legal move did.
pub struct Played<G: Game> {
    /// For the mover alone.
    pub outcome: OutcomeOf<G>,
    /// For everyone.
    pub news: Vec<NewsOf<G>>,
}

/// What a viewer may see of boards that are private.
#[derive(Clone, Copy)]
pub struct Visibility {
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    pub own_board: bool,
    pub all_boards: bool,
    pub match_over: bool,
}

impl Visibility {
    /// The viewer's seat, if they may see its board.
    pub fn visible_seat(self) -> Option<Seat> {
        self.seat.filter(|_| self.own_board)
    }
}

/// How a seat did in a match.
pub struct Performance {
    /// Decides the places: the greater comes first, and the second number breaks a tie in the first.
    pub merit: (i64, i64),
    /// What the result shows, in the game's own unit.
    pub score: u32,
    /// For a game in which these, and not the score, come first in `merit`.
    pub goals: Option<GoalsMet>,
    pub mistakes: Option<u32>,
}

/// A built-in bot that is about to move.
pub struct BotTurn {
    pub seat: Seat,
    pub level: BotLevel,
    /// New for each move.
    pub seed: u64,
    /// The start of the match, until the bot has moved.
    pub last_moved_at: Millis,
}
