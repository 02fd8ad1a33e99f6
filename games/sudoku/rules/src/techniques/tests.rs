//! Each test leaves just one pattern among the marks of an empty grid. Cell `27` is row 2, column 7.

use super::simplest;
use crate::candidates::Candidates;
use crate::{Cell, Deduction, Digit, Effect, Grid, House, Technique};
use House::{Box, Column, Row};

fn cell(name: u8) -> Cell {
    Cell::new((name / 10 - 1) * 9 + name % 10 - 1).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn eliminate(digits: &[u8], cells: &[u8]) -> Effect {
    Effect::Eliminate(
        digits.iter().flat_map(|&value| cells.iter().map(move |&name| (cell(name), digit(value)))).collect(),
    )
}

struct Marks(Candidates);

impl Marks {
    fn new() -> Self {
        Self(Candidates::new(&Grid::EMPTY))
    }

    /// Leaves only `digits` in a cell.
    fn narrow(mut self, name: u8, digits: &[u8]) -> Self {
        let others: Vec<u8> = (1..=9).filter(|value| !digits.contains(value)).collect();
        self.0.apply(&eliminate(&others, &[name]));
        self
    }

    /// Leaves a digit only `cells` in a house.
    fn confine(mut self, value: u8, house: House, cells: &[u8]) -> Self {
        let others = house.cells() - cells.iter().map(|&name| cell(name)).collect();
        self.0.apply(&Effect::Eliminate(others.iter().map(|other| (other, digit(value))).collect()));
        self
    }

    #[track_caller]
    fn gives(
        mut self,
        technique: Technique,
        houses: &[House],
        cells: &[u8],
        digits: &[u8],
        effect: Effect,
    ) -> Deduction {
        let expected = Deduction {
            technique,
            houses: houses.to_vec(),
            cells: cells.iter().map(|&name| cell(name)).collect(),
            digits: digits.iter().map(|&value| digit(value)).collect(),
            effect,
        };
        assert_eq!(simplest(&self.0).as_ref(), Some(&expected));
        self.0.apply(&expected.effect);
        assert_eq!(simplest(&self.0), None, "a pattern is used once");
        expected
    }
}

#[test]
fn naked_single() {
    Marks::new().narrow(55, &[7]).gives(
        Technique::NakedSingle,
        &[Box(4)],
        &[55],
        &[7],
        Effect::Place(cell(55), digit(7)),
    );
}

#[test]
fn hidden_single() {
    let marks = Marks::new().confine(4, Row(1), &[27]);
    marks.gives(Technique::HiddenSingle, &[Row(1)], &[27], &[4], Effect::Place(cell(27), digit(4)));
}

#[test]
fn pointing() {
    let marks = Marks::new().confine(3, Box(0), &[21, 23]);
    let deduction = marks.gives(
        Technique::Pointing,
        &[Box(0)],
        &[21, 23],
        &[3],
        eliminate(&[3], &[24, 25, 26, 27, 28, 29]),
    );
    assert_eq!(
        deduction.explanation(),
        "In box 1, 3 fits only in r2c1 and r2c3, so it cannot go elsewhere on their line. \
         Remove 3 from r2c4, r2c5, r2c6, r2c7, r2c8 and r2c9."
    );
}

#[test]
fn claiming() {
    let marks = Marks::new().confine(8, Column(8), &[79, 99]);
    marks.gives(
        Technique::Claiming,
        &[Column(8)],
        &[79, 99],
        &[8],
        eliminate(&[8], &[77, 78, 87, 88, 97, 98]),
    );
}

#[test]
fn naked_pair() {
    let marks = Marks::new().narrow(11, &[2, 6]).narrow(19, &[2, 6]);
    marks.gives(
        Technique::NakedPair,
        &[Row(0)],
        &[11, 19],
        &[2, 6],
        eliminate(&[2, 6], &[12, 13, 14, 15, 16, 17, 18]),
    );
}

#[test]
fn naked_triple() {
    let marks = Marks::new().narrow(11, &[1, 2]).narrow(41, &[2, 3]).narrow(71, &[1, 3]);
    let effect = eliminate(&[1, 2, 3], &[21, 31, 51, 61, 81, 91]);
    marks.gives(Technique::NakedTriple, &[Column(0)], &[11, 41, 71], &[1, 2, 3], effect);
}

#[test]
fn hidden_pair() {
    let marks = Marks::new().confine(1, Box(4), &[44, 66]).confine(9, Box(4), &[44, 66]);
    marks.gives(
        Technique::HiddenPair,
        &[Box(4)],
        &[44, 66],
        &[1, 9],
        eliminate(&[2, 3, 4, 5, 6, 7, 8], &[44, 66]),
    );
}

#[test]
fn hidden_triple() {
    let marks = Marks::new().confine(1, Row(8), &[91, 94]).confine(2, Row(8), &[94, 97]).confine(
        3,
        Row(8),
        &[91, 97],
    );
    let effect = eliminate(&[4, 5, 6, 7, 8, 9], &[91, 94, 97]);
    marks.gives(Technique::HiddenTriple, &[Row(8)], &[91, 94, 97], &[1, 2, 3], effect);
}

#[test]
fn x_wing() {
    let marks = Marks::new().confine(5, Row(0), &[12, 18]).confine(5, Row(4), &[52, 58]);
    let effect = eliminate(&[5], &[22, 28, 32, 38, 42, 48, 62, 68, 72, 78, 82, 88, 92, 98]);
    marks.gives(Technique::XWing, &[Row(0), Row(4)], &[12, 18, 52, 58], &[5], effect);
}

#[test]
fn swordfish() {
    let marks = Marks::new().confine(5, Column(0), &[11, 41]).confine(5, Column(3), &[44, 74]).confine(
        5,
        Column(6),
        &[17, 77],
    );
    let effect = eliminate(&[5], &[12, 13, 15, 16, 18, 19, 42, 43, 45, 46, 48, 49, 72, 73, 75, 76, 78, 79]);
    marks.gives(
        Technique::Swordfish,
        &[Column(0), Column(3), Column(6)],
        &[11, 17, 41, 44, 74, 77],
        &[5],
        effect,
    );
}

#[test]
fn xy_wing() {
    let marks = Marks::new().narrow(11, &[1, 2]).narrow(15, &[1, 3]).narrow(51, &[2, 3]);
    marks.gives(Technique::XyWing, &[], &[11, 15, 51], &[1, 2, 3], eliminate(&[3], &[55]));
}
