//! Falling and refilling. Holes, boxes and ice cut each column into segments that settle separately.

use super::refills::Colors;
use super::{Bits, Cpu, Grid, Layout, Log, Plane, Planes, Refills};
use crate::EventKind;
use crate::rng::Palette;

/// Packs the pieces to the bottom of their segments, then fills the cells above them, lowest first.
#[inline(always)]
pub(super) fn settle<B: Bits>(
    cpu: Cpu,
    layout: &Layout<B>,
    planes: &mut Planes<B>,
    refills: &mut impl Refills,
    log: &mut impl Log,
) {
    let gaps = gaps(layout, planes);
    let mut code = [B::NONE; 3];
    let empty = if B::WORDS == 1 {
        // Drawn before the fall, the colours need not wait for it.
        let colors = refills.next(cpu, gaps.count(), layout.palette);
        let mut empty = fall(layout, planes);
        set_word(&mut code, 0, hand_out(cpu, colors, empty.words()[0]));
        empty
    } else {
        let mut empty = fall(layout, planes);
        for (word, &mut cells) in empty.words().iter_mut().enumerate() {
            set_word(&mut code, word, draw_for(cpu, refills, layout.palette, cells));
        }
        empty
    };
    fill(planes, empty, code);
    log.record(|| describe(layout, planes, free(layout, planes), gaps));
}

#[inline(always)]
fn set_word<B: Bits>(code: &mut [B; 3], word: usize, digits: [u64; 3]) {
    for (plane, digits) in code.iter_mut().zip(digits) {
        plane.words()[word] = digits;
    }
}

/// The digit planes of new pieces for one word of a wider set.
#[inline(always)]
fn draw_for(cpu: Cpu, refills: &mut impl Refills, palette: Palette, cells: u64) -> [u64; 3] {
    cpu.run(
        #[inline(always)]
        move |cpu| hand_out(cpu, refills.next(cpu, cells.count(), palette), cells),
    )
}

/// The cells that pieces can fall through.
#[inline(always)]
fn free<P: Plane>(grid: &Grid<P>, planes: &Planes<P>) -> P {
    grid.cells & !(planes.boxes.some | planes.ice.some)
}

#[inline(always)]
pub(super) fn gaps<P: Plane>(grid: &Grid<P>, planes: &Planes<P>) -> P {
    free(grid, planes) & !(planes.plain | planes.special)
}

/// Drops all that is above a gap by one cell, until nothing is. Returns the cells left empty.
#[inline(always)]
pub(super) fn fall<P: Plane>(grid: &Grid<P>, planes: &mut Planes<P>) -> P {
    let free = free(grid, planes);
    let below_top = free & grid.down(free);
    let bottoms = free & !(below_top << 1);
    let gaps = gaps(grid, planes);
    let [ones, twos, fours] = planes.code;
    let mut moving = [ones & !gaps, twos & !gaps, fours & !gaps, planes.special];

    let mut falling = above_a_gap(below_top, gaps);
    // Without the tops of full segments, no carry runs from one segment into the next.
    let full_tops = free & !(below_top | gaps | falling);
    let mut pieces = free & !(gaps | full_tops);

    // Three steps nearly always do, and on one word a needless step costs less than a wrong guess at whether to stop.
    let steps = if P::WORDS == 1 { 3 } else { 1 };
    loop {
        for _ in 0..steps {
            for plane in &mut moving {
                *plane = lower(*plane, *plane & falling);
            }
            pieces = lower(pieces, falling);
            // A carry from the bottom of each segment takes out the pieces that have landed.
            falling = pieces & pieces.plus(bottoms);
        }
        if !falling.any() {
            break;
        }
    }
    let gaps = free & !full_tops & !pieces;
    [planes.code[0], planes.code[1], planes.code[2], planes.special] = moving;
    planes.plain = planes.plain & !free | free & !(gaps | planes.special);
    gaps
}

/// Moves part of a set down by one. Taking away half of some bits leaves the other half: the same bits, one lower.
#[inline(always)]
fn lower<P: Plane>(set: P, part: P) -> P {
    set.minus(part >> 1)
}

/// Adding a gap to the cells below their segment's top sends a carry up to that top and no further.
#[inline(always)]
fn above_a_gap<P: Plane>(below_top: P, gaps: P) -> P {
    (below_top.plus(below_top & gaps) ^ below_top) & !gaps
}

/// Puts new pieces in the cells that [`fall`] left empty.
#[inline(always)]
pub(super) fn fill<P: Plane>(planes: &mut Planes<P>, empty: P, code: [P; 3]) {
    planes.code = [planes.code[0] | code[0], planes.code[1] | code[1], planes.code[2] | code[2]];
    planes.plain |= empty;
}

/// The digit planes that give the colours to the cells, lowest first.
#[inline(always)]
pub(super) fn hand_out(cpu: Cpu, colors: Colors, mut cells: u64) -> [u64; 3] {
    if let Some(modern) = cpu.modern() {
        return colors.map(
            #[inline(always)]
            |plane| modern.scatter(plane, cells),
        );
    }
    // One shift serves each stretch of neighbouring cells.
    let (mut code, mut handed_out) = ([0; 3], 0);
    while cells.any() {
        // Most matches leave one stretch or three. As in `fall`, a needless step costs less than a wrong guess.
        for _ in 0..3 {
            let others = cells & cells.plus(cells & cells.wrapping_neg());
            let (stretch, shift) = (cells ^ others, cells.lowest() - handed_out);
            code = std::array::from_fn(|digit| code[digit] | colors[digit].wrapping_shl(shift) & stretch);
            handed_out += stretch.count();
            cells = others;
        }
    }
    code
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
