//! Resolving matches: clearing their pieces, damaging boxes beside them, placing their rewards.

use super::box_memory::BoxMemory;
use super::lines::Runs;
use super::turn::Turn;
use super::{Action, Bits, Grid, Log, Plane, Planes};
use crate::Obstacle;

/// What came of hitting the cells of some runs.
pub(super) struct Hits<P> {
    pub iced: P,
    pub cleared: P,
    pub mown: P,
}

impl<P: Plane> Hits<P> {
    #[inline(always)]
    pub fn strike(grid: &Grid<P>, planes: &mut Planes<P>, runs: Runs<P>) -> Self {
        let matched = runs.cells(grid);
        let iced = planes.ice.wear(matched);
        let cleared = matched & !iced;
        planes.plain &= !cleared;
        Self { iced, cleared, mown: planes.grass.wear(cleared) }
    }
}

/// The cells of the groups that have more to do than be hit. Most are three pieces far from any box, and have not.
#[derive(Clone, Copy)]
pub(super) struct Pending<P> {
    pub beside_box: P,
    pub rewarded: P,
}

impl<P: Plane> Pending<P> {
    #[inline(always)]
    pub fn find(grid: &Grid<P>, planes: &Planes<P>, runs: Runs<P>) -> Self {
        Self { beside_box: runs.cells(grid) & grid.beside(planes.boxes.some), rewarded: runs.rewarded(grid) }
    }

    #[inline(always)]
    pub fn cells(&self) -> P {
        self.beside_box | self.rewarded
    }
}

impl<B: Bits, L: Log> Turn<'_, B, L> {
    /// Resolves all the runs on the board. They come from `action`, or from a cascade after it.
    #[inline(always)]
    pub fn resolve(&mut self, runs: Runs<B>, action: Action, memory: &mut BoxMemory<B>) {
        let Hits { iced, cleared, mown } = Hits::strike(self.layout, &mut self.state.planes, runs);
        self.report_wear(Obstacle::Ice, iced);
        self.credit(cleared);
        self.report_wear(Obstacle::Grass, mown);
        let pending = Pending::find(self.layout, &self.state.planes, runs);
        self.finish_groups(runs, pending, iced, action, memory);
    }

    /// Damages boxes and places rewards, once the runs are hit. The groups do not affect each other.
    #[inline(always)]
    pub fn finish_groups(
        &mut self,
        runs: Runs<B>,
        pending: Pending<B>,
        iced: B,
        action: Action,
        memory: &mut BoxMemory<B>,
    ) {
        let mut left = pending.cells();
        while left.any() {
            let group = runs.group_at(self.layout, left.lowest());
            let cells = group.cells(self.layout);
            left &= !cells;
            if (cells & pending.beside_box).any() {
                self.damage_boxes(group, iced, memory);
            }
            if (cells & pending.rewarded).any() {
                self.place_reward(group, cells & !iced, action);
            }
        }
    }

    /// Takes one point off each box beside the group, unless every cell touching it has done so already.
    #[inline(always)]
    fn damage_boxes(&mut self, group: Runs<B>, iced: B, memory: &mut BoxMemory<B>) {
        let layout = self.layout;
        let cells = group.cells(layout);
        let damaged = if (cells & memory.0.iter().fold(iced, |all, &remembered| all | remembered)).any() {
            memory.boxes_hit(layout, group, self.state.planes.boxes.some, iced)
        } else {
            layout.beside(cells)
        };
        self.wear(Obstacle::Box, damaged);
    }

    #[inline(always)]
    fn place_reward(&mut self, group: Runs<B>, cleared: B, Action { from, to }: Action) {
        let layout = self.layout;
        let reward = group.reward(layout);
        let swapped = if self.cascade == 0 { group.cells(layout) } else { B::NONE };
        let end = if swapped.has(to) { to } else { from };
        let cell = if swapped.has(end) { Some(end) } else { group.reward_cell(layout, reward) };
        let cell = match cell {
            Some(cell) if cleared.has(cell) => Some(cell),
            _ => group.first_among(layout, cleared),
        };
        if let Some(cell) = cell {
            self.create(cell, reward);
        }
    }
}
