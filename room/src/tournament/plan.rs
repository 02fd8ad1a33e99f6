//! What the organiser has decided.

use std::collections::BTreeMap;

use protocol::{ApiError, Ends, ErrorCode, GameData, MOST_ROUNDS, Mode, SettingsRequest, TournamentOptions};
use serde::{Deserialize, Serialize};

use crate::{
    any_game::Listing,
    config::RoomConfig,
    input::within,
    settings::Settings,
    time::{DAY, Millis, from_seconds},
};

const USUAL_ROUNDS: u8 = 3;
const USUAL_BREAK_S: u16 = 30;
const USUAL_PAIRING_LIMIT_MIN: f64 = 20.0;
const LONGEST_PAIRING_MIN: f64 = 60.0;
const LONGEST_NOTICE: Millis = 30 * DAY;

/// A request for a game's settings. `brought` is as in [`Settings::new`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PlanChange {
    pub settings: SettingsRequest,
    pub brought: Option<GameData>,
}

/// Known to be valid.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub(super) name: String,
    pub(super) rounds: u8,
    pub(super) settings: Settings,
    pub(super) rising: bool,
    pub(super) disguised: bool,
    pub(super) generated_names: bool,
    pub(super) locked: bool,
    pub(super) starts_at: Option<Millis>,
    pub(super) break_s: u16,
    pub(super) pairing_limit_min: f64,
    /// How single rounds differ from `settings`.
    pub(super) own_rounds: BTreeMap<u8, PlanChange>,
}

impl Plan {
    pub fn new(
        options: &TournamentOptions,
        change: &PlanChange,
        config: RoomConfig,
        now: Millis,
    ) -> Result<Self, ApiError> {
        let usual = Self {
            name: options.name.clone().ok_or_else(|| ApiError::invalid("name", "is required"))?,
            rounds: USUAL_ROUNDS,
            settings: usual_settings(config.games.find_or_default(change.settings.game.as_ref())?, config)?,
            rising: false,
            disguised: true,
            generated_names: false,
            locked: false,
            starts_at: None,
            break_s: 0,
            pairing_limit_min: USUAL_PAIRING_LIMIT_MIN,
            own_rounds: BTreeMap::new(),
        };
        usual.updated(options, change, config, now)
    }

    pub(super) fn updated(
        mut self,
        options: &TournamentOptions,
        change: &PlanChange,
        config: RoomConfig,
        now: Millis,
    ) -> Result<Self, ApiError> {
        if let Some(game) = change.settings.game.as_ref().filter(|&game| game != self.settings.game()) {
            let countdown_s = self.settings.countdown_s;
            self.settings = Settings { countdown_s, ..usual_settings(config.games.find(game)?, config)? };
            self.own_rounds.clear();
        }
        let starts_at = match options.starts_at {
            Some(seconds) => start_time(seconds, now)?,
            None => self.starts_at,
        };
        let is_newly_scheduled = starts_at.is_some() && self.starts_at.is_none() && self.break_s == 0;
        let break_s =
            options.break_s.unwrap_or(if is_newly_scheduled { USUAL_BREAK_S } else { self.break_s });
        let limits = config.limits.min_time_limit_min.min(LONGEST_PAIRING_MIN)..=LONGEST_PAIRING_MIN;
        let pairing_limit_min = match options.pairing_limit_min {
            Some(minutes) => within("pairing_limit_min", minutes, limits)?,
            None => self.pairing_limit_min,
        };
        Ok(Self {
            name: options.name.clone().unwrap_or(self.name),
            rounds: within("rounds", options.rounds.unwrap_or(self.rounds), 1..=MOST_ROUNDS)?,
            settings: changed(&self.settings, change, config)?,
            rising: options.rising.unwrap_or(self.rising),
            disguised: options.disguised.unwrap_or(self.disguised),
            generated_names: options.generated_names.unwrap_or(self.generated_names),
            locked: options.locked.unwrap_or(self.locked),
            starts_at,
            break_s: within("break_s", break_s, 0..=3600)?,
            pairing_limit_min,
            own_rounds: self.own_rounds,
        })
    }

    /// An empty change gives the round the tournament's settings again.
    pub(super) fn set_round(
        &mut self,
        round: u8,
        change: PlanChange,
        config: RoomConfig,
    ) -> Result<(), ApiError> {
        if changed(&self.settings, &change, config)?.game() != self.settings.game() {
            return Err(ApiError::invalid("game", "must be the same in every round"));
        }
        if change.settings == SettingsRequest::default() {
            self.own_rounds.remove(&round);
        } else {
            self.own_rounds.insert(round, change);
        }
        Ok(())
    }

    pub(super) fn settings_for(&self, round: u8, config: RoomConfig) -> Result<Settings, ApiError> {
        let game = config.games.find(self.settings.game())?;
        let mut settings = self.settings.clone();
        if round > 1 {
            settings.chosen = game.forget_brought(&settings.chosen)?;
        }
        if round > 1 && self.rising {
            settings = changed(
                &settings,
                &of_fields(game.harder(&settings.chosen, usize::from(round - 1))?),
                config,
            )?;
        }
        match self.own_rounds.get(&round) {
            Some(change) => changed(&settings, change, config),
            None => Ok(settings),
        }
    }

    /// The same tournament for another day. What was brought for a round is no secret any more.
    pub(super) fn for_another_run(&self, config: RoomConfig) -> Result<Self, ApiError> {
        let chosen = config.games.find(self.settings.game())?.forget_brought(&self.settings.chosen)?;
        let settings = Settings { chosen, ..self.settings.clone() };
        Ok(Self { settings, locked: false, starts_at: None, own_rounds: BTreeMap::new(), ..self.clone() })
    }
}

/// A game of turns gets the clock that it has in a quick match, so that nobody can sit on a lead.
fn usual_settings(game: Listing, config: RoomConfig) -> Result<Settings, ApiError> {
    let settings = if game.is_race() { GameData::default() } else { game.quick_match_settings(0) };
    Settings::new(
        &SettingsRequest { game: Some(game.id()), settings, ..SettingsRequest::default() },
        None,
        config,
    )
}

fn of_fields(settings: GameData) -> PlanChange {
    PlanChange { settings: SettingsRequest { settings, ..SettingsRequest::default() }, brought: None }
}

fn changed(current: &Settings, change: &PlanChange, config: RoomConfig) -> Result<Settings, ApiError> {
    if change.settings.mode == Some(Mode::Ranked) {
        return Err(ApiError::invalid("mode", "must be casual, since tournaments are unrated"));
    }
    let settings = Settings::updated(Some(current), &change.settings, change.brought.as_ref(), config)?;
    if settings.is_slow(config.games.find(settings.game())?) {
        return Err(ApiError::new(ErrorCode::InvalidInput, "A tournament's turns cannot last for days."));
    }
    Ok(Settings { ends: Ends::All, is_pair: false, ..settings })
}

/// A time that has passed means now.
fn start_time(seconds: f64, now: Millis) -> Result<Option<Millis>, ApiError> {
    if seconds < 0.0 || from_seconds(seconds) > now + LONGEST_NOTICE {
        return Err(ApiError::invalid("starts_at", "must be a time in Unix seconds within 30 days, or 0"));
    }
    Ok((seconds > 0.0).then(|| from_seconds(seconds).max(now)))
}
