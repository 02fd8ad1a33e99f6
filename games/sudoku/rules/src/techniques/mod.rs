//! The techniques. Each finds the first instance of its pattern that makes progress.

mod fish;
mod hidden_single;
mod hidden_subset;
mod locked_candidates;
mod naked_single;
mod naked_subset;

#[cfg(test)]
mod tests;
mod xy_wing;

use crate::Deduction;
use crate::candidates::Candidates;

const SIMPLEST_FIRST: [fn(&Candidates) -> Option<Deduction>; 11] = [
    naked_single::find,
    hidden_single::find,
    locked_candidates::pointing,
    locked_candidates::claiming,
    naked_subset::pair,
    hidden_subset::pair,
    naked_subset::triple,
    hidden_subset::triple,
    fish::x_wing,
    fish::swordfish,
    xy_wing::find,
];

/// A deduction by the simplest technique that applies.
pub(crate) fn simplest(candidates: &Candidates) -> Option<Deduction> {
    SIMPLEST_FIRST.iter().find_map(|find| find(candidates))
}

/// Offers `accept` each way to choose `size` of `items`, until it returns something.
fn find_combination<T: Copy>(
    items: &[T],
    size: usize,
    accept: &dyn Fn(&[T]) -> Option<Deduction>,
) -> Option<Deduction> {
    fn extend<T: Copy>(
        chosen: &mut Vec<T>,
        rest: &[T],
        size: usize,
        accept: &dyn Fn(&[T]) -> Option<Deduction>,
    ) -> Option<Deduction> {
        if chosen.len() == size {
            return accept(chosen);
        }
        (0..rest.len()).find_map(|index| {
            chosen.push(rest[index]);
            let found = extend(chosen, &rest[index + 1..], size, accept);
            chosen.pop();
            found
        })
    }
    if items.len() < size { None } else { extend(&mut Vec::with_capacity(size), items, size, accept) }
}
