//! The course of one move, and the small steps that matches and specials are both made of.

use super::bits::{Bits, Index};
use super::box_memory::BoxMemory;
use super::lines::Runs;
use super::{Action, Cpu, Layout, Log, Refills, State, gravity};
use crate::{EventKind, Obstacle, Piece, Special};

const POINTS_PER_PIECE: u32 = 10;
/// Bounds a move's work on boards that would cascade for ever.
pub(super) const MAX_CASCADES: u32 = 200;

pub(super) struct Turn<'a, B, L> {
    pub layout: &'a Layout<B>,
    pub state: &'a mut State<B>,
    pub log: &'a mut L,
    pub cascade: u32,
}

impl<'a, B: Bits, L: Log> Turn<'a, B, L> {
    #[inline(always)]
    pub fn new(layout: &'a Layout<B>, state: &'a mut State<B>, log: &'a mut L) -> Self {
        Self { layout, state, log, cascade: 0 }
    }

    #[inline(always)]
    pub fn play(mut self, cpu: Cpu, action: Action, refills: &mut impl Refills) {
        let Action { from, to } = action;
        let layout = self.layout;
        if from != to {
            self.log.record(|| [EventKind::Swap { from: layout.pos(from), to: layout.pos(to) }]);
        }
        let (low, distance) = action.span();
        let sets_off = self.state.planes.sets_off(B::only(low), distance).any();
        self.state.planes.swap(B::only(low), distance);
        let mut runs = if sets_off {
            Turn::new(layout, self.state, self.log).set_off(action);
            Runs::default()
        } else {
            Runs::find(layout, &self.state.planes)
        };

        let mut memory = BoxMemory::default();
        loop {
            self.resolve(runs, action, &mut memory);
            self.log.next_phase();
            gravity::settle(cpu, layout, &mut self.state.planes, refills, self.log);
            runs = Runs::find(layout, &self.state.planes);
            if !runs.any() || self.cascade == MAX_CASCADES {
                break;
            }
            self.cascade += 1;
        }
        self.state.cascades += self.cascade;
    }

    /// Scores plain pieces that are being cleared, and counts them for the goals.
    #[inline(always)]
    pub fn credit(&mut self, pieces: B) {
        let (layout, state) = (self.layout, &mut *self.state);
        let points = POINTS_PER_PIECE * (1 + self.cascade);
        self.log.record(|| {
            let color = |index| state.planes.code_at(index);
            pieces.indices().map(move |index| EventKind::Cleared {
                at: layout.pos(index),
                color: color(index),
                points,
            })
        });
        for &color in &layout.goal_colors {
            state.tallies[usize::from(color % 8)] += (pieces & state.planes.coded(color)).count();
        }
        let count = pieces.count();
        state.cleared += count;
        state.score += u64::from(count * points);
    }

    /// Takes one layer or hit point off the obstacle wherever the cells have it, and returns those cells.
    #[inline(always)]
    pub fn wear(&mut self, obstacle: Obstacle, cells: B) -> B {
        let hit = self.state.planes.layers_mut(obstacle).wear(cells);
        self.report_wear(obstacle, hit);
        hit
    }

    #[inline(always)]
    pub fn report_wear(&mut self, obstacle: Obstacle, hit: B) {
        let layers = self.state.planes.layers(obstacle);
        self.log.record(|| {
            hit.indices().flat_map(|index| {
                let (at, left) = (self.layout.pos(index), layers.at(index));
                let destroyed =
                    (obstacle == Obstacle::Box && left == 0).then_some(EventKind::BoxDestroyed { at });
                std::iter::once(EventKind::ObstacleHit { at, obstacle, left }).chain(destroyed)
            })
        });
    }

    #[inline(always)]
    pub fn create(&mut self, index: Index, special: Special) {
        self.state.planes.put(index, Piece::Special(special));
        self.state.specials_created += 1;
        self.log.record(|| [EventKind::SpecialCreated { at: self.layout.pos(index), special }]);
    }
}
