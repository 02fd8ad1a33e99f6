//! Resolving matches: clearing their pieces, damaging boxes beside them, placing their rewards.

use super::lines::Runs;
use super::turn::{BoxMemory, Turn};
use super::{Action, Bits, Log};
use crate::Obstacle;

impl<B: Bits, L: Log> Turn<'_, B, L> {
    /// Resolves all the runs on the board. `swap` is the move that made them, unless they are a cascade.
    #[inline(always)]
    pub fn resolve(&mut self, runs: Runs<B>, swap: Option<Action>, memory: &mut BoxMemory<B>) {
        let layout = self.layout;
        let matched = runs.cells(layout);
        let iced = self.wear(Obstacle::Ice, matched);
        let cleared = matched & !iced;
        self.clear(cleared);
        self.wear(Obstacle::Grass, cleared);

        // Most groups are three pieces far from any box, and are done. The others do not affect each other.
        let beside_box = matched & layout.beside(self.state.planes.boxes.some);
        let rewarded = runs.rewarded(layout);
        let mut pending = rewarded | beside_box;
        while pending.any() {
            let group = runs.group_at(layout, pending.lowest());
            pending &= !group.cells(layout);
            if (group.cells(layout) & beside_box).any() {
                self.damage_boxes(group, iced, memory);
            }
            if (group.cells(layout) & rewarded).any() {
                self.place_reward(group, cleared, swap);
            }
        }
    }

    /// Takes one point off each box beside the group, unless every cell touching it has done so already.
    #[inline(always)]
    fn damage_boxes(&mut self, group: Runs<B>, iced: B, memory: &mut BoxMemory<B>) {
        let layout = self.layout;
        let cells = group.cells(layout);
        if !(cells & memory.0.iter().fold(iced, |all, &remembered| all | remembered)).any() {
            self.wear(Obstacle::Box, layout.beside(cells));
            return;
        }

        let mut damaged = B::NONE;
        for cell in group.in_order(layout).map(B::only) {
            let sides = [layout.up(cell), layout.right(cell), layout.down(cell), layout.left(cell)];
            for (side, remembered) in sides.into_iter().zip(&mut memory.0) {
                if (side & self.state.planes.boxes.some & !damaged).any() && !(*remembered & cell).any() {
                    damaged |= side;
                    *remembered |= cell;
                }
                *remembered &= !cell | iced;
            }
        }
        self.wear(Obstacle::Box, damaged);
    }

    #[inline(always)]
    fn place_reward(&mut self, group: Runs<B>, cleared: B, swap: Option<Action>) {
        let layout = self.layout;
        let Some(reward) = group.reward(layout) else { return };
        let swapped = swap
            .and_then(|Action { from, to }| [to, from].into_iter().find(|&end| group.cells(layout).has(end)));
        let cell = swapped
            .or_else(|| group.reward_cell(layout, reward))
            .filter(|&cell| cleared.has(cell))
            .or_else(|| group.in_order(layout).find(|&cell| cleared.has(cell)));
        if let Some(cell) = cell {
            self.create(cell, reward);
        }
    }
}
