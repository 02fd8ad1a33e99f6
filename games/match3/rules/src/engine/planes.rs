//! The contents of the board, as one set of cells per fact.

use std::ops::{Shl, Shr};

use super::bits::{Bits, Index, Plane};
use crate::{Obstacle, Piece, Special};

/// A count of 0, 1 or 2 for every cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layers<B> {
    /// The cells with at least one.
    pub some: B,
    pub double: B,
}

impl<P: Plane> Layers<P> {
    /// Takes one off each of the cells that has any, and returns those.
    #[inline(always)]
    pub fn wear(&mut self, cells: P) -> P {
        let hit = self.some & cells;
        self.some &= !cells | self.double;
        self.double &= !cells;
        hit
    }
}

impl<B: Bits> Layers<B> {
    pub fn add(&mut self, index: Index, count: u8) {
        self.some |= B::from(count > 0) << index;
        self.double |= B::from(count > 1) << index;
    }

    pub fn at(&self, index: Index) -> u8 {
        u8::from(self.some.has(index)) + u8::from(self.double.has(index))
    }

    /// How many have come off since an earlier time.
    #[inline]
    pub fn worn_since(&self, earlier: &Self) -> u32 {
        let doubles = if earlier.double.any() { (earlier.double ^ self.double).count() } else { 0 };
        (earlier.some ^ self.some).count() + doubles
    }
}

/// Plain pieces on their way to the board. Adding one here is less work than putting it there.
#[derive(Default)]
pub(super) struct Pieces<B> {
    cells: B,
    code: [B; 3],
}

impl<B: Bits> Pieces<B> {
    #[inline(always)]
    pub fn add(&mut self, index: Index, color: u8) {
        let (cell, digits) = (B::only(index), &B::DIGITS[usize::from(color % 8)]);
        self.cells |= cell;
        self.code = std::array::from_fn(|digit| self.code[digit] | digits[digit] & cell);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
// With the pieces first, the wide load that swaps them matches the wide store that has just copied them.
#[repr(C)]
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
    pub fn layers_mut(&mut self, obstacle: Obstacle) -> &mut Layers<B> {
        match obstacle {
            Obstacle::Grass => &mut self.grass,
            Obstacle::Ice => &mut self.ice,
            Obstacle::Box => &mut self.boxes,
        }
    }

    #[inline]
    pub fn code_at(&self, index: Index) -> u8 {
        code_at(&self.code, index)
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

    /// Puts plain pieces in cells that hold no special.
    pub(super) fn paint(&mut self, Pieces { cells, code }: Pieces<B>) {
        self.code = std::array::from_fn(|digit| self.code[digit] & !cells | code[digit]);
        self.plain |= cells;
    }

    /// The plain pieces of one colour.
    #[inline]
    pub fn colored(&self, color: u8) -> B {
        self.plain & self.coded(color)
    }

    /// The cells that hold this code, whether or not it is stale.
    #[inline]
    pub fn coded(&self, code: u8) -> B {
        self.with_digits(B::DIGITS[usize::from(code % 8)])
    }
}

impl<P: Plane> Planes<P> {
    #[inline]
    pub fn layers(&self, obstacle: Obstacle) -> &Layers<P> {
        match obstacle {
            Obstacle::Grass => &self.grass,
            Obstacle::Ice => &self.ice,
            Obstacle::Box => &self.boxes,
        }
    }

    /// The cells whose code has these digits.
    #[inline(always)]
    pub fn with_digits(&self, digits: [P; 3]) -> P {
        !((self.code[0] ^ digits[0]) | (self.code[1] ^ digits[1]) | (self.code[2] ^ digits[2]))
    }

    /// The plain pieces whose colour is also found `distance` bits higher.
    #[inline(always)]
    pub fn same_color_at(&self, distance: u32) -> P {
        let [ones, twos, fours] = self.code;
        self.plain
            & self.plain >> distance
            & self.with_digits([ones >> distance, twos >> distance, fours >> distance])
    }

    #[inline(always)]
    pub fn movable(&self) -> P {
        (self.plain | self.special) & !self.ice.some
    }

    #[inline(always)]
    pub fn rainbows(&self) -> P {
        const { assert!(Special::Rainbow as u8 == 0b11 && Special::ALL.len() == 4) };
        self.special & self.code[0] & self.code[1]
    }

    /// The cell `low`, if a move with the cell `distance` bits higher is a tap or a combination. Otherwise nothing.
    #[inline(always)]
    pub fn sets_off<D: Copy>(&self, low: P, distance: D) -> P
    where
        P: Shr<D, Output = P>,
    {
        low & (self.special & self.special >> distance | self.rainbows() | self.rainbows() >> distance)
    }

    /// Exchanges the piece in the cell `low` with the one `distance` bits higher.
    #[inline(always)]
    pub fn swap<D: Copy>(&mut self, low: P, distance: D)
    where
        P: Shl<D, Output = P> + Shr<D, Output = P>,
    {
        let [ones, twos, fours] = &mut self.code;
        for plane in [ones, twos, fours, &mut self.plain, &mut self.special] {
            let differs = (*plane ^ *plane >> distance) & low;
            *plane = *plane ^ differs ^ differs << distance;
        }
    }

    /// Makes each plane from the same plane of two boards.
    #[inline(always)]
    pub fn zip<Q, R>(&self, other: &Planes<Q>, join: impl Fn(&P, &Q) -> R) -> Planes<R> {
        let (a, b) = (self, other);
        Planes {
            code: [join(&a.code[0], &b.code[0]), join(&a.code[1], &b.code[1]), join(&a.code[2], &b.code[2])],
            plain: join(&a.plain, &b.plain),
            special: join(&a.special, &b.special),
            grass: Layers {
                some: join(&a.grass.some, &b.grass.some),
                double: join(&a.grass.double, &b.grass.double),
            },
            ice: Layers { some: join(&a.ice.some, &b.ice.some), double: join(&a.ice.double, &b.ice.double) },
            boxes: Layers {
                some: join(&a.boxes.some, &b.boxes.some),
                double: join(&a.boxes.double, &b.boxes.double),
            },
        }
    }
}

/// The number that three planes of digits spell at one index.
#[inline]
pub(super) fn code_at<B: Bits>(code: &[B; 3], index: Index) -> u8 {
    (0..3).map(|digit| u8::from(code[digit].has(index)) << digit).sum()
}
