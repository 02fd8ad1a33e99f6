//! The part of a game that never changes, and the geometry of its cell sets.

use std::ops::Deref;

use super::bits::{Bits, Index};
use super::cpu::Cpu;
use super::grid::Grid;
use super::planes::Planes;
use super::state::tally;
use crate::board::reading_order;
use crate::rng::Palette;
use crate::{Cell, Fill, Goal, Level, Obstacle, Piece, Pos, Tile};

/// A level, ready for play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout<B> {
    pub grid: Grid<B>,
    pub width: u32,
    pub colors: u8,
    /// All of those colours.
    pub palette: Palette,
    pub moves: u32,
    pub goals: Vec<Goal>,
    /// For each goal, which of a state's tallies counts it, and how high that must get.
    pub targets: Vec<(usize, u32)>,
    /// The colours that some goal counts, each once.
    pub goal_colors: Vec<u8>,
    /// The board as authored, without its random pieces.
    pub authored: Planes<B>,
    /// The cells that start with a random piece, in reading order.
    pub random: Vec<(Pos, Index)>,
    /// For each place in reading order, the cells before it.
    pub before: Vec<B>,
    pub cpu: Cpu,
    left_column: B,
    /// Each cell's place in reading order, and the cell at each place. Any byte is a valid index.
    rank_of: [u8; 256],
    ranked: [u8; 256],
}

impl<B> Deref for Layout<B> {
    type Target = Grid<B>;

    #[inline(always)]
    fn deref(&self) -> &Grid<B> {
        &self.grid
    }
}

impl<B: Bits> Layout<B> {
    pub fn new(level: &Level) -> Self {
        let draft = level.draft();
        let (width, height) = (level.width(), level.height());
        let is_goal = |color: &u8| draft.goals.iter().any(|goal| goal.color == Some(*color));
        let mut layout = Self {
            width: width.into(),
            grid: Grid { height: height.into(), cells: B::NONE, top_row: B::NONE },
            colors: draft.colors,
            palette: (1 << draft.colors) - 1,
            moves: draft.moves,
            goals: draft.goals.clone(),
            targets: draft.goals.iter().map(|goal| (tally(goal.kind, goal.color), goal.target)).collect(),
            goal_colors: (0..draft.colors).filter(is_goal).collect(),
            authored: Planes::default(),
            random: Vec::with_capacity(usize::from(width * height)),
            before: Vec::with_capacity(usize::from(width * height)),
            cpu: Cpu::detect(),
            left_column: B::NONE,
            rank_of: [0; _],
            ranked: [0; _],
        };
        let tiles = reading_order(width, height).zip(draft.grid.iter().flatten());
        let mut read = B::NONE;
        for (rank, (at @ [x, y], &tile)) in tiles.enumerate() {
            let index = layout.index(at);
            layout.rank_of[index as usize] = rank as u8;
            layout.ranked[rank] = index as u8;
            layout.before.push(read);
            read |= B::only(index);
            layout.grid.top_row |= B::from(y == 0) << index;
            layout.left_column |= B::from(x == 0) << index;
            layout.author(at, tile);
        }
        layout
    }

    fn author(&mut self, at: Pos, tile: Tile) {
        let index = self.index(at);
        self.grid.cells |= B::from(tile != Tile::Hole) << index;
        match tile {
            Tile::Hole => {}
            Tile::Box(points) => self.authored.boxes.add(index, points),
            Tile::Open { fill, grass, ice } => {
                self.authored.grass.add(index, grass);
                self.authored.ice.add(index, ice);
                match fill {
                    Fill::Random => self.random.push((at, index)),
                    Fill::Color(color) => self.authored.put(index, Piece::Plain(color)),
                    Fill::Empty => {}
                }
            }
        }
    }

    /// Whether the level starts with any. Unlike a test of the board, the processor can predict this one.
    #[inline(always)]
    pub fn has(&self, obstacle: Obstacle) -> bool {
        self.authored.layers(obstacle).some.any()
    }

    pub fn contains(&self, [x, y]: Pos) -> bool {
        u32::from(x) < self.width && u32::from(y) < self.height
    }

    pub fn index(&self, [x, y]: Pos) -> Index {
        u32::from(x) * self.height + self.height - 1 - u32::from(y)
    }

    pub fn pos(&self, index: Index) -> Pos {
        [(index / self.height) as u8, (self.height - 1 - index % self.height) as u8]
    }

    /// What a player sees at one index.
    pub fn cell(&self, planes: &Planes<B>, index: Index) -> Cell {
        match planes.boxes.at(index) {
            _ if !self.cells.has(index) => Cell::Hole,
            0 => Cell::Open {
                piece: planes.piece(index),
                grass: planes.grass.at(index),
                ice: planes.ice.at(index),
            },
            points => Cell::Box(points),
        }
    }

    /// Row `y`, or nothing if there is no such row.
    pub fn row(&self, y: i32) -> B {
        if (0..self.height as i32).contains(&y) { self.top_row >> y as u32 } else { B::NONE }
    }

    /// Column `x`, or nothing if there is no such column.
    pub fn column(&self, x: i32) -> B {
        if (0..self.width as i32).contains(&x) {
            self.left_column << (x as u32 * self.height)
        } else {
            B::NONE
        }
    }

    /// The square reaching `radius` cells from a centre each way.
    pub fn square(&self, centre: Index, radius: u32) -> B {
        let grow = |set: B, _| {
            let tall = set | self.up(set) | self.down(set);
            tall | self.left(tall) | self.right(tall)
        };
        (0..radius).fold(B::only(centre), grow) & self.cells
    }

    /// The members of a set, row by row from the top.
    #[inline]
    pub fn in_reading_order(&self, set: B) -> impl Iterator<Item = Index> {
        self.cells_at(self.ranks(Cpu::PLAIN, set))
    }

    /// The places in reading order of a set's members.
    #[inline(always)]
    pub fn ranks(&self, cpu: Cpu, mut set: B) -> B {
        let mut ranks = B::NONE;
        match cpu.modern() {
            Some(modern) if B::WORDS == 1 => {
                let (set, top_row) = (set.words()[0], { self.top_row }.words()[0]);
                for y in 0..self.height {
                    ranks.words()[0] |= modern.gather(set << y, top_row) << (y * self.width);
                }
            }
            _ => {
                for index in set.indices() {
                    ranks |= B::only(self.rank_of[usize::from(index as u8)].into());
                }
            }
        }
        ranks
    }

    /// The cells at some places in reading order.
    #[inline(always)]
    pub fn cells_at(&self, ranks: B) -> impl Iterator<Item = Index> {
        ranks.indices().map(|rank| self.cell_at(rank))
    }

    #[inline(always)]
    pub fn cell_at(&self, rank: u32) -> Index {
        self.ranked[usize::from(rank as u8)].into()
    }

    /// The members of a set, column by column from the left, each from the top.
    pub fn in_column_order(&self, set: B) -> impl Iterator<Item = Index> {
        (0..self.width as i32).flat_map(move |x| self.in_reading_order(set & self.column(x)))
    }
}
