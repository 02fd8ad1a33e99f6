//! What one person can challenge another to.

use protocol::{
    ApiError, Challenge, ChallengeId, GameData, GameId, Mode, Pace, SettingsRequest, User, UserKind,
};
use serde::{Deserialize, Serialize};

use crate::{
    bots::built_in_level,
    config::RoomConfig,
    eligibility::refuse_unless_eligible,
    settings::Settings,
    time::{DAY, Millis, iso8601},
};

/// For a challenge that the two need not be there together for.
const LONG_LIFETIME: Millis = 7 * DAY;
/// Time for both bots to connect, so that a race is not won by whoever accepted it.
const LADDER_COUNTDOWN_S: u8 = 2;

/// Known to be valid between its two players.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub settings: Settings,
    pub pace: Pace,
    pub is_ladder: bool,
}

/// A request for a challenge. `brought` is as in [`Settings::new`].
pub struct Proposal<'a> {
    pub from: &'a User,
    pub to: &'a User,
    pub settings: SettingsRequest,
    pub brought: Option<GameData>,
    pub by_ghost: bool,
}

impl Terms {
    pub fn new(proposal: Proposal, seed: u64, config: RoomConfig) -> Result<Self, ApiError> {
        let Proposal { from, to, settings: request, brought, by_ghost } = proposal;
        if from.id == to.id {
            return Err(ApiError::invalid("to", "is your own username"));
        }
        let game = config.games.find_or_default(request.game.as_ref())?;
        let names_only_the_game = SettingsRequest { game: None, ..request.clone() } == Default::default();
        if from.kind == UserKind::Bot && to.kind == UserKind::Bot && names_only_the_game && !by_ghost {
            return Self::for_ladder(&game.id(), seed, config);
        }
        let settings = Settings::new(&request, brought.as_ref(), config)?;
        refuse_unless_eligible(from, settings.mode)?;
        refuse_unless_eligible(to, settings.mode)?;
        let pace = match by_ghost {
            true if !game.is_race() => return Err(ApiError::invalid("ghost", "is only for a race")),
            true if settings.mode == Mode::Ranked => {
                return Err(ApiError::invalid("ghost", "is only for a casual match"));
            }
            true if built_in_level(&to.id).is_some() => {
                return Err(ApiError::invalid("ghost", "cannot be raced by a built-in bot"));
            }
            true => Pace::Ghost,
            false if settings.is_slow(game) => Pace::Slow,
            false => Pace::Live,
        };
        Ok(Self { settings, pace, is_ladder: false })
    }

    /// Neither bot chooses the puzzle, the clock or the side.
    pub fn for_ladder(game: &GameId, seed: u64, config: RoomConfig) -> Result<Self, ApiError> {
        let request = SettingsRequest {
            game: Some(game.clone()),
            countdown_s: Some(LADDER_COUNTDOWN_S),
            games: Some(2),
            settings: config.games.find(game)?.quick_match_settings(seed),
            ..SettingsRequest::default()
        };
        Ok(Self { settings: Settings::new(&request, None, config)?, pace: Pace::Live, is_ladder: true })
    }

    /// A live challenge lapses soon, since accepting it starts the sender's clock.
    pub fn lifetime(&self, config: RoomConfig) -> Millis {
        if self.pace == Pace::Live { config.limits.live_challenge } else { LONG_LIFETIME }
    }

    pub fn view(
        &self,
        id: ChallengeId,
        [from, to]: [User; 2],
        expires_at: Millis,
        config: RoomConfig,
    ) -> Challenge {
        let settings = &self.settings;
        let is_pair = config.games.find(settings.game()).is_ok_and(|game| settings.plays_pair(game));
        Challenge {
            id,
            from,
            to,
            game: settings.game().clone(),
            mode: settings.mode,
            games: 1 + u8::from(is_pair),
            settings: settings.public_fields().clone(),
            pace: self.pace,
            is_ladder: self.is_ladder,
            expires_at: iso8601(expires_at),
            match_id: None,
            code: None,
        }
    }
}
