//! Falling and refilling. Holes, boxes and ice cut each column into segments that settle separately.

use super::{Bits, Layout, Log, Planes};
use crate::EventKind;
use crate::rng::Rng;

/// Where the colours of new pieces come from.
pub(crate) trait Refills {
    fn next_color(&mut self, colors: u8) -> u8;
}

impl Refills for Rng {
    #[inline]
    fn next_color(&mut self, colors: u8) -> u8 {
        self.below(colors.into()) as u8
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
    for index in vacated.indices() {
        let color = refills.next_color(layout.colors);
        for (digit, plane) in planes.code.iter_mut().enumerate() {
            *plane |= B::from(color >> digit & 1 == 1) << index;
        }
    }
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
        vacated = drop(vacated) | moving & !inner;
        gaps = drop(gaps);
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
