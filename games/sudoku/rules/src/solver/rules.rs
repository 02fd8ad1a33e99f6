//! Singles and locked candidates, applied to every box and digit at once.
//!
//! A board is nine *spots*, which are the places within a box in row order, each with its candidates in every
//! box. A round of the rules has no branch: most of it finds nothing, but that costs less than a mispredicted
//! look for where the work is.
//!
//! The rules steer the search, so adding or dropping one changes the puzzle that a seed generates. Their order
//! does not. All are inlined so that they are compiled for the instructions that [`propagate`] picks.

use super::lanes::{ALL, Lanes, PerBox, in_every_box};

/// The board has no solution.
#[derive(Debug, PartialEq)]
pub(super) struct Contradiction;

/// Where the rules leave a board.
#[derive(Debug, PartialEq)]
pub(super) enum Progress {
    Solved,
    Stuck {
        /// The spots that have two candidates, a bit for each.
        pairs: PerBox,
    },
}

/// Applies the rules until nothing more follows, with the best vector instructions that the processor has.
#[cfg(not(target_family = "wasm"))]
pub(super) fn propagate(board: &mut [PerBox; 9]) -> Result<Progress, Contradiction> {
    use fearless_simd::{Level, SimdFrom, dispatch, u16x16};
    dispatch!(Level::new(), simd => propagate_in(board, |sets| u16x16::simd_from(simd, *sets)))
}

/// Applies the rules until nothing more follows.
#[cfg(target_family = "wasm")]
pub(super) fn propagate(board: &mut [PerBox; 9]) -> Result<Progress, Contradiction> {
    propagate_in(board, super::lanes::integer::Packed::load)
}

#[inline(always)]
fn propagate_in<L: Lanes>(
    board: &mut [PerBox; 9],
    load: impl Fn(&PerBox) -> L,
) -> Result<Progress, Contradiction> {
    let (none, all) = (load(&in_every_box(0)), load(&in_every_box(ALL)));
    let mut spots = [none; 9];
    for (spot, sets) in spots.iter_mut().zip(&*board) {
        *spot = load(sets);
    }

    let mut last_total = none;
    let (placed, alone) = loop {
        let placed = naked_singles(&mut spots, none);
        locked_candidates(&mut spots);
        let (present, alone) = hidden_singles(&mut spots, none);
        // A box needs every digit, and cannot have one placed twice.
        if !(present & (!placed | alone)).same_as(all) {
            return Err(Contradiction);
        }
        // Candidates are only ever removed, so any change lowers their sum.
        let total = spots.into_iter().fold(none, L::add);
        if total.same_as(last_total) {
            break (placed, alone);
        }
        last_total = total;
    };
    // A digit that has one spot and is still not placed shares that spot with another such digit.
    if !placed.same_as(alone) {
        return Err(Contradiction);
    }

    for (sets, spot) in board.iter_mut().zip(spots) {
        *sets = spot.store();
    }
    if placed.same_as(all) {
        return Ok(Progress::Solved);
    }
    let (mut empty, mut pairs) = (none, none);
    for (index, spot) in spots.into_iter().enumerate() {
        let has_two = !at_most_one(spot) & at_most_one(spot.without_lowest());
        pairs = pairs | has_two & load(&in_every_box(1 << index));
        empty = empty | spot.where_empty() & all;
    }
    if empty.same_as(none) { Ok(Progress::Stuck { pairs: pairs.store() }) } else { Err(Contradiction) }
}

/// Clears each digit that is a spot's only candidate from the rest of its box, and returns those digits.
/// Locked candidates then clear its row and column.
#[inline(always)]
fn naked_singles<L: Lanes>(spots: &mut [L; 9], none: L) -> L {
    let mut placed = none;
    for spot in *spots {
        placed = placed | spot & at_most_one(spot);
    }
    for spot in spots {
        *spot = *spot & (!placed | at_most_one(*spot));
    }
    placed
}

/// Clears the other candidates of each spot that is a digit's only one in its box. Returns the digits that
/// have any spot, and those that have just one.
#[inline(always)]
fn hidden_singles<L: Lanes>(spots: &mut [L; 9], none: L) -> (L, L) {
    let (mut once, mut twice) = (none, none);
    for spot in *spots {
        (once, twice) = (once | spot, twice | once & spot);
    }
    for spot in spots {
        *spot = *spot & (!twice | (*spot & !twice).where_empty());
    }
    (once, once & !twice)
}

/// Keeps each digit to the rows and columns of a box that the boxes in line with it leave free.
#[inline(always)]
fn locked_candidates<L: Lanes>(spots: &mut [L; 9]) {
    let [a, b, c, d, e, f, g, h, i] = *spots;
    let [top, middle, bottom] = [a | b | c, d | e | f, g | h | i];
    let [left, centre, right] = [a | d | g, b | e | h, c | f | i];
    let rows = [free_in_row(middle, bottom), free_in_row(top, bottom), free_in_row(top, middle)];
    let columns = [
        free_in_column(left, centre | right),
        free_in_column(centre, left | right),
        free_in_column(right, left | centre),
    ];
    for (index, spot) in spots.iter_mut().enumerate() {
        *spot = *spot & rows[index / 3] & columns[index % 3];
    }
}

/// A box can have a digit in a row only if the band's other two boxes can have it in the other two rows.
#[inline(always)]
fn free_in_row<L: Lanes>(second_row: L, third_row: L) -> L {
    second_row.along_band::<1>() & third_row.along_band::<2>()
        | second_row.along_band::<2>() & third_row.along_band::<1>()
}

/// A box can have a digit in a column only if no other box of the stack must have it there.
#[inline(always)]
fn free_in_column<L: Lanes>(column: L, other_columns: L) -> L {
    let locked = column & !other_columns;
    !(locked.along_stack::<1>() | locked.along_stack::<2>())
}

/// A mask of the boxes whose set has no second member.
#[inline(always)]
fn at_most_one<L: Lanes>(sets: L) -> L {
    sets.without_lowest().where_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::lanes::integer::Packed;

    /// Wasm and native builds must generate the same puzzles.
    #[test]
    fn integers_and_vectors_agree() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut solved, mut contradictions) = (0, 0);
        for _ in 0..200 {
            let mut board = [in_every_box(ALL); 9];
            loop {
                let set = &mut board[rng.usize(..9)][rng.usize(..16)];
                let kept = *set & rng.u16(..);
                if kept == 0 {
                    continue;
                }
                *set = kept;
                let mut packed = board;
                let progress = propagate(&mut board);
                assert_eq!((&propagate_in(&mut packed, Packed::load), packed), (&progress, board));
                match progress {
                    Ok(Progress::Stuck { .. }) => continue,
                    Ok(Progress::Solved) => solved += 1,
                    Err(Contradiction) => contradictions += 1,
                }
                break;
            }
        }
        assert!(solved > 0 && contradictions > 0);
    }
}
