//! Four moves tried at once, one in each lane of a vector.
//!
//! Most steps of a move are the same few operations on any board, and run on all lanes together. Firing specials
//! and finishing the rarer kinds of group are not, so a lane that needs them is taken out and handed to a [`Turn`].

use fearless_simd::prelude::*;
use fearless_simd::{Avx2, u64x4};

use super::box_memory::BoxMemory;
use super::legal::Steps;
use super::lines::Runs;
use super::matches::{Hits, Pending};
use super::state::{TALLIES, tally};
use super::turn::{MAX_CASCADES, Turn};
use super::{Action, Bits, Cpu, Grid, Layout, Outcome, Plane, Planes, Silent, State, Tape, gravity};
use crate::{Obstacle, Special};

pub(super) const LANES: usize = 4;

type Vector = u64x4<Avx2>;

impl Plane for Vector {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self - other
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.simd_eq(0).any_false()
    }
}

/// A [`State`] in each lane, as far as an [`Outcome`] needs it. The board must fit one word, and start
/// without any line.
pub(super) struct Lanes<'a, B> {
    simd: Avx2,
    layout: &'a Layout<B>,
    start: &'a State<B>,
    grid: Grid<Vector>,
    planes: Planes<Vector>,
    /// This and the two counts after it are of the move alone, without those of `start`.
    tallies: [Vector; TALLIES],
    cleared: Vector,
    specials_created: Vector,
}

/// The usual work of [`Turn::finish_groups`], which all lanes can do together.
struct Usual {
    rewards: Vector,
    /// Which of `rewards` are of these two kinds. The others are row rockets.
    column_rockets: Vector,
    bombs: Vector,
    /// A box in one of these cells loses a point.
    hit: Vector,
}

impl<'a, B: Bits> Lanes<'a, B> {
    #[inline(always)]
    pub fn new(simd: Avx2, layout: &'a Layout<B>, start: &'a State<B>) -> Self {
        Self {
            simd,
            layout,
            start,
            grid: Grid {
                height: layout.height,
                cells: splat(simd, layout.cells),
                top_row: splat(simd, layout.top_row),
            },
            planes: start.planes.zip(&start.planes, |&plane, _| splat(simd, plane)),
            tallies: [Vector::splat(simd, 0); _],
            cleared: Vector::splat(simd, 0),
            specials_created: Vector::splat(simd, 0),
        }
    }

    /// Plays one to four moves, as [`Turn::play`] does. `spare` is any state, to work in.
    #[inline(always)]
    pub fn play(&mut self, cpu: Cpu, actions: &[Action], tape: &mut Tape, spare: &mut State<B>) {
        let (mut runs, swapped) = self.begin(actions, spare);
        let mut memories: [BoxMemory<B>; LANES] = Default::default();
        let mut used = [0; LANES];
        // A lane whose move is over has no runs and no gaps, so further passes leave it as it is.
        for cascade in 0..MAX_CASCADES + 1 {
            let hits = Hits::strike(&self.grid, &mut self.planes, runs);
            self.credit(hits.cleared);

            let (mut usual, unusual) = self.plan_groups(runs, hits.iced, (cascade == 0).then_some(swapped));
            for lane in lanes_in(unusual, actions.len()) {
                (usual.rewards, usual.hit) = (put(usual.rewards, lane, 0), put(usual.hit, lane, 0));
                spare.planes = self.planes_in(lane);
                spare.specials_created = self.specials_created[lane] as u32;
                let runs = Runs { rightward: get(&runs.rightward, lane), upward: get(&runs.upward, lane) };
                let pending = Pending::find(self.layout, &spare.planes, runs);
                Turn { layout: self.layout, state: spare, log: &mut Silent, cascade }.finish_groups(
                    runs,
                    pending,
                    get(&hits.iced, lane),
                    actions[lane],
                    &mut memories[lane],
                );
                let Planes { code, special, boxes, .. } = self.planes_with(lane, &spare.planes);
                (self.planes.code, self.planes.special, self.planes.boxes) = (code, special, boxes);
                self.specials_created = put(self.specials_created, lane, u64::from(spare.specials_created));
            }
            self.finish_groups(usual);

            self.settle(cpu, tape, &mut used);
            runs = Runs::find(&self.grid, &self.planes);
            if !runs.any() {
                break;
            }
        }
    }

    /// Swaps the pieces and fires any specials. Returns the runs to resolve first, and the swapped cells.
    #[inline(always)]
    fn begin(&mut self, actions: &[Action], spare: &mut State<B>) -> (Runs<Vector>, Vector) {
        let (mut low, mut distance) = ([0; LANES], [0; LANES]);
        for lane in 0..LANES {
            // A spare lane has no cell to swap.
            let (index, bits) = actions[lane.min(actions.len() - 1)].span();
            (low[lane], distance[lane]) = (u64::from(lane < actions.len()) << index, bits.into());
        }
        let (low, distance) = (Vector::load_array(self.simd, low), Vector::load_array(self.simd, distance));
        let firing = self.planes.sets_off(low, distance);
        self.planes.swap(low, distance);
        let mut runs = Runs::find(&self.grid, &self.planes);

        for lane in lanes_in(firing, actions.len()) {
            *spare = State {
                planes: self.planes_in(lane),
                tallies: [0; _],
                cleared: 0,
                specials_created: 0,
                ..*self.start
            };
            Turn::new(self.layout, spare, &mut Silent).set_off(actions[lane]);
            self.planes = self.planes_with(lane, &spare.planes);
            for color in self.layout.goal_colors.iter().map(|&color| usize::from(color)) {
                self.tallies[color] = put(self.tallies[color], lane, u64::from(spare.tallies[color]));
            }
            self.cleared = put(self.cleared, lane, u64::from(spare.cleared));
            self.specials_created = put(self.specials_created, lane, u64::from(spare.specials_created));
            runs = Runs { rightward: put(runs.rightward, lane, 0), upward: put(runs.upward, lane, 0) };
        }
        (runs, low | low << distance)
    }

    /// What the groups do, and a set that is not empty in each lane where that is wrong. Those lanes have a rainbow,
    /// several bombs, a bomb with a run of four, a reward under ice, or a box that is hit twice or from under ice.
    #[inline(always)]
    fn plan_groups(&self, runs: Runs<Vector>, iced: Vector, swapped: Option<Vector>) -> (Usual, Vector) {
        let grid = &self.grid;
        let (wide, tall) = runs.fours(grid);
        let (wide_halves, tall_halves) = (wide | grid.right(wide), tall | tall << 1);
        let wide_cells = wide_halves | wide_halves << (2 * grid.height);
        let tall_cells = tall_halves | tall_halves << 2;
        let (column_rockets, row_rockets) = match swapped {
            // With no line before the swap, each run holds exactly one swapped piece.
            Some(swapped) => (swapped & wide_cells, swapped & tall_cells),
            None => (wide << (2 * grid.height), tall << 1),
        };
        let bombs = runs.crossings(grid);
        let rewards = column_rockets | row_rockets | bombs;

        let fives = wide & grid.left(wide) | tall & tall >> 1;
        let further_bombs = bombs & (bombs - 1);
        let mut unusual = fives | further_bombs | bombs & (wide_cells | tall_cells) | rewards & iced;

        let mut hit = Vector::splat(self.simd, 0);
        if self.layout.has(Obstacle::Box) {
            let (cells, boxes) = (runs.cells(grid), self.planes.boxes.some);
            let (up, down, left, right) =
                (grid.up(cells), grid.down(cells), grid.left(cells), grid.right(cells));
            let twice = up & down | left & right | (up | down) & (left | right);
            unusual |= boxes & (twice | grid.beside(cells & splat(self.simd, self.start.planes.ice.some)));
            hit = up | down | left | right;
        }
        (Usual { rewards, column_rockets, bombs, hit }, unusual)
    }

    #[inline(always)]
    fn finish_groups(&mut self, Usual { rewards, column_rockets, bombs, hit }: Usual) {
        if self.layout.has(Obstacle::Box) {
            self.planes.boxes.wear(hit);
        }
        const { assert!(Special::ColumnRocket as u8 == 0b01 && Special::Bomb as u8 == 0b10) };
        let [ones, twos, fours] = self.planes.code;
        self.planes.code =
            [ones & !rewards | column_rockets & rewards, twos & !rewards | bombs & rewards, fours & !rewards];
        self.planes.special |= rewards;
        self.specials_created += rewards.count_ones();
    }

    #[inline(always)]
    fn credit(&mut self, pieces: Vector) {
        self.cleared += pieces.count_ones();
        for &color in &self.layout.goal_colors {
            let [ones, twos, fours] = u64::DIGITS[usize::from(color % 8)];
            let digits = [splat(self.simd, ones), splat(self.simd, twos), splat(self.simd, fours)];
            self.tallies[usize::from(color % 8)] += (pieces & self.planes.with_digits(digits)).count_ones();
        }
    }

    /// `used` is how far along the tape each lane is.
    #[inline(always)]
    fn settle(&mut self, cpu: Cpu, tape: &mut Tape, used: &mut [u32; LANES]) {
        let gaps = gravity::gaps(&self.grid, &self.planes);
        let mut colors = [[0; 3]; LANES];
        for lane in 0..LANES {
            colors[lane] = tape.read(cpu, &mut used[lane], gaps[lane].count(), self.layout.palette);
        }
        let empty = gravity::fall(&self.grid, &mut self.planes);
        let [mut ones, mut twos, mut fours] = [[0; LANES]; 3];
        for lane in 0..LANES {
            [ones[lane], twos[lane], fours[lane]] = gravity::hand_out(cpu, colors[lane], empty[lane]);
        }
        let simd = self.simd;
        gravity::fill(
            &mut self.planes,
            empty,
            [ones.simd_into(simd), twos.simd_into(simd), fours.simd_into(simd)],
        );
    }

    #[inline(always)]
    fn planes_in(&self, lane: usize) -> Planes<B> {
        self.planes.zip(&self.planes, |all, _| get(all, lane))
    }

    #[inline(always)]
    fn planes_with(&self, lane: usize, planes: &Planes<B>) -> Planes<Vector> {
        self.planes.zip(planes, |&all, &one| put(all, lane, one))
    }

    /// What is still missing in each lane, summed over the goals.
    #[inline(always)]
    fn shortfalls(&mut self) -> Vector {
        for obstacle in [Obstacle::Grass, Obstacle::Ice, Obstacle::Box] {
            if self.layout.has(obstacle) {
                let (now, before) = (self.planes.layers(obstacle), self.start.planes.layers(obstacle));
                let mut worn = (now.some ^ splat(self.simd, before.some)).count_ones();
                if before.double.any() {
                    worn += (now.double ^ splat(self.simd, before.double)).count_ones();
                }
                self.tallies[tally(obstacle.into(), None)] = worn;
            }
        }
        let mut shortfalls = Vector::splat(self.simd, 0);
        for &(tally, target) in &self.layout.targets {
            let missing = u64::from(target.saturating_sub(self.start.tallies[tally]));
            shortfalls += Vector::splat(self.simd, missing).saturating_sub(self.tallies[tally]);
        }
        shortfalls
    }

    /// Reports each move's outcome, and whether it leaves one of the usual kinds of move.
    #[inline(always)]
    pub fn report(
        &mut self,
        actions: &[Action],
        report: &mut impl FnMut(Action, Outcome, &dyn Fn() -> bool),
    ) {
        let shortfalls = self.shortfalls();
        let movers = Steps::usual_movers(&self.grid, &self.planes);
        for (lane, &action) in actions.iter().enumerate().take(LANES) {
            let outcome = Outcome {
                status: State::<B>::status_at(shortfalls[lane], self.start.moves_left - 1),
                shortfall: shortfalls[lane],
                specials_created: self.start.specials_created + self.specials_created[lane] as u32,
                cleared: self.start.cleared + self.cleared[lane] as u32,
            };
            let has_move = movers[lane].any();
            report(action, outcome, &|| has_move);
        }
    }
}

/// Those of the first `count` lanes whose set is not empty.
#[inline(always)]
fn lanes_in(sets: Vector, count: usize) -> impl Iterator<Item = usize> {
    (sets.simd_ne(0).to_bitmask() % (1 << count)).indices().map(|lane| lane as usize % LANES)
}

#[inline(always)]
fn splat<B: Bits>(simd: Avx2, mut set: B) -> Vector {
    Vector::splat(simd, set.words()[0])
}

#[inline(always)]
fn get<B: Bits>(all: &Vector, lane: usize) -> B {
    let mut set = B::NONE;
    set.words()[0] = all[lane];
    set
}

/// Blends, since writing one lane to memory would stall the next read of them all.
#[inline(always)]
fn put<B: Bits>(all: Vector, lane: usize, set: B) -> Vector {
    let numbers = Vector::load_array(all.simd, [0, 1, 2, 3]);
    numbers.simd_eq(lane as u64).select(splat(all.simd, set), all)
}
