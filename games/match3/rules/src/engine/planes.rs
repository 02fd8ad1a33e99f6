//! The contents of the board, as one set of cells per fact.

use super::bits::{Bits, Index};
use crate::{Obstacle, Piece, Special};

/// A count of 0, 1 or 2 for every cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layers<B> {
    /// The cells with at least one.
    pub some: B,
    double: B,
}

impl<B: Bits> Layers<B> {
    pub fn add(&mut self, index: Index, count: u8) {
        self.some |= B::from(count > 0) << index;
        self.double |= B::from(count > 1) << index;
    }

    pub fn at(&self, index: Index) -> u8 {
        u8::from(self.some.has(index)) + u8::from(self.double.has(index))
    }

    /// Takes one off each of the cells that has any, and returns those.
    #[inline]
    pub fn wear(&mut self, cells: B) -> B {
        let hit = self.some & cells;
        self.some &= !cells | self.double;
        self.double &= !cells;
        hit
    }

    /// How many have come off since an earlier time.
    #[inline]
    pub fn worn_since(&self, earlier: &Self) -> u32 {
        let doubles = if earlier.double.any() { (earlier.double ^ self.double).count() } else { 0 };
        (earlier.some ^ self.some).count() + doubles
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Planes<B> {
    /// Three binary digits per cell: a plain piece's colour, or a special's kind. Stale where there is neither.
    pub code: [B; 3],
    pub plain: B,
    pub special: B,
    pub grass: Layers<B>,
    pub ice: Layers<B>,
    pub boxes: Layers<B>,
}

impl<B: Bits> Planes<B> {
    #[inline]
    pub fn layers(&self, obstacle: Obstacle) -> &Layers<B> {
        match obstacle {
            Obstacle::Grass => &self.grass,
            Obstacle::Ice => &self.ice,
            Obstacle::Box => &self.boxes,
        }
    }

    #[inline]
    pub fn layers_mut(&mut self, obstacle: Obstacle) -> &mut Layers<B> {
        match obstacle {
            Obstacle::Grass => &mut self.grass,
            Obstacle::Ice => &mut self.ice,
            Obstacle::Box => &mut self.boxes,
        }
    }

    #[inline]
    pub fn code_at(&self, index: Index) -> u8 {
        (0..3).map(|digit| u8::from(self.code[digit].has(index)) << digit).sum()
    }

    #[inline]
    pub fn piece(&self, index: Index) -> Option<Piece> {
        if self.special.has(index) {
            Some(Piece::Special(self.special_at(index)))
        } else {
            self.plain.has(index).then(|| Piece::Plain(self.code_at(index)))
        }
    }

    /// The kind of special in a cell known to hold one.
    #[inline]
    pub fn special_at(&self, index: Index) -> Special {
        Special::ALL[usize::from(self.code_at(index) & 3)]
    }

    #[inline]
    pub fn put(&mut self, index: Index, piece: Piece) {
        let (code, is_plain) = match piece {
            Piece::Plain(color) => (color, true),
            Piece::Special(special) => (special as u8, false),
        };
        let write = |plane: &mut B, bit: bool| *plane = *plane & !B::only(index) | B::from(bit) << index;
        for (digit, plane) in self.code.iter_mut().enumerate() {
            write(plane, code >> digit & 1 == 1);
        }
        write(&mut self.plain, is_plain);
        write(&mut self.special, !is_plain);
    }

    #[inline]
    pub fn swap(&mut self, a: Index, b: Index) {
        let (low, distance) = (B::only(a.min(b)), a.abs_diff(b));
        let [first, second, third] = &mut self.code;
        for plane in [first, second, third, &mut self.plain, &mut self.special] {
            let differs = (*plane ^ *plane >> distance) & low;
            *plane = *plane ^ differs ^ differs << distance;
        }
    }

    /// The plain pieces of one colour.
    #[inline]
    pub fn colored(&self, color: u8) -> B {
        self.plain & self.coded(color)
    }

    #[inline]
    pub fn rainbows(&self) -> B {
        self.special & self.coded(Special::Rainbow as u8)
    }

    #[inline]
    fn coded(&self, code: u8) -> B {
        let digits = B::DIGITS[usize::from(code % 8)];
        !((self.code[0] ^ digits[0]) | (self.code[1] ^ digits[1]) | (self.code[2] ^ digits[2]))
    }

    /// The plain pieces whose colour is also found `distance` bits higher.
    #[inline]
    pub fn same_color_at(&self, distance: u32) -> B {
        let differs = self.code.iter().fold(B::NONE, |differs, &plane| differs | (plane ^ plane >> distance));
        self.plain & self.plain >> distance & !differs
    }

    #[inline]
    pub fn movable(&self) -> B {
        (self.plain | self.special) & !self.ice.some
    }
}
