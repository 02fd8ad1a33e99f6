//! The model's specials and combinations.

use match3::Piece;
use match3::Special::{Bomb, ColumnRocket, Rainbow, RowRocket};

use super::{At, Model, RAINBOW};

impl Model {
    fn cells_where(&self, keep: impl Fn(At) -> bool) -> Vec<At> {
        self.all().into_iter().filter(|&cell| keep(cell)).collect()
    }

    fn commonest(&self) -> Vec<At> {
        let by_color = (0..self.colors).map(|color| self.cells_where(|cell| self.color(cell) == Some(color)));
        by_color.reduce(|most, next| if next.len() > most.len() { next } else { most }).unwrap()
    }

    fn square(&self, (x, y): At, radius: i32) -> Vec<At> {
        self.cells_where(|cell| (cell.0 - x).abs() <= radius && (cell.1 - y).abs() <= radius)
    }

    fn cross(&self, (x, y): At) -> Vec<At> {
        [self.cells_where(|cell| cell.1 == y), self.cells_where(|cell| cell.0 == x)].concat()
    }

    fn spend(&mut self, at: At) {
        self.put(at, None);
        self.mow(at);
        self.score += 20 * u64::from(1 + self.cascade);
    }

    fn blast(&mut self, targets: Vec<At>) {
        for target in targets {
            self.hit(target, true);
        }
    }

    pub(super) fn fire_queue(&mut self) {
        while let Some(at) = self.queue.pop_front() {
            let Some(Piece::Special(special)) = self.piece(at) else { continue };
            self.spend(at);
            self.blast(match special {
                RowRocket => self.cells_where(|cell| cell.1 == at.1),
                ColumnRocket => self.cells_where(|cell| cell.0 == at.0),
                Bomb => self.square(at, 1),
                Rainbow => self.commonest(),
            });
        }
    }

    pub(super) fn combine(&mut self, a: At, b: At) {
        let (lead, partner) = if self.piece(a) == RAINBOW { (a, b) } else { (b, a) };
        let (Some(Piece::Special(first)), Some(second)) = (self.piece(lead), self.piece(partner)) else {
            unreachable!()
        };
        self.spend(lead);
        let targets = match (first, second) {
            (_, Piece::Plain(color)) => {
                return self.blast(self.cells_where(|cell| self.color(cell) == Some(color)));
            }
            (_, Piece::Special(Rainbow)) => {
                self.cells_where(|cell| matches!(self.cell(cell), match3::Cell::Open { .. }))
            }
            (Rainbow, Piece::Special(special)) => {
                for cell @ (x, y) in self.commonest() {
                    self.create(
                        cell,
                        if special == Bomb { Bomb } else { [RowRocket, ColumnRocket][(x + y) as usize % 2] },
                    );
                    self.queue.push_back(cell);
                }
                return self.queue.push_back(partner);
            }
            (Bomb, Piece::Special(Bomb)) => self.square(b, 2),
            (Bomb, _) | (_, Piece::Special(Bomb)) => {
                (-1..=1).flat_map(|d| self.cross((b.0 + d, b.1 + d))).collect()
            }
            _ => self.cross(b),
        };
        self.spend(partner);
        self.blast(targets);
    }
}
