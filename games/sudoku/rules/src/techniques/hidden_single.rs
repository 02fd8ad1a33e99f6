//! A digit with one place in a house goes there.

use crate::candidates::Candidates;
use crate::{Deduction, Digit, House, Technique};

pub(super) fn find(candidates: &Candidates) -> Option<Deduction> {
    House::all().find_map(|house| {
        Digit::all().find_map(|digit| {
            let cell = (candidates.places(digit) & house.cells()).only()?;
            Some(Deduction::placement(Technique::HiddenSingle, house, cell, digit))
        })
    })
}
