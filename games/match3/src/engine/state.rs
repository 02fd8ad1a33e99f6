//! The part of a game that changes. It holds no generator, so whoever is handed it cannot see the future.

use super::turn::Turn;
use super::{Action, Bits, Layout, Legal, Log, Planes, Refills, Silent, gravity, shuffle};
use crate::rng::Rng;
use crate::{Goal, GoalKind, MAX_COLORS, Piece, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State<B> {
    pub planes: Planes<B>,
    pub status: Status,
    pub moves_left: u32,
    pub score: u64,
    pub cleared: u32,
    /// Counted only for the colours that a goal asks for.
    pub cleared_by_color: [u32; MAX_COLORS as usize],
    pub specials_created: u32,
    pub cascades: u32,
    pub shuffles: u32,
}

impl<B: Bits> State<B> {
    /// Deals the start board, and returns it with its moves.
    pub fn deal(layout: &Layout<B>, rng: &mut Rng) -> (Self, Legal<B>) {
        let mut planes = layout.authored;
        let mut by_color: [B; MAX_COLORS as usize] = std::array::from_fn(|color| planes.colored(color as u8));
        for index in layout.in_reading_order(layout.random) {
            let (left, above) = (layout.left(B::only(index)), layout.up(B::only(index)));
            let pairs = [[left, layout.left(left)], [above, layout.up(above)]];
            let is_barred =
                |pieces: B| pairs.iter().any(|pair| (pieces & pair[0]).any() & (pieces & pair[1]).any());
            let (mut allowed, mut count) = ([0; MAX_COLORS as usize], 0);
            for color in 0..layout.colors {
                allowed[count] = color;
                count += usize::from(!is_barred(by_color[usize::from(color)]));
            }
            // At most two of the three or more colours are barred.
            let color = allowed[rng.below(count as u32) as usize];
            by_color[usize::from(color)] |= B::only(index);
            planes.put(index, Piece::Plain(color));
        }
        gravity::settle(layout, &mut planes, rng, &mut Silent);

        let mut state = Self {
            planes,
            status: Status::Playing,
            moves_left: layout.moves,
            score: 0,
            cleared: 0,
            cleared_by_color: Default::default(),
            specials_created: 0,
            cascades: 0,
            shuffles: 0,
        };
        let legal = state.ensure_a_move(layout, rng, &mut Silent);
        (state, legal)
    }

    /// Plays a move and its cascades. [`Self::ensure_a_move`] must follow before the next one.
    #[inline]
    pub fn play(
        &mut self,
        layout: &Layout<B>,
        action: Action,
        refills: &mut impl Refills,
        log: &mut impl Log,
    ) {
        self.moves_left -= 1;
        Turn::new(layout, self, log).play(action, refills);
        if layout.goals.iter().all(|goal| self.done(layout, goal) >= goal.target) {
            self.status = Status::Won;
        } else if self.moves_left == 0 {
            self.status = Status::Lost;
        }
    }

    /// Shuffles a board that has no legal move, and ends the game if that does not help.
    /// Returns the moves there are then.
    pub fn ensure_a_move(&mut self, layout: &Layout<B>, rng: &mut Rng, log: &mut impl Log) -> Legal<B> {
        let mut legal = Legal::find(layout, &self.planes);
        if self.status == Status::Playing && !legal.any() {
            self.shuffles += 1;
            legal = shuffle::shuffle(layout, &mut self.planes, rng, log);
            if !legal.any() {
                self.status = Status::Lost;
            }
        }
        legal
    }

    /// How much of what a goal counts has been removed, which may be more than its target.
    #[inline]
    pub fn done(&self, layout: &Layout<B>, goal: &Goal) -> u32 {
        match goal.kind {
            GoalKind::Color => goal.color.map_or(0, |color| self.cleared_by_color[usize::from(color)]),
            GoalKind::Grass => self.planes.grass.worn_since(&layout.authored.grass),
            GoalKind::Ice => self.planes.ice.worn_since(&layout.authored.ice),
            GoalKind::Box => self.planes.boxes.worn_since(&layout.authored.boxes),
        }
    }
}
