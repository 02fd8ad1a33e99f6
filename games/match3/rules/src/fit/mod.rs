//! Fitting a bot to the moves of real players, and judging it on levels that it has not seen.

mod likelihood;
mod plays;

use self::likelihood::likeliest;
use self::plays::Choice;
pub use self::plays::{LevelPlays, Plays, RecordedGame};
use crate::bot::shares;
use crate::{BotKind, FittedBot, Level, SIMULATE_GAMES, Tester};

const FEWEST_LEVELS: usize = 3;
const FEWEST_GAMES: usize = 30;
const FEWEST_CHOICES: usize = 300;
/// Bounds the memory, at about 50 bytes each.
const MOST_OPTIONS: usize = 4_000_000;
/// The levels are held out in this many groups at most, each in turn.
const FOLDS: usize = 5;

/// Why there is no fit. Levels and games count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum FitError {
    #[error(
        "too few plays: a fit needs {FEWEST_GAMES} games with {FEWEST_CHOICES} moves in all, on {FEWEST_LEVELS} levels, \
         and has {games}, {moves} and {levels}"
    )]
    TooFew { games: usize, moves: usize, levels: usize },
    #[error("too many plays: the positions may have {MOST_OPTIONS} legal moves in all")]
    TooMany,
    #[error("level {level} is not valid: {problems}")]
    FaultyLevel { level: usize, problems: String },
    #[error("game {game} of level {level} has a bad seed, or a move that cannot be played")]
    FaultyGame { level: usize, game: usize },
}

impl FitError {
    /// The games, moves and levels that a fit needs.
    pub const NEEDED: [usize; 3] = [FEWEST_GAMES, FEWEST_CHOICES, FEWEST_LEVELS];
}

/// One figure for each of the three bots that a fit compares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ByBot {
    pub fitted: f64,
    pub greedy: f64,
    pub random: f64,
}

impl ByBot {
    fn mean(figures: impl IntoIterator<Item = Self>) -> Self {
        let figures: Vec<Self> = figures.into_iter().collect();
        let mean =
            |figure: fn(&Self) -> f64| figures.iter().map(figure).sum::<f64>() / figures.len().max(1) as f64;
        Self {
            fitted: mean(|one| one.fitted),
            greedy: mean(|one| one.greedy),
            random: mean(|one| one.random),
        }
    }
}

/// A level's win rate, beside that of a bot which was fitted without it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct HeldOut {
    /// Its place in the plays, from 1.
    pub number: usize,
    pub name: String,
    pub plays: u64,
    pub people: f64,
    pub bots: ByBot,
}

/// What [`fit`] found. The bot is fitted to all levels, and the figures are for levels held out.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fit {
    pub bot: FittedBot,
    pub games: usize,
    /// Those at which the player had a choice.
    pub moves: usize,
    /// The share of those that each bot would have named.
    pub moves_predicted: ByBot,
    /// How far each bot's win rate is from the players', on the average level.
    pub win_rate_error: ByBot,
    pub levels: Vec<HeldOut>,
}

struct Studied<'a> {
    number: usize,
    level: Level,
    record: &'a LevelPlays,
    choices: Vec<Choice>,
    /// Versions of a level share its name and its group, so that none gives another away.
    group: usize,
}

pub fn fit(plays: &Plays) -> Result<Fit, FitError> {
    let studied = study(plays)?;
    let games = studied.iter().map(|level| level.record.games.len()).sum();
    let moves = studied.iter().map(|level| level.choices.len()).sum();
    let levels = group_count(&studied);
    if games < FEWEST_GAMES || moves < FEWEST_CHOICES || levels < FEWEST_LEVELS {
        return Err(FitError::TooFew { games, moves, levels });
    }

    let fitted_without = |fold: Option<usize>| {
        let seen = studied.iter().filter(|level| Some(level.group % FOLDS) != fold);
        likeliest(&seen.flat_map(|level| &level.choices).collect::<Vec<_>>())
    };
    let by_fold: Vec<FittedBot> = (0..levels.min(FOLDS)).map(|fold| fitted_without(Some(fold))).collect();
    let with_bots = || studied.iter().map(|level| (level, &by_fold[level.group % FOLDS]));
    let guesses =
        with_bots().flat_map(|(level, bot)| level.choices.iter().map(move |choice| guess(bot, choice)));
    let levels: Vec<HeldOut> = with_bots().map(|(level, bot)| held_out(level, bot)).collect();
    let errors = levels.iter().map(|HeldOut { people, bots, .. }| ByBot {
        fitted: (bots.fitted - people).abs(),
        greedy: (bots.greedy - people).abs(),
        random: (bots.random - people).abs(),
    });
    Ok(Fit {
        bot: fitted_without(None),
        games,
        moves,
        moves_predicted: ByBot::mean(guesses),
        win_rate_error: ByBot::mean(errors),
        levels,
    })
}

/// The levels that have games, each with the choices made in them.
fn study(plays: &Plays) -> Result<Vec<Studied<'_>>, FitError> {
    let (mut studied, mut options) = (Vec::<Studied>::new(), 0);
    for (number, record) in (1..).zip(&plays.levels).filter(|(_, record)| !record.games.is_empty()) {
        let faulty = |problems: String| FitError::FaultyLevel { level: number, problems };
        let level = Level::parse(&record.text).map_err(|problems| faulty(problems.to_string()))?;
        if record.plays == 0 || record.wins > record.plays {
            return Err(faulty("`plays` must be at least 1, and at least `wins`".to_owned()));
        }
        let mut choices = Vec::new();
        for (game, recorded) in (1..).zip(&record.games) {
            let made = recorded.choices(&level).ok_or(FitError::FaultyGame { level: number, game })?;
            options += made.iter().map(|choice| choice.options.len()).sum::<usize>();
            if options > MOST_OPTIONS {
                return Err(FitError::TooMany);
            }
            choices.extend(made);
        }
        let namesake =
            studied.iter().find(|other| !level.name().is_empty() && other.level.name() == level.name());
        let group = namesake.map_or(group_count(&studied), |other| other.group);
        studied.push(Studied { number, level, record, choices, group });
    }
    Ok(studied)
}

fn group_count(studied: &[Studied]) -> usize {
    studied.iter().map(|level| level.group + 1).max().unwrap_or(0)
}

/// The chance that each bot names the move that was taken. The fitted one names its favourite.
fn guess(bot: &FittedBot, choice: &Choice) -> ByBot {
    let shares = shares(&bot.weights.into(), &choice.options);
    let best = shares.iter().copied().fold(0.0, f64::max);
    let favourites = shares.iter().filter(|&&share| share == best).count();
    ByBot {
        fitted: f64::from(shares[choice.taken] == best) / favourites as f64,
        greedy: choice.greedy_agrees.into(),
        random: 1.0 / shares.len() as f64,
    }
}

fn held_out(Studied { number, level, record, .. }: &Studied, bot: &FittedBot) -> HeldOut {
    let rate = |tester: Tester| tester.simulate(level, 1, SIMULATE_GAMES).win_rate();
    HeldOut {
        number: *number,
        name: level.name().to_owned(),
        plays: record.plays,
        people: record.wins as f64 / record.plays as f64,
        bots: ByBot {
            fitted: rate(Tester::Fitted(*bot)),
            greedy: rate(BotKind::Greedy.into()),
            random: rate(BotKind::Random.into()),
        },
    }
}
