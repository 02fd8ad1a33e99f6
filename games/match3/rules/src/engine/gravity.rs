//! Falling and refilling. Holes, boxes and ice cut each column into segments that settle separately.

use super::{Bits, Layout, Log, Planes};
use crate::EventKind;
use crate::rng::Rng;

/// Where the colours of new pieces come from.
pub(crate) trait Refills {
    fn next_color(&mut self, colors: u8) -> u8;
}

impl Refills for Rng {
    #[inline(always)]
    fn next_color(&mut self, colors: u8) -> u8 {
        self.below(colors.into()) as u8
    }
}

/// Closes the gaps one at a time, lowest first: all above it in its segment drops by one, and a new piece
/// enters at the top. So the first colour drawn for a segment ends up lowest.
#[inline(always)]
pub(super) fn settle<B: Bits>(
    layout: &Layout<B>,
    planes: &mut Planes<B>,
    refills: &mut impl Refills,
    log: &mut impl Log,
) {
    let free = layout.cells & !(planes.boxes.some | planes.ice.some);
    let gaps = free & !(planes.plain | planes.special);
    // Adding a cell to the cells under their segment's top sends a carry up to that top and no further.
    let inner = free & layout.down(free);

    let (mut code, mut special, mut open) = (planes.code.map(|plane| plane & !gaps), planes.special, gaps);
    while open.any() {
        let others = open.without_lowest();
        let carried = inner.plus(open ^ others);
        let (moving, top) = (carried ^ inner, carried & !inner);
        // Taking away half of some bits leaves the other half: the same bits, one lower.
        let drop = |plane: B| plane.minus((plane & moving) >> 1);
        let digits = B::DIGITS[usize::from(refills.next_color(layout.colors) % 8)];
        code = std::array::from_fn(|digit| drop(code[digit]) | top & digits[digit]);
        (special, open) = (drop(special), drop(others));
    }
    (planes.code, planes.special) = (code, special);
    planes.plain = planes.plain & !free | free & !special;
    log.record(|| describe(layout, planes, free, gaps));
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
