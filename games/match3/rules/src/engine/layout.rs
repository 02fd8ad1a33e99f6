//! The part of a game that never changes, and the geometry of its cell sets.

use super::bits::{Bits, Index};
use super::planes::Planes;
use crate::board::reading_order;
use crate::{Cell, Fill, Goal, Level, Piece, Pos, Tile};

/// A level, ready for play.
///
/// Bits run up each column from the bottom, column after column from the left. So a fall is a shift by
/// one, a step sideways is a shift by `height`, and counting bits upwards gives the order of refills.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout<B> {
    pub width: u32,
    pub height: u32,
    pub colors: u8,
    pub moves: u32,
    pub goals: Vec<Goal>,
    /// The colours that some goal counts, each once.
    pub goal_colors: Vec<u8>,
    /// Every cell that is not a hole.
    pub cells: B,
    /// The board as authored, without its random pieces.
    pub authored: Planes<B>,
    /// The cells that start with a random piece.
    pub random: B,
    top_row: B,
    left_column: B,
    /// Each cell's place in reading order, and the cell at each place.
    rank_of: Vec<u8>,
    ranked: Vec<u8>,
}

impl<B: Bits> Layout<B> {
    pub fn new(level: &Level) -> Self {
        let draft = level.draft();
        let (width, height) = (level.width(), level.height());
        let is_goal = |color: &u8| draft.goals.iter().any(|goal| goal.color == Some(*color));
        let mut layout = Self {
            width: width.into(),
            height: height.into(),
            colors: draft.colors,
            moves: draft.moves,
            goals: draft.goals.clone(),
            goal_colors: (0..draft.colors).filter(is_goal).collect(),
            cells: B::NONE,
            authored: Planes::default(),
            random: B::NONE,
            top_row: B::NONE,
            left_column: B::NONE,
            rank_of: vec![0; usize::from(width * height)],
            ranked: Vec::new(),
        };
        for (at @ [x, y], &tile) in reading_order(width, height).zip(draft.grid.iter().flatten()) {
            let index = layout.index(at);
            layout.rank_of[index as usize] = layout.ranked.len() as u8;
            layout.ranked.push(index as u8);
            layout.top_row |= B::from(y == 0) << index;
            layout.left_column |= B::from(x == 0) << index;
            layout.author(index, tile);
        }
        layout
    }

    fn author(&mut self, index: Index, tile: Tile) {
        self.cells |= B::from(tile != Tile::Hole) << index;
        match tile {
            Tile::Hole => {}
            Tile::Box(points) => self.authored.boxes.add(index, points),
            Tile::Open { fill, grass, ice } => {
                self.authored.grass.add(index, grass);
                self.authored.ice.add(index, ice);
                match fill {
                    Fill::Random => self.random |= B::only(index),
                    Fill::Color(color) => self.authored.put(index, Piece::Plain(color)),
                    Fill::Empty => {}
                }
            }
        }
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

    // These four move a set by one cell. Moving right can leave bits beyond the board.

    #[inline]
    pub fn up(&self, set: B) -> B {
        (set & !self.top_row) << 1
    }

    #[inline]
    pub fn down(&self, set: B) -> B {
        (set >> 1) & !self.top_row
    }

    #[inline]
    pub fn left(&self, set: B) -> B {
        set >> self.height
    }

    #[inline]
    pub fn right(&self, set: B) -> B {
        set << self.height
    }

    /// The cells that share a side with a cell of the set.
    #[inline]
    pub fn beside(&self, set: B) -> B {
        self.up(set) | self.down(set) | self.left(set) | self.right(set)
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
        let ranks =
            set.indices().fold(B::NONE, |ranks, index| ranks | B::only(self.rank_of[index as usize].into()));
        ranks.indices().map(|rank| self.ranked[rank as usize].into())
    }

    /// The members of a set, column by column from the left, each from the top.
    pub fn in_column_order(&self, set: B) -> impl Iterator<Item = Index> {
        (0..self.width as i32).flat_map(move |x| self.in_reading_order(set & self.column(x)))
    }
}
