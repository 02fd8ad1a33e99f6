//! Firing specials, alone and in pairs, and the chain reactions that follow.

use std::hint::select_unpredictable;

use super::bits::{Bits, Index};
use super::turn::Turn;
use super::{Action, Log};
use crate::Special::{Bomb, ColumnRocket, Rainbow, RowRocket};
use crate::board::MAX_CELLS;
use crate::{EventKind, Obstacle};

/// Never multiplied: specials do not match, so no cascade fires one.
const POINTS_PER_SPECIAL: u32 = 20;

/// The specials waiting to fire, first in, first out. A cell joins at most once in a move.
struct Queue<B> {
    cells: [u8; MAX_CELLS],
    next: usize,
    end: usize,
    joined: B,
}

impl<B: Bits> Queue<B> {
    fn new() -> Self {
        Self { cells: [0; _], next: 0, end: 0, joined: B::NONE }
    }

    fn push(&mut self, index: Index) {
        self.cells[self.end] = index as u8;
        self.end += 1;
        self.joined |= B::only(index);
    }

    fn pop(&mut self) -> Option<Index> {
        let &index = self.cells[..self.end].get(self.next)?;
        self.next += 1;
        Some(index.into())
    }
}

impl<B: Bits, L: Log> Turn<'_, B, L> {
    /// Plays a tap, or a combination whose pieces have been swapped, until no special is left to fire.
    pub fn set_off(&mut self, action: Action) {
        self.layout.cpu.run(
            #[inline(always)]
            |_| self.empty_queue(action),
        );
    }

    #[inline(always)]
    fn empty_queue(&mut self, Action { from, to }: Action) {
        let mut queue = Queue::new();
        if from == to {
            queue.push(to);
        } else if (self.state.planes.rainbows() & (B::only(from) | B::only(to))).any() {
            let (rainbow, partner) =
                if self.state.planes.rainbows().has(to) { (to, from) } else { (from, to) };
            self.combine_rainbow(rainbow, partner, &mut queue);
        } else {
            self.combine(from, to, &mut queue);
        }

        let layout = self.layout;
        while let Some(index) = queue.pop() {
            let [x, y] = layout.pos(index).map(i32::from);
            let targets = match self.state.planes.special_at(index) {
                // Either is as likely, so working out both is quicker than guessing.
                rocket @ (RowRocket | ColumnRocket) => {
                    select_unpredictable(rocket == RowRocket, layout.row(y), layout.column(x))
                }
                Bomb => layout.square(index, 1),
                Rainbow => self.commonest_color(),
            };
            self.fire(index, &[targets], &mut queue);
        }
    }

    /// Two rockets or bombs, which go off together at `centre`.
    fn combine(&mut self, other: Index, centre: Index, queue: &mut Queue<B>) {
        let layout = self.layout;
        let [x, y] = layout.pos(centre).map(i32::from);
        let cross = |offset| [layout.row(y + offset), layout.column(x + offset)];
        let pair = [other, centre].map(|index| self.state.planes.special_at(index));
        self.spend(other, B::NONE);
        match pair {
            [Bomb, Bomb] => self.fire(centre, &[layout.square(centre, 2)], queue),
            [Bomb, _] | [_, Bomb] => self.fire(centre, [-1, 0, 1].map(cross).as_flattened(), queue),
            _ => self.fire(centre, &cross(0), queue),
        }
    }

    fn combine_rainbow(&mut self, rainbow: Index, partner: Index, queue: &mut Queue<B>) {
        let (layout, planes) = (self.layout, self.state.planes);
        if planes.plain.has(partner) {
            return self.fire(rainbow, &[planes.colored(planes.code_at(partner))], queue);
        }
        let special = planes.special_at(partner);
        if special == Rainbow {
            self.spend(partner, B::NONE);
            return self.fire(rainbow, &[layout.cells & !planes.boxes.some], queue);
        }

        let converted = self.commonest_color();
        self.spend(rainbow, converted);
        for index in layout.in_reading_order(converted) {
            let [x, y] = layout.pos(index);
            let rocket = if (x + y) % 2 == 0 { RowRocket } else { ColumnRocket };
            self.create(index, if special == Bomb { Bomb } else { rocket });
            queue.push(index);
        }
        queue.push(partner);
    }

    /// The plain pieces of the colour that has the most, the lowest colour among equals.
    #[inline]
    fn commonest_color(&self) -> B {
        let by_color = (0..self.layout.colors).map(|color| self.state.planes.colored(color));
        by_color.rev().max_by_key(|pieces| pieces.count()).unwrap_or(B::NONE)
    }

    /// Spends a special, then blasts each of the areas in turn.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    fn fire(&mut self, index: Index, areas: &[B], queue: &mut Queue<B>) {
        self.spend(index, areas.iter().fold(B::NONE, |all, &area| all | area));
        for &area in areas {
            self.blast(area, queue);
        }
    }

    #[inline]
    fn spend(&mut self, index: Index, targets: B) {
        let layout = self.layout;
        self.log.record(|| {
            [EventKind::SpecialFired {
                at: layout.pos(index),
                special: self.state.planes.special_at(index),
                points: POINTS_PER_SPECIAL,
                targets: layout
                    .in_reading_order(targets & layout.cells)
                    .map(|target| layout.pos(target))
                    .collect(),
            }]
        });
        self.state.planes.special &= !B::only(index);
        self.state.score += u64::from(POINTS_PER_SPECIAL);
        self.wear(Obstacle::Grass, B::only(index));
    }

    /// Hits every cell of an area once.
    #[inline(always)]
    fn blast(&mut self, area: B, queue: &mut Queue<B>) {
        self.wear(Obstacle::Box, area);
        let exposed = area & !self.wear(Obstacle::Ice, area);
        let specials = exposed & self.state.planes.special;
        self.credit(exposed & self.state.planes.plain);
        self.state.planes.plain &= !exposed;
        self.wear(Obstacle::Grass, area & !specials);
        for index in self.layout.in_reading_order(specials & !queue.joined) {
            queue.push(index);
        }
    }
}
