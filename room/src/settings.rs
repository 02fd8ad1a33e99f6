use protocol::{ApiError, Ends, GameData, GameId, Mode, SettingsRequest};
use serde::{Deserialize, Serialize};

use crate::{
    any_game::{AnySettingsUpdate, ChosenGame, Listing, MatchSize},
    config::RoomConfig,
    input::within,
};

/// A lobby's settings, known to be valid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub(crate) mode: Mode,
    pub(crate) countdown_s: u8,
    #[serde(default)]
    pub(crate) ends: Ends,
    #[serde(default)]
    pub(crate) is_pair: bool,
    #[serde(rename = "choice")]
    pub(crate) chosen: ChosenGame,
}

impl Settings {
    /// `brought` is what the request refers to by an id, which the caller has looked up.
    pub fn new(
        request: &SettingsRequest,
        brought: Option<&GameData>,
        config: RoomConfig,
    ) -> Result<Self, ApiError> {
        Self::updated(None, request, brought, config)
    }

    pub(crate) fn updated(
        current: Option<&Self>,
        request: &SettingsRequest,
        brought: Option<&GameData>,
        config: RoomConfig,
    ) -> Result<Self, ApiError> {
        let game = config.games.find_or_default(request.game.as_ref().or(current.map(Self::game)))?;
        let mode = request.mode.or(current.map(|settings| settings.mode)).unwrap_or_default();
        let countdown_s = request.countdown_s.or(current.map(|settings| settings.countdown_s)).unwrap_or(0);
        let update = AnySettingsUpdate {
            current: current.map(|settings| &settings.chosen),
            change: &request.settings,
            brought,
            mode,
            limits: config.limits,
        };
        Ok(Self {
            mode,
            countdown_s: within("countdown_s", countdown_s, 0..=10)?,
            ends: request.ends.or(current.map(|settings| settings.ends)).unwrap_or_default(),
            is_pair: match request.games {
                Some(games) => within("games", games, 1..=2)? == 2,
                None => current.is_some_and(|settings| settings.is_pair),
            },
            chosen: game.configure(update)?,
        })
    }

    pub fn match_size(&self, config: RoomConfig) -> Result<MatchSize, ApiError> {
        let game = config.games.find(self.game())?;
        let size = game.match_size(&self.chosen)?;
        Ok(if self.plays_pair(game) { size.times(2) } else { size })
    }

    pub(crate) fn plays_pair(&self, game: Listing) -> bool {
        self.is_pair && !game.is_race() && game.max_players() == 2
    }

    pub(crate) fn is_slow(&self, game: Listing) -> bool {
        game.slow_turn(&self.chosen).is_some()
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The game's own settings, without what was brought.
    pub fn public_fields(&self) -> &GameData {
        &self.chosen.settings.fields
    }

    pub fn game(&self) -> &GameId {
        &self.chosen.settings.game
    }
}
