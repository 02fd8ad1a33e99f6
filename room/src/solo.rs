//! The kinds of match that one person can start by themselves.

use protocol::{
    ApiError, BotLevel, ChallengeId, Ends, ErrorCode, GameData, Occasion, Seat, SettingsRequest, User, UserId,
};
use serde::{Deserialize, Serialize};

use crate::{
    any_game::{Listing, MatchSize},
    archive::ArchivedMatch,
    config::RoomConfig,
    daily::DailyDeal,
    deal::Arranger,
    recording::RecordedStep,
    settings::Settings,
    solo_rules::Position,
    time::{DAY, Millis, iso_date},
};

/// All that is settled about a solo match before its room opens.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SoloDeal {
    pub(crate) settings: Settings,
    /// Without one, the room deals from the settings.
    pub(crate) setup: Option<GameData>,
    pub(crate) bot: Option<BotLevel>,
    /// Set where the bot must answer everyone alike.
    pub(crate) bot_seed: Option<u64>,
    /// In seat order, after the player.
    pub(crate) ghosts: Vec<User>,
    pub(crate) script: Vec<RecordedStep>,
    pub(crate) occasion: Option<Occasion>,
    /// Until then, others may not see the board even after the end.
    pub(crate) sealed_until: Option<Millis>,
    pub(crate) is_brought: bool,
    pub(crate) arranger: Option<Arranger>,
    pub size: MatchSize,
}

impl SoloDeal {
    fn from_settings(game: Listing, settings: GameData, config: RoomConfig) -> Result<Self, ApiError> {
        let request = SettingsRequest {
            game: Some(game.id()),
            ends: Some(Ends::All),
            settings,
            ..SettingsRequest::default()
        };
        Self::dealt_from(Settings::new(&request, None, config)?, config)
    }

    fn dealt_from(settings: Settings, config: RoomConfig) -> Result<Self, ApiError> {
        Ok(Self {
            size: settings.match_size(config)?,
            settings,
            setup: None,
            bot: None,
            bot_seed: None,
            ghosts: Vec::new(),
            script: Vec::new(),
            occasion: None,
            sealed_until: None,
            is_brought: false,
            arranger: None,
        })
    }

    /// Alone, on a setup that the caller has made.
    pub fn on_setup(
        game: Listing,
        setup: GameData,
        is_brought: bool,
        config: RoomConfig,
    ) -> Result<Self, ApiError> {
        let mut deal = Self::from_settings(game, GameData::default(), config)?;
        if game.is_race() {
            deal.size.most_moves = game.puzzle(&setup)?.most_moves;
        }
        Ok(Self { setup: Some(setup), is_brought, ..deal })
    }

    pub fn against_bot(
        game: Listing,
        level: BotLevel,
        seed: u64,
        config: RoomConfig,
    ) -> Result<Self, ApiError> {
        let deal = Self::from_settings(game, game.settings_to_suit(level, seed), config)?;
        Ok(Self { bot: Some(level), occasion: Some(Occasion::Bot), ..deal })
    }

    /// The run that a challenge's recipient will race. They may not see its board beforehand.
    pub fn for_challenge(
        id: ChallengeId,
        settings: Settings,
        expires_at: Millis,
        config: RoomConfig,
    ) -> Result<Self, ApiError> {
        let deal = Self::dealt_from(Settings { ends: Ends::All, ..settings }, config)?;
        Ok(Self {
            occasion: Some(Occasion::Challenge),
            sealed_until: Some(expires_at),
            is_brought: deal.settings.chosen.has_brought(),
            ..deal.answering(id)
        })
    }

    /// Its result then goes to that challenge.
    pub fn answering(self, id: ChallengeId) -> Self {
        Self { arranger: Some(Arranger::Challenge(id)), ..self }
    }

    /// It counts, and is sealed, only if it is begun on its own day.
    pub fn daily(
        game: Listing,
        daily: DailyDeal,
        config: RoomConfig,
        counts: bool,
    ) -> Result<Self, ApiError> {
        let DailyDeal { day, setup, bot_seed } = daily;
        Ok(Self {
            bot: game.daily_terms()?.opponent,
            bot_seed: Some(bot_seed.into()),
            occasion: Some(Occasion::Daily { date: iso_date(day * DAY), counts }),
            sealed_until: counts.then_some((day + 1) * DAY),
            ..Self::on_setup(game, setup, false, config)?
        })
    }

    /// A race against those who had the `seats` of a finished match, each under the name that they have now.
    pub fn against_ghosts(
        source: &ArchivedMatch,
        seats: Vec<(Seat, User)>,
        config: RoomConfig,
    ) -> Result<Self, ApiError> {
        let game = config.games.find(&source.setup.game)?;
        let reseated = |step: &RecordedStep| {
            let index = seats.iter().position(|(seat, _)| *seat == step.seat)?;
            Some(RecordedStep { seat: Seat::from_index(index + 1), ..step.clone() })
        };
        Ok(Self {
            script: source.steps.iter().filter_map(reseated).collect(),
            ghosts: seats.into_iter().map(|(_, user)| user).collect(),
            occasion: Some(Occasion::Ghosts { of: source.result.match_id.clone() }),
            ..Self::on_setup(game, game.against_ghosts(&source.setup.fields)?, source.is_brought, config)?
        })
    }

    /// Begins with the board on which `user_id` left a finished match, and stays sealed for as long as that does.
    pub fn continuing(
        source: &ArchivedMatch,
        user_id: &UserId,
        config: RoomConfig,
    ) -> Result<Self, ApiError> {
        let game = config.games.find(&source.setup.game)?;
        let Some(place) = source.result.places.iter().find(|place| place.user_id == *user_id) else {
            return Err(ApiError::new(ErrorCode::NotSeated, "You had no seat in that match."));
        };
        if let Some(Occasion::Tournament { .. }) = source.occasion {
            return Err(ApiError::new(ErrorCode::NotPossible, "A tournament's board cannot be continued."));
        }
        if place.solve_time_ms.is_some() {
            return Err(ApiError::new(ErrorCode::NotPossible, "You finished that board."));
        }
        let own_moves = source.steps.iter().filter(|step| step.seat == place.seat && step.is_move());
        let moves = own_moves.map(|step| step.packed.clone()).collect();
        let Position { setup, moves } =
            game.continued(Position { setup: source.setup.fields.clone(), moves })?;
        Ok(Self {
            script: moves
                .into_iter()
                .map(|packed| RecordedStep { time: 0, seat: Seat::FIRST, packed })
                .collect(),
            occasion: Some(Occasion::Continued { of: source.result.match_id.clone() }),
            sealed_until: source.sealed_until,
            ..Self::on_setup(game, setup, source.is_brought, config)?
        })
    }

    pub fn has_bot(&self) -> bool {
        self.bot.is_some()
    }

    /// The identity of a race's puzzle, if that has been dealt already.
    pub fn puzzle_identity(&self, config: RoomConfig) -> Option<String> {
        let game = config.games.find(self.settings.game()).ok()?;
        Some(game.puzzle(self.setup.as_ref()?).ok()?.identity)
    }
}
