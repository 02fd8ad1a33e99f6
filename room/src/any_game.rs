//! Hides a game's types behind [`GameData`], so that one room can play one game after another.

use std::{marker::PhantomData, ops::Deref};

use protocol::{
    ApiError, BotLevel, EndReason, ErrorCode, GameData, GameId, GameTypes, GoalsMet, MatchPlayer, Mode, Seat,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    game::{
        BotTurn, Game, MoveInputOf, MoveOf, Performance, SettingsChangeOf, SettingsOf, SettingsUpdate,
        SetupOf, Visibility,
    },
    input,
    limits::Limits,
    solo_rules::{DailyTerms, Position, PuzzleFacts, RaceRules},
    time::Millis,
};

/// A game's settings or setup, stored beside the game's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TaggedData {
    pub game: GameId,
    #[serde(flatten)]
    pub fields: GameData,
}

/// The game that a lobby has chosen: its public settings, and what was brought for the next match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChosenGame {
    pub settings: TaggedData,
    #[serde(rename = "puzzle")]
    brought: Option<GameData>,
}

/// A [`SettingsUpdate`] before its game has read it.
pub struct AnySettingsUpdate<'a> {
    pub current: Option<&'a ChosenGame>,
    pub change: &'a GameData,
    pub brought: Option<&'a GameData>,
    pub mode: Mode,
    pub limits: Limits,
}

impl ChosenGame {
    pub(crate) fn has_brought(&self) -> bool {
        self.brought.is_some()
    }
}

/// A [`Position`] whose moves are packed.
pub type AnyPosition = Position<GameData, Vec<u8>>;

/// How much one seat of a match can make its room store.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchSize {
    pub most_moves: u32,
    pub most_bot_moves: u32,
    pub has_turn_clock: bool,
}

impl MatchSize {
    pub(crate) fn times(self, games: u32) -> Self {
        Self { most_moves: self.most_moves * games, most_bot_moves: self.most_bot_moves * games, ..self }
    }
}

/// A legal move, and what it did.
pub struct AnyPlayed {
    pub packed: Vec<u8>,
    pub outcome: GameData,
    pub news: Vec<GameData>,
}

/// One entry of a list of games.
#[derive(Clone, Copy)]
pub struct Listing(&'static dyn AnyGame);

impl Listing {
    pub const fn of<G: Game>() -> Self {
        Self(&const { TypedGame::<G>(PhantomData) })
    }
}

impl Deref for Listing {
    type Target = dyn AnyGame;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

/// The parts of [`Game`] that need no match.
pub trait AnyGame: Sync {
    fn id(&self) -> GameId;
    fn title(&self) -> &'static str;
    fn max_players(&self) -> u8;
    fn rotates_seats(&self) -> bool;
    fn match_size(&self, chosen: &ChosenGame) -> Result<MatchSize, ApiError>;
    fn slow_turn(&self, chosen: &ChosenGame) -> Option<Millis>;
    /// This game's fields of a settings request.
    fn read_settings_change(&self, request: &[u8]) -> Result<GameData, ApiError>;
    /// This game's fields of a move request.
    fn read_move_input(&self, request: &[u8]) -> Result<GameData, ApiError>;
    fn configure(&self, update: AnySettingsUpdate) -> Result<ChosenGame, ApiError>;
    fn quick_match_settings(&self, seed: u64) -> GameData;
    fn forget_brought(&self, chosen: &ChosenGame) -> Result<ChosenGame, ApiError>;
    fn deal(&self, chosen: &ChosenGame, seed: u64) -> Result<TaggedData, ApiError>;
    fn begin(
        &self,
        setup: &GameData,
        player_count: usize,
        starts_at: Millis,
    ) -> Result<Box<dyn AnyMatch>, ApiError>;
    fn unpack_move(&self, numbers: &[u8]) -> Option<GameData>;
    fn settings_to_suit(&self, level: BotLevel, seed: u64) -> GameData;
    fn harder(&self, chosen: &ChosenGame, steps: usize) -> Result<GameData, ApiError>;
    fn is_race(&self) -> bool;
    fn has_disguises(&self) -> bool;
    /// A game that has none gives the setup back.
    fn disguised(&self, setup: &GameData, seed: u64) -> Result<GameData, ApiError>;
    /// This and the next two refuse unless the game is a race.
    fn puzzle(&self, setup: &GameData) -> Result<PuzzleFacts, ApiError>;
    fn against_ghosts(&self, setup: &GameData) -> Result<GameData, ApiError>;
    fn continued(&self, position: AnyPosition) -> Result<AnyPosition, ApiError>;
    /// This and the next refuse unless the game has a daily.
    fn daily_terms(&self) -> Result<DailyTerms, ApiError>;
    fn deal_daily(&self, day: u64, seed: u64) -> Result<GameData, ApiError>;
}

/// The parts of [`Game`] that play a match.
pub trait AnyMatch {
    fn play(&mut self, mover: &MatchPlayer, input: &GameData, at: Millis) -> Result<AnyPlayed, ApiError>;
    fn view(&self, visibility: Visibility, players: &[MatchPlayer]) -> GameData;
    fn deadline(&self) -> Option<Millis>;
    fn is_playing(&self, seat: Seat) -> bool;
    fn has_solved(&self, seat: Seat) -> bool;
    fn progress(&self, seat: Seat) -> Option<GoalsMet>;
    fn to_move(&self) -> Option<Seat>;
    fn ending(&self, resigned: &[Seat]) -> Option<EndReason>;
    fn performance(&self, seat: Seat, reason: EndReason) -> Performance;
    fn bot_moves_at(&self, turn: &BotTurn) -> Option<Millis>;
    fn bot_move(&self, turn: &BotTurn) -> Option<GameData>;
}

struct TypedGame<G>(PhantomData<fn() -> G>);

impl<G: Game> TypedGame<G> {
    fn tagged(fields: &impl Serialize) -> TaggedData {
        TaggedData { game: G::Wire::ID, fields: GameData::of(fields) }
    }

    fn race() -> Result<RaceRules<SetupOf<G>, MoveOf<G>>, ApiError> {
        G::RACE.ok_or_else(|| ApiError::new(ErrorCode::NotPossible, format!("{} is not a race.", G::title())))
    }
}

impl<G: Game> AnyGame for TypedGame<G> {
    fn id(&self) -> GameId {
        G::Wire::ID
    }

    fn title(&self) -> &'static str {
        G::title()
    }

    fn max_players(&self) -> u8 {
        G::MAX_PLAYERS
    }

    fn rotates_seats(&self) -> bool {
        G::ROTATES_SEATS
    }

    fn match_size(&self, chosen: &ChosenGame) -> Result<MatchSize, ApiError> {
        let settings = read_stored(&chosen.settings.fields)?;
        Ok(MatchSize {
            most_moves: G::most_moves(&settings)?,
            most_bot_moves: G::most_bot_moves(&settings)?,
            has_turn_clock: G::HAS_TURN_CLOCK,
        })
    }

    fn slow_turn(&self, chosen: &ChosenGame) -> Option<Millis> {
        G::slow_turn(&chosen.settings.fields.read().ok()?)
    }

    fn read_settings_change(&self, request: &[u8]) -> Result<GameData, ApiError> {
        let change: SettingsChangeOf<G> = input::parse(request)?;
        Ok(GameData::of(&change))
    }

    fn read_move_input(&self, request: &[u8]) -> Result<GameData, ApiError> {
        let play: MoveInputOf<G> = input::parse(request)?;
        Ok(GameData::of(&play))
    }

    fn configure(&self, update: AnySettingsUpdate) -> Result<ChosenGame, ApiError> {
        let current = update.current.filter(|chosen| chosen.settings.game == G::Wire::ID);
        // What was brought for another game is ignored, like that game's settings.
        let brought: Option<G::Brought> = update.brought.and_then(|brought| brought.read().ok());
        let newly_brought = brought.as_ref().map(GameData::of);
        let kept = current.and_then(|chosen| chosen.brought.as_ref());
        let settings = G::configure(SettingsUpdate {
            current: current.map(|chosen| read_stored(&chosen.settings.fields)).transpose()?,
            change: read_input(update.change)?,
            brought,
            kept: kept.map(read_stored).transpose()?,
            mode: update.mode,
            limits: update.limits,
        })?;
        let kept = kept.filter(|_| G::keeps_brought(&settings)).cloned();
        Ok(ChosenGame { settings: Self::tagged(&settings), brought: newly_brought.or(kept) })
    }

    fn quick_match_settings(&self, seed: u64) -> GameData {
        GameData::of(&G::quick_match_settings(seed))
    }

    fn forget_brought(&self, chosen: &ChosenGame) -> Result<ChosenGame, ApiError> {
        let mut settings: SettingsOf<G> = read_stored(&chosen.settings.fields)?;
        G::forget_brought(&mut settings);
        let brought = chosen.brought.clone().filter(|_| G::keeps_brought(&settings));
        Ok(ChosenGame { settings: Self::tagged(&settings), brought })
    }

    fn deal(&self, chosen: &ChosenGame, seed: u64) -> Result<TaggedData, ApiError> {
        let settings = read_stored(&chosen.settings.fields)?;
        let brought = chosen.brought.as_ref().map(read_stored).transpose()?;
        Ok(Self::tagged(&G::deal(settings, brought, seed)?))
    }

    fn begin(
        &self,
        setup: &GameData,
        player_count: usize,
        starts_at: Millis,
    ) -> Result<Box<dyn AnyMatch>, ApiError> {
        let state = G::begin(read_stored(setup)?, player_count, starts_at)?;
        Ok(Box::new(TypedMatch(state)))
    }

    fn unpack_move(&self, numbers: &[u8]) -> Option<GameData> {
        G::unpack_move(numbers).as_ref().map(GameData::of)
    }

    fn settings_to_suit(&self, level: BotLevel, seed: u64) -> GameData {
        GameData::of(&G::settings_to_suit(level, seed))
    }

    fn harder(&self, chosen: &ChosenGame, steps: usize) -> Result<GameData, ApiError> {
        Ok(GameData::of(&G::harder(&read_stored(&chosen.settings.fields)?, steps)))
    }

    fn has_disguises(&self) -> bool {
        G::RACE.is_some_and(|race| race.disguised.is_some())
    }

    fn disguised(&self, setup: &GameData, seed: u64) -> Result<GameData, ApiError> {
        match G::RACE.and_then(|race| race.disguised) {
            Some(disguise) => Ok(GameData::of(&disguise(read_stored(setup)?, seed)?)),
            None => Ok(setup.clone()),
        }
    }

    fn is_race(&self) -> bool {
        G::RACE.is_some()
    }

    fn puzzle(&self, setup: &GameData) -> Result<PuzzleFacts, ApiError> {
        (Self::race()?.puzzle)(&read_stored(setup)?)
    }

    fn against_ghosts(&self, setup: &GameData) -> Result<GameData, ApiError> {
        Ok(GameData::of(&(Self::race()?.against_ghosts)(read_stored(setup)?)))
    }

    fn continued(&self, position: AnyPosition) -> Result<AnyPosition, ApiError> {
        let moves = position.moves.iter().filter_map(|numbers| G::unpack_move(numbers)).collect();
        let Position { setup, moves } =
            (Self::race()?.continued)(Position { setup: read_stored(&position.setup)?, moves })?;
        Ok(Position { setup: GameData::of(&setup), moves: moves.iter().map(G::pack_move).collect() })
    }

    fn daily_terms(&self) -> Result<DailyTerms, ApiError> {
        Ok(G::DAILY.ok_or_else(no_daily)?.terms)
    }

    fn deal_daily(&self, day: u64, seed: u64) -> Result<GameData, ApiError> {
        Ok(GameData::of(&(G::DAILY.ok_or_else(no_daily)?.deal)(day, seed)?))
    }
}

struct TypedMatch<G>(G);

impl<G: Game> AnyMatch for TypedMatch<G> {
    fn play(&mut self, mover: &MatchPlayer, input: &GameData, at: Millis) -> Result<AnyPlayed, ApiError> {
        let input: MoveInputOf<G> = read_input(input)?;
        let play = MoveOf::<G>::try_from(input)?;
        let played = self.0.play(mover, play.clone(), at)?;
        Ok(AnyPlayed {
            packed: G::pack_move(&play),
            outcome: GameData::of(&played.outcome),
            news: played.news.iter().map(GameData::of).collect(),
        })
    }

    fn view(&self, visibility: Visibility, players: &[MatchPlayer]) -> GameData {
        GameData::of(&self.0.view(visibility, players))
    }

    fn deadline(&self) -> Option<Millis> {
        self.0.deadline()
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.0.is_playing(seat)
    }

    fn has_solved(&self, seat: Seat) -> bool {
        self.0.has_solved(seat)
    }

    fn progress(&self, seat: Seat) -> Option<GoalsMet> {
        self.0.progress(seat)
    }

    fn to_move(&self) -> Option<Seat> {
        self.0.to_move()
    }

    fn ending(&self, resigned: &[Seat]) -> Option<EndReason> {
        self.0.ending(resigned)
    }

    fn performance(&self, seat: Seat, reason: EndReason) -> Performance {
        self.0.performance(seat, reason)
    }

    fn bot_moves_at(&self, turn: &BotTurn) -> Option<Millis> {
        self.0.bot_moves_at(turn)
    }

    fn bot_move(&self, turn: &BotTurn) -> Option<GameData> {
        self.0.bot_move(turn).as_ref().map(GameData::of)
    }
}

fn no_daily() -> ApiError {
    ApiError::invalid("game", "has no daily")
}

fn read_input<T: DeserializeOwned>(fields: &GameData) -> Result<T, ApiError> {
    input::parse(fields.as_json().as_bytes())
}

/// The cause is left out, since it could quote a secret of the match.
fn read_stored<T: DeserializeOwned>(fields: &GameData) -> Result<T, ApiError> {
    fields.read().map_err(|_| ApiError::new(ErrorCode::Unavailable, "The game cannot read what it stored."))
}
