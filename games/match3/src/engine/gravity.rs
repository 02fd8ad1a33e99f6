//! Falling and refilling. Holes, boxes and ice cut each column into segments that settle separately.

use super::{Bits, Layout, Log, Planes};
use crate::EventKind;
use crate::rng::Rng;

/// Where the colours of new pieces come from.
pub(crate) trait Refills {
    /// Draws a colour for each of the cells, lowest first, and returns the cells that got each colour.
    fn draw<B: Bits>(&mut self, cells: B, colors: u8) -> [B; 8];
}

impl Refills for Rng {
    #[inline]
    fn draw<B: Bits>(&mut self, cells: B, colors: u8) -> [B; 8] {
        let mut by_color = [B::NONE; 8];
        for cell in cells.singles() {
            by_color[self.below(colors.into()) as usize % 8] |= cell;
        }
        by_color
    }
}

#[inline]
pub(super) fn settle<B: Bits>(
    layout: &Layout<B>,
    planes: &mut Planes<B>,
    refills: &mut impl Refills,
    log: &mut impl Log,
) {
    let free = layout.cells & !(planes.boxes.some | planes.ice.some);
    let gaps = free & !(planes.plain | planes.special);
    let below_free = free & layout.down(free);

    let vacated = close_gaps(planes, gaps, below_free);
    planes.paint(&refills.draw(vacated, layout.colors));
    planes.plain = planes.plain & !free | free & !planes.special;
    log.record(|| describe(layout, planes, free, gaps));
}

/// Drops pieces into the gaps under them, and returns the cells that this leaves blank at the segments' tops.
///
/// Each round closes the lowest gap of every segment at once. `inner` holds the cells with more of their
/// segment above them, so adding a gap to it sends a carry from the gap up to the segment's top and no further.
#[inline]
fn close_gaps<B: Bits>(planes: &mut Planes<B>, mut gaps: B, inner: B) -> B {
    let mut vacated = B::NONE;
    while gaps.any() {
        let moving = (inner.plus(gaps & inner) ^ inner) | gaps;
        let drop = |plane: B| plane & !moving | plane >> 1 & moving & inner;
        planes.code = planes.code.map(drop);
        planes.special = drop(planes.special);
        vacated |= (vacated >> 1 | !inner) & moving;
        gaps = gaps >> 1 & moving & inner;
    }
    vacated
}

/// The falls and arrivals that filled `gaps`, segment by segment from the bottom.
fn describe<B: Bits>(layout: &Layout<B>, settled: &Planes<B>, free: B, gaps: B) -> Vec<EventKind> {
    let tops = free & !layout.down(free);
    let mut events = Vec::new();
    let mut distance = 0;
    for index in free.indices() {
        if gaps.has(index) {
            distance += 1;
        } else if distance > 0 {
            events.push(EventKind::Fell { from: layout.pos(index), to: layout.pos(index - distance) });
        }
        if tops.has(index) {
            events.extend((index + 1 - distance..=index).map(|new| EventKind::Spawned {
                at: layout.pos(new),
                color: settled.code_at(new),
                distance: distance as u8,
            }));
            distance = 0;
        }
    }
    events
}
