use sudoku::{Disguise, Puzzle, Technique, hint, position_needing};

#[test]
fn every_technique_has_positions_that_need_it() {
    use Technique::*;
    for technique in [
        NakedSingle,
        HiddenSingle,
        Pointing,
        Claiming,
        NakedPair,
        HiddenPair,
        NakedTriple,
        HiddenTriple,
        XWing,
        Swordfish,
        XyWing,
    ] {
        let position = (0..4000).find_map(|seed| position_needing(technique, seed)).unwrap();
        assert_eq!(hint(&position).unwrap().technique, technique);
    }
}

#[test]
fn a_disguised_puzzle_is_as_hard_and_has_the_disguised_solution() {
    for (seed, grade) in (0..40).zip(crate::GENERATED_GRADES.into_iter().cycle()) {
        let (puzzle, disguise) = (Puzzle::generate(grade, seed), Disguise::new(seed));
        let disguised = Puzzle::from_givens(disguise.apply(&puzzle.givens)).unwrap();
        assert_ne!(disguised.givens, puzzle.givens);
        assert_eq!((disguised.solution, disguised.grade), (disguise.apply(&puzzle.solution), grade));
    }
}
