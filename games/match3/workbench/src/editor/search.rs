//! Bringing a level into its band, by its moves or by its layout, and saying what came of it.

use catalogue::t;
use match3::{Draft, Evolution, Level, TuneFailure, WinRange, evolve, tune};

use crate::verdict::band_range;

use crate::drafts::USUAL_BAND;

#[derive(Debug)]
pub enum Finding {
    /// The level stays as it is, for this reason.
    Nothing(String),
    Tuned {
        level: Level,
        report: String,
    },
    /// For the designer to accept or reject.
    Evolved(Evolution),
}

/// The level with the band that a search aims for written in, since `m3lab check` fails a level without one.
fn with_band(level: &Level) -> Level {
    let draft = Draft { band: level.band().or(Some(USUAL_BAND)), ..level.draft().clone() };
    Level::parse(&draft.to_string()).unwrap_or_else(|_| level.clone())
}

/// For a level whose games need no change.
fn already_fits(level: &Level) -> Finding {
    let banded = with_band(level);
    let range = WinRange::of(&banded);
    match level.band() {
        Some(_) => Finding::Nothing(t!("search.already_fits", range = band_range(range))),
        None => {
            Finding::Tuned { level: banded, report: t!("search.band_written", range = band_range(range)) }
        }
    }
}

/// `measure` gives a bot's win rate on a level.
pub async fn tune_moves<E>(
    level: &Level,
    measure: impl AsyncFnMut(&Level) -> Result<f64, E>,
) -> Result<Finding, E> {
    let banded = with_band(level);
    let range = WinRange::of(&banded);
    Ok(match tune(&banded, range, measure).await?.moves {
        Ok(moves) if moves == level.moves() => already_fits(level),
        Ok(moves) => Finding::Tuned {
            level: banded.with_moves(moves),
            report: t!("search.tuned", before = level.moves(), count = moves, range = band_range(range)),
        },
        Err(TuneFailure::TooHard) => Finding::Nothing(t!("search.too_hard", range = band_range(range))),
        Err(TuneFailure::TooEasy) => Finding::Nothing(t!("search.too_easy", range = band_range(range))),
        Err(TuneFailure::BandSkipped) => {
            Finding::Nothing(t!("search.band_skipped", range = band_range(range)))
        }
    })
}

/// `seed` picks the changes that are tried.
pub async fn evolve_layout<E>(
    level: &Level,
    seed: u64,
    measure: impl AsyncFnMut(&Level) -> Result<f64, E>,
) -> Result<Finding, E> {
    let banded = with_band(level);
    let range = WinRange::of(&banded);
    let evolution = evolve(&banded, range, seed, measure).await?;
    Ok(if evolution.level != banded {
        Finding::Evolved(evolution)
    } else if evolution.in_band {
        already_fits(level)
    } else {
        Finding::Nothing(t!("search.no_change_helps", range = band_range(range)))
    })
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use match3::Tester;
    use pollster::block_on;

    use super::*;
    use crate::simulator::Games;

    fn small(moves: u32, target: u32) -> Level {
        let rows = ". . . . .\n".repeat(5);
        let text =
            format!("size 5 5\nmoves {moves}\nband 40 70\ncolors 4\ngoal color 0 {target}\ngrid\n{rows}");
        Level::parse(&text).unwrap()
    }

    async fn check(level: &Level) -> Result<f64, Infallible> {
        let Games { bot, first_seed, count } = Games::check(Tester::USUAL);
        Ok(bot.simulate(level, first_seed, count).win_rate())
    }

    fn passes_check(level: &Level) -> bool {
        level.band().is_some_and(|band| WinRange::from(band).contains(block_on(check(level)).unwrap()))
    }

    fn reason(search: impl Future<Output = Result<Finding, Infallible>>) -> String {
        match block_on(search).unwrap() {
            Finding::Nothing(reason) => reason,
            found => panic!("{found:?}"),
        }
    }

    #[test]
    fn a_tuned_level_passes_the_check_and_is_then_left_alone() {
        let Ok(Finding::Tuned { level, report }) = block_on(tune_moves(&small(50, 30), check)) else {
            panic!()
        };
        assert!(passes_check(&level));
        assert_eq!(report, format!("Tuned from 50 to {} moves, which fits 40–70%.", level.moves()));
        assert_eq!(reason(tune_moves(&level, check)), "The level is already within 40–70%.");
        assert_eq!(reason(evolve_layout(&level, 1, check)), "The level is already within 40–70%.");
    }

    #[test]
    fn an_evolved_level_passes_the_check_whichever_changes_are_tried() {
        for seed in 1..=2 {
            let Ok(Finding::Evolved(evolution)) = block_on(evolve_layout(&small(6, 12), seed, check)) else {
                panic!("seed {seed}")
            };
            assert!(passes_check(&evolution.level), "seed {seed}");
        }
    }

    #[test]
    fn a_search_writes_the_band_that_it_aimed_for_even_if_nothing_else_changes() {
        let unbanded =
            |level: &Level| Level::parse(&Draft { band: None, ..level.draft().clone() }.to_string()).unwrap();
        let found = |finding: Result<Finding, Infallible>| match finding.unwrap() {
            Finding::Tuned { level, .. } | Finding::Evolved(Evolution { level, .. }) => level,
            Finding::Nothing(reason) => panic!("{reason}"),
        };
        let tuned = found(block_on(tune_moves(&unbanded(&small(50, 30)), check)));
        assert!(passes_check(&tuned));
        assert_eq!(found(block_on(tune_moves(&unbanded(&tuned), check))), tuned);
        assert_eq!(found(block_on(evolve_layout(&unbanded(&tuned), 1, check))), tuned);

        let evolved = found(block_on(evolve_layout(&unbanded(&small(6, 12)), 1, check)));
        assert_eq!(evolved.band(), Some(USUAL_BAND));
    }

    #[test]
    fn a_tuning_that_fails_says_why_as_the_command_line_does() {
        for (first_winning_moves, failure) in
            [(999, TuneFailure::TooHard), (1, TuneFailure::TooEasy), (10, TuneFailure::BandSkipped)]
        {
            let all_or_nothing = async |level: &Level| Ok(f64::from(level.moves() >= first_winning_moves));
            let expected = format!("No number of moves fits 40–70%: {failure}. Try evolving the layout.");
            assert_eq!(reason(tune_moves(&small(6, 30), all_or_nothing)), expected);
        }
    }
}
