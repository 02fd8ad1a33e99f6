//! The checks that make a draft a level.

use std::ops::RangeInclusive;

use super::parse::{Reading, position};
use super::scan::Field;
use super::{Cause, Fill, Tile};
use crate::MAX_COLORS;

/// The move budgets a level can have.
pub const MOVE_RANGE: RangeInclusive<u32> = 1..=999;
/// The numbers of colours a level can have.
pub const COLOR_RANGE: RangeInclusive<u8> = 3..=MAX_COLORS;
/// Every trial move of a bot looks at every goal, so a shared level must not bring thousands.
pub const MAX_GOALS: usize = 32;

/// Reports every rule that the draft breaks. The parser has already checked the size.
pub(super) fn validate(reading: &mut Reading) {
    let (draft, sources) = (&reading.draft, &reading.sources);
    let mut found = Vec::new();
    let mut check = |holds: bool, source: Option<Field>, cell, cause| {
        if !holds {
            found.push((source.or(sources.grid_key).map_or(1, |field| field.line), cell, cause));
        }
    };

    check(MOVE_RANGE.contains(&draft.moves), sources.moves, None, Cause::MoveRange);
    check(COLOR_RANGE.contains(&draft.colors), sources.colors, None, Cause::ColorRange);
    let band_is_valid = draft.band.is_none_or(|band| band.low < band.high && band.high <= 100);
    check(band_is_valid, sources.band, None, Cause::BandRange);

    check(!draft.goals.is_empty(), None, None, Cause::NoGoal);
    check(draft.goals.len() <= MAX_GOALS, sources.targets.get(MAX_GOALS).copied(), None, Cause::TooManyGoals);
    for (goal, &source) in draft.goals.iter().zip(&sources.targets).take(MAX_GOALS) {
        let (kind, target) = (goal.kind, goal.target);
        check(target >= 1, Some(source), None, Cause::TargetRange);
        if let Some(color) = goal.color {
            check(color < draft.colors, Some(source), None, Cause::NoSuchColor(color.into()));
        }
        if let Some(supply) = draft.supply(kind) {
            check(target <= supply, Some(source), None, Cause::TargetAboveSupply { kind, target, supply });
        }
    }

    let mut open_cells = 0;
    for (y, (tiles, fields)) in draft.grid.iter().zip(&sources.tiles).enumerate() {
        for (x, (&tile, &source)) in tiles.iter().zip(fields).enumerate() {
            let Tile::Open { fill, ice, .. } = tile else { continue };
            open_cells += 1;
            check(fill != Fill::Empty || ice == 0, Some(source), position(x, y), Cause::IceOnEmpty);
            if let Fill::Color(color) = fill {
                check(color < draft.colors, Some(source), position(x, y), Cause::NoSuchColor(color.into()));
            }
        }
    }
    check(open_cells >= 3, None, None, Cause::TooFewCells);

    for (line, cell, cause) in found {
        reading.report(line, cell, cause);
    }
}
