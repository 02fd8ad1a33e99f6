//! The part of a game that changes. It holds no generator, so whoever is handed it cannot see the future.

use super::turn::Turn;
use super::{Action, Bits, Cpu, Layout, Legal, Log, Planes, Refills, Silent, deal, shuffle};
use crate::rng::Rng;
use crate::{Goal, GoalKind, MAX_COLORS, Obstacle, Status};

pub(super) const TALLIES: usize = MAX_COLORS as usize + 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// Bots copy a state and read it at once, which stalls the processor unless the copy is aligned.
#[repr(C, align(32))]
pub(crate) struct State<B> {
    pub planes: Planes<B>,
    pub score: u64,
    /// What is still missing, summed over the goals.
    pub shortfall: u64,
    pub moves_left: u32,
    pub cleared: u32,
    /// How much has been removed of each thing that goals count. Colours that no goal asks for stay at 0.
    pub tallies: [u32; TALLIES],
    pub specials_created: u32,
    pub cascades: u32,
    pub shuffles: u32,
    pub status: Status,
}

impl<B: Bits> State<B> {
    /// Deals the start board, and returns it with its moves.
    pub fn deal(layout: &Layout<B>, rng: &mut Rng) -> (Self, Legal<B>) {
        let mut state = Self {
            planes: deal::deal(layout, rng),
            status: Status::Playing,
            moves_left: layout.moves,
            score: 0,
            cleared: 0,
            tallies: [0; TALLIES],
            shortfall: layout.goals.iter().map(|goal| u64::from(goal.target)).sum(),
            specials_created: 0,
            cascades: 0,
            shuffles: 0,
        };
        let legal = state.ensure_a_move(layout, rng, &mut Silent);
        (state, legal)
    }

    /// A copy, made field by field. In Wasm, copying the whole is a `memory.copy`, which calls out of the module.
    #[inline(always)]
    pub(super) fn duplicate(&self) -> Self {
        Self { planes: self.planes.zip(&self.planes, |&plane, _| plane), ..*self }
    }

    /// Plays a move and its cascades. [`Self::ensure_a_move`] must follow before the next one.
    pub fn play(
        &mut self,
        layout: &Layout<B>,
        action: Action,
        refills: &mut impl Refills,
        log: &mut impl Log,
    ) {
        layout.cpu.run(
            #[inline(always)]
            move |cpu| self.play_inline(cpu, layout, action, refills, log),
        );
    }

    /// For a loop over many moves, which then pays for no call.
    #[inline(always)]
    pub(super) fn play_inline(
        &mut self,
        cpu: Cpu,
        layout: &Layout<B>,
        action: Action,
        refills: &mut impl Refills,
        log: &mut impl Log,
    ) {
        Turn::new(layout, self, log).play(cpu, action, refills);
        self.end_move(layout);
    }

    /// Counts the move, and brings the goals and the status up to date.
    #[inline(always)]
    fn end_move(&mut self, layout: &Layout<B>) {
        self.moves_left -= 1;
        for obstacle in [Obstacle::Grass, Obstacle::Ice, Obstacle::Box] {
            if layout.has(obstacle) {
                self.tallies[tally(obstacle.into(), None)] =
                    self.planes.layers(obstacle).worn_since(layout.authored.layers(obstacle));
            }
        }
        let missing = |&(tally, target): &(usize, u32)| target.saturating_sub(self.tallies[tally]);
        self.shortfall = layout.targets.iter().map(missing).map(u64::from).sum();
        self.status = Self::status_at(self.shortfall, self.moves_left);
    }

    /// The status after a move.
    #[inline(always)]
    pub(super) fn status_at(shortfall: u64, moves_left: u32) -> Status {
        match (shortfall, moves_left) {
            (0, _) => Status::Won,
            (_, 0) => Status::Lost,
            _ => Status::Playing,
        }
    }

    /// Shuffles a board that has no legal move, and ends the game if that does not help.
    /// Returns the moves there are then.
    pub fn ensure_a_move(&mut self, layout: &Layout<B>, rng: &mut Rng, log: &mut impl Log) -> Legal<B> {
        let legal = Legal::find(layout, &self.planes);
        if self.status != Status::Playing || legal.any() {
            return legal;
        }
        self.shuffles += 1;
        let legal = shuffle::shuffle(layout, &mut self.planes, rng, log);
        if !legal.any() {
            self.status = Status::Lost;
        }
        legal
    }

    /// How much of what a goal counts has been removed, which may be more than its target.
    #[inline]
    pub fn done(&self, goal: &Goal) -> u32 {
        self.tallies[tally(goal.kind, goal.color)]
    }
}

/// Where a goal's count is kept: the colours come first, then the obstacles.
#[inline]
pub(super) fn tally(kind: GoalKind, color: Option<u8>) -> usize {
    color.unwrap_or(MAX_COLORS - 1 + kind as u8).into()
}
