//! Agreement with published puzzles and their ratings, where they lie beside the repository.

use std::io::Write;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use sudoku::{Grade, Grid, Puzzle, count_solutions, read_puzzles};

use crate::grid;
use crate::hints::follow_hints;
use crate::reading::resaved;

fn reference(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/data/sudoku").join(name);
    if !path.exists() {
        // Written directly, because the test harness hides what a passing test prints.
        writeln!(std::io::stderr().lock(), "skipped: no reference data in ../shared/data/sudoku/{name}")
            .unwrap();
    }
    path.exists().then_some(path)
}

/// Each line's grid, and the field after it.
fn records(name: &str) -> Vec<(Grid, String)> {
    let Some(path) = reference(name) else { return Vec::new() };
    let text = std::fs::read_to_string(path).unwrap();
    assert!(!text.is_empty());
    text.lines().map(|line| (grid(&line[..81]), line[82..].to_owned())).collect()
}

/// The same puzzle with its digits renamed and its rows and columns moved, so that the search takes a new path.
fn disguised(givens: &Grid, rng: &mut Rng) -> Grid {
    let mut lines = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| rng.shuffle(band));
        bands.concat()
    };
    let (rows, columns) = (lines(), lines());
    let mut names = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut names[1..]);
    let digits = givens.digits();
    let moved: [u8; 81] =
        std::array::from_fn(|index| names[usize::from(digits[rows[index / 9] * 9 + columns[index % 9]])]);
    Grid::from_digits(&moved).unwrap()
}

#[test]
fn grades_follow_the_ratings() {
    for (givens, rating) in records("rated.txt") {
        let allowed = match rating.parse::<f32>().unwrap() {
            ..=1.5 => Grade::Easy..=Grade::Medium,
            ..2.5 => Grade::Easy..=Grade::Hard,
            ..=3.0 => Grade::Hard..=Grade::Hard,
            ..4.5 => Grade::Hard..=Grade::Beyond,
            _ => Grade::Beyond..=Grade::Beyond,
        };
        assert!(allowed.contains(&Puzzle::from_givens(givens).unwrap().grade), "{givens} {rating}");
    }
}

#[test]
fn hints_solve_puzzles_of_every_rating() {
    for (givens, _) in records("rated.txt").into_iter().step_by(10) {
        assert_eq!(follow_hints(&Puzzle::from_givens(givens).unwrap()).len(), givens.blank_count());
    }
}

#[test]
fn the_hardest_puzzles_are_unique_in_any_disguise() {
    let mut rng = Rng::with_seed(1);
    for (givens, _) in records("hard.txt") {
        assert_eq!(count_solutions(&givens, 2), Some(1));
        for _ in 0..20 {
            assert_eq!(count_solutions(&disguised(&givens, &mut rng), 2), Some(1), "{givens}");
        }
    }
}

#[test]
fn solutions_are_counted_exactly() {
    for (givens, count) in records("not-unique.txt") {
        assert_eq!(count_solutions(&givens, u32::MAX), count.parse().ok(), "{givens}");
    }
}

#[test]
fn every_layout_reads_the_same() {
    let (Some(folder), Some((expected, _))) = (reference("formats"), records("rated.txt").into_iter().next())
    else {
        return;
    };
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let count = if path.ends_with("collection.sdm") { 3 } else { 1 };
        for bytes in resaved(&std::fs::read_to_string(&path).unwrap()) {
            assert_eq!(
                read_puzzles(&bytes).map(|grids| (grids[0], grids.len())),
                Ok((expected, count)),
                "{path:?}"
            );
        }
    }
}
