//! Checking and measuring a pack's levels, and taking levels from it for a match.

use std::sync::OnceLock;

use match3::{BotKind, Level, SIMULATE_GAMES, builtin_levels, simulate};
use protocol::{ApiError, ErrorCode};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{levels, solo::UNHURRIED_TIME_LIMIT_S};
use crate::{Match3Setup, packs::MOST_PACK_LEVELS};

/// Enough for a tournament in which every round takes the next.
const LEVELS_IN_EXCERPT: usize = 12;
/// What measuring a whole pack may cost, in the unit of [`effort_per_game`]: a few seconds.
const EFFORT_PER_PACK: u64 = 100_000_000;
const MOVES_PROBED: u32 = 20;
const VERSION_LENGTH: usize = 16;

/// A level as its pack stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PublishedLevel {
    pub version: String,
    pub title: String,
    /// As the designer wrote it, comments and all.
    pub text: String,
    /// Both are the greedy bot's.
    pub bot_games: u64,
    pub bot_wins: u64,
}

impl PublishedLevel {
    fn unmeasured(text: &str, level: &Level) -> Self {
        Self {
            version: version_of(level),
            title: level.name().to_owned(),
            text: text.to_owned(),
            bot_games: 0,
            bot_wins: 0,
        }
    }

    /// A match of it for one player, who may take their time.
    pub fn deal_alone(&self, pack_id: &str, seed: u64) -> Result<Match3Setup, ApiError> {
        Ok(Match3Setup {
            level: None,
            level_text: levels::parse(&self.text)?.to_string(),
            seed: seed.to_string(),
            time_limit_s: UNHURRIED_TIME_LIMIT_S,
            pack_id: Some(pack_id.to_owned()),
        })
    }
}

/// Moving, renaming or commenting a level leaves this as it is, and so does a new band.
pub(super) fn version_of(level: &Level) -> String {
    format!("{:x}", Sha256::digest(level.bare().to_string()))[..VERSION_LENGTH].to_owned()
}

/// The built-in levels as a pack's, without the bot's figures.
pub fn built_in() -> &'static [PublishedLevel] {
    static LEVELS: OnceLock<Vec<PublishedLevel>> = OnceLock::new();
    let read = |text: &str| Some(PublishedLevel::unmeasured(text, &Level::parse(text).ok()?));
    LEVELS.get_or_init(|| builtin_levels().iter().filter_map(|level| read(level.text)).collect())
}

/// Refuses a pack at its first faulty level. This takes too long for a Worker's own request.
pub fn checked_and_measured(texts: &[String]) -> Result<Vec<PublishedLevel>, ApiError> {
    if !(1..=MOST_PACK_LEVELS).contains(&texts.len()) {
        return Err(ApiError::invalid("levels", format!("must have 1 to {MOST_PACK_LEVELS} levels")));
    }
    let check = |(index, text): (usize, &String)| {
        let field = format!("levels[{index}]");
        let level = Level::parse(text)
            .map_err(|problems| ApiError::invalid(&field, format!("is not a valid level: {problems}")))?;
        levels::for_a_room(&level, &field).map(|_| level)
    };
    let levels: Vec<Level> = texts.iter().enumerate().map(check).collect::<Result<_, _>>()?;
    let measure = |(text, level): (&String, &Level)| {
        let games = SIMULATE_GAMES.min(EFFORT_PER_PACK / texts.len() as u64 / effort_per_game(level));
        let totals = simulate(level, BotKind::Greedy, 1, games);
        PublishedLevel {
            bot_games: totals.games,
            bot_wins: totals.wins,
            ..PublishedLevel::unmeasured(text, level)
        }
    };
    Ok(texts.iter().zip(&levels).map(measure).collect())
}

/// An estimate from a few random moves, since a Worker's clock stands still while it computes. The greedy bot tries
/// about one move for each cell, and a level whose cascades are long also clears much of the board in each.
fn effort_per_game(level: &Level) -> u64 {
    let probe = simulate(&level.with_moves(level.moves().min(MOVES_PROBED)), BotKind::Random, 1, 2);
    let passes = 1.0 + probe.cascades_per_move();
    let cells = f64::from(level.width()) * f64::from(level.height());
    (f64::from(level.moves()) * cells * passes * passes) as u64
}

pub fn level_at(levels: &[PublishedLevel], place: u32) -> Result<&PublishedLevel, ApiError> {
    let too_far =
        || ApiError::invalid("pack_level", format!("must be below {}, as it counts from 0", levels.len()));
    levels.get(place as usize).ok_or_else(too_far)
}

/// The levels of a pack that a lobby or a tournament keeps, so that a later update cannot change its rounds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackExcerpt {
    pub(super) pack_id: String,
    first: u32,
    texts: Vec<String>,
}

impl PackExcerpt {
    pub fn new(pack_id: &str, levels: &[PublishedLevel], first: u32) -> Result<Self, ApiError> {
        level_at(levels, first)?;
        let kept = levels.iter().skip(first as usize).take(LEVELS_IN_EXCERPT);
        let texts =
            kept.map(|level| Ok(levels::parse(&level.text)?.to_string())).collect::<Result<_, ApiError>>()?;
        Ok(Self { pack_id: pack_id.to_owned(), first, texts })
    }

    /// The place and text of the level at `wanted`, or of the last one if the pack ends sooner.
    pub(super) fn nearest(&self, wanted: u32) -> Result<(u32, &str), ApiError> {
        let placed = (self.first..=wanted).zip(self.texts.iter().map(String::as_str));
        placed
            .last()
            .ok_or_else(|| ApiError::new(ErrorCode::NotPossible, "That level of the pack is not at hand."))
    }
}
