use fastrand::Rng;
use sudoku::bot::{Level, next_move};
use sudoku::{Grade, Puzzle};

use crate::{BEYOND, GENERATED_GRADES, grid};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// The seconds and the mistakes that a bot takes to finish.
fn race(puzzle: &Puzzle, level: Level, seed: u64) -> (u32, u32) {
    let (mut filled, mut rng) = (puzzle.givens, Rng::with_seed(seed));
    let (mut total_ms, mut mistakes) = (0, 0);
    while let Some(entry) = next_move(puzzle, &filled, level, rng.u64(..)) {
        assert_eq!(filled.get(entry.cell), None);
        assert!((700..=90_000).contains(&entry.think_ms));
        total_ms += entry.think_ms;
        if puzzle.solution.get(entry.cell) == Some(entry.digit) {
            filled.set(entry.cell, entry.digit);
        } else {
            mistakes += 1;
        }
    }
    assert_eq!(filled, puzzle.solution);
    (total_ms / 1000, mistakes)
}

/// Run with `--nocapture` to see the times.
#[test]
fn bots_are_slower_and_less_careful_at_lower_levels_and_slower_on_harder_puzzles() {
    let mut gentler_times = [0; 3];
    for grade in GENERATED_GRADES {
        let puzzles: Vec<Puzzle> = (0..100).map(|seed| Puzzle::generate(grade, seed)).collect();
        let results = LEVELS.map(|level| {
            let mut races: Vec<_> =
                (0..).zip(&puzzles).map(|(seed, puzzle)| race(puzzle, level, seed)).collect();
            races.sort();
            (races[50].0, races.iter().map(|race| race.1).sum::<u32>())
        });
        let (times, mistakes) = (results.map(|result| result.0), results.map(|result| result.1));
        println!(
            "{grade:?} puzzles, {LEVELS:?} bots: median seconds {times:?}, mistakes in 100 races {mistakes:?}"
        );
        assert!(1500 > times[0] && times[0] > times[1] && times[1] > times[2] && times[2] > 60);
        assert!(150 > mistakes[0] && mistakes[0] > mistakes[1] && mistakes[1] > 0 && mistakes[2] == 0);
        assert!(times.iter().zip(gentler_times).all(|(&time, gentler)| time > gentler));
        gentler_times = times;
    }
}

/// The careless player takes 4 to 14 seconds for an entry, and gets one in ten wrong.
#[test]
fn a_careless_player_beats_the_easy_bot_on_an_easy_puzzle() {
    let is_win = |&seed: &u64| {
        let (puzzle, mut rng) = (Puzzle::generate(Grade::Easy, seed), Rng::with_seed(!seed));
        let (mut blanks, mut seconds) = (puzzle.givens.blank_count(), 0);
        while blanks > 0 {
            seconds += rng.u32(4..=14);
            blanks -= usize::from(rng.u8(..10) > 0);
        }
        seconds < race(&puzzle, Level::Easy, seed).0
    };
    let wins = (0..100).filter(is_win).count();
    println!("careless against easy: {wins} of 100 won");
    assert!(wins >= 80);
}

#[test]
fn bots_finish_a_puzzle_beyond_the_techniques() {
    let (beyond, easy) = (Puzzle::from_givens(grid(BEYOND)).unwrap(), Puzzle::generate(Grade::Easy, 0));
    for level in LEVELS {
        assert!(race(&beyond, level, 1).0 > race(&easy, level, 1).0);
    }
}
