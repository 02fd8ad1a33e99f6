//! Agreement with published puzzles and their ratings. They are kept beside the repository, and may be absent.

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use fastrand::Rng;
use sudoku::{Grade, Grid, Puzzle, count_solutions, read_puzzles};

use crate::common::{follow_hints, resaved};

reference_harness::main!(
    "sudoku",
    [
        grades_follow_the_ratings,
        hints_solve_puzzles_of_every_rating,
        the_hardest_puzzles_are_unique_in_any_disguise,
        solutions_are_counted_exactly,
        every_layout_reads_the_same,
        ordinary_forms_are_read_as_meant
    ]
);

/// Each line's grid, and the field after it.
fn records(data: &Path, file: &str) -> Vec<(Grid, String)> {
    let text = fs::read_to_string(data.join(file)).unwrap();
    assert!(!text.is_empty());
    text.lines().map(|line| (line[..81].parse().unwrap(), line[82..].to_owned())).collect()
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

fn grades_follow_the_ratings(data: &Path) {
    for (givens, rating) in records(data, "rated.txt") {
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

fn hints_solve_puzzles_of_every_rating(data: &Path) {
    for (givens, _) in records(data, "rated.txt").into_iter().step_by(10) {
        assert_eq!(follow_hints(&Puzzle::from_givens(givens).unwrap()).len(), givens.blank_count());
    }
}

fn the_hardest_puzzles_are_unique_in_any_disguise(data: &Path) {
    let mut rng = Rng::with_seed(1);
    for (givens, _) in records(data, "hard.txt") {
        assert_eq!(count_solutions(&givens, 2), Some(1));
        for _ in 0..20 {
            assert_eq!(count_solutions(&disguised(&givens, &mut rng), 2), Some(1), "{givens}");
        }
    }
}

fn solutions_are_counted_exactly(data: &Path) {
    for (givens, count) in records(data, "not-unique.txt") {
        assert_eq!(count_solutions(&givens, u32::MAX), count.parse().ok(), "{givens}");
    }
}

fn every_layout_reads_the_same(data: &Path) {
    let (expected, _) = records(data, "rated.txt")[0];
    let files: Vec<_> = data.join("formats").read_dir().unwrap().collect();
    assert!(!files.is_empty());
    for entry in files {
        let path = entry.unwrap().path();
        let count = if path.ends_with("collection.sdm") { 3 } else { 1 };
        for bytes in resaved(&fs::read_to_string(&path).unwrap()) {
            assert_eq!(
                read_puzzles(&bytes).map(|grids| (grids[0], grids.len())),
                Ok((expected, count)),
                "{path:?}"
            );
        }
    }
}

fn ordinary_forms_are_read_as_meant(data: &Path) {
    let read = |name: &str| fs::read(data.join("ordinary").join(name)).unwrap();
    let expected: BTreeMap<String, String> = serde_json::from_slice(&read("expected.json")).unwrap();
    assert!(!expected.is_empty());
    for (name, givens) in expected {
        assert_eq!(read_puzzles(&read(&name)), Ok(vec![givens.parse().unwrap()]), "{name}");
    }
}
