//! The rules a second time, cell by cell and with no thought for speed, to hold the bit planes against.

mod matching;
mod specials;

use std::collections::{HashSet, VecDeque};

use match3::{Cell, Fill, GoalKind, GoalProgress, Level, Move, Piece, Snapshot, Special, Status, Tile};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::RngCore;

type At = (i32, i32);

const RAINBOW: Option<Piece> = Some(Piece::Special(Special::Rainbow));

#[derive(Clone)]
pub struct Model {
    grid: Vec<Vec<Cell>>,
    colors: u8,
    rng: Pcg32,
    goals: Vec<GoalProgress>,
    moves_left: u32,
    score: u64,
    status: Status,
    cascade: u32,
    queue: VecDeque<At>,
    box_hits: HashSet<(At, At)>,
    /// 15 for each special created and 1 for each piece cleared.
    bonus: i64,
    pub cascades: u32,
    pub shuffles: u32,
}

fn below(rng: &mut Pcg32, n: usize) -> usize {
    let n = n as u64;
    (std::iter::repeat_with(|| u64::from(rng.next_u32())).find(|&draw| draw >= (1 << 32) % n).unwrap() % n)
        as usize
}

fn at([x, y]: [u8; 2]) -> At {
    (x.into(), y.into())
}

impl Model {
    pub fn new(level: &Level, seed: u64) -> Self {
        let draft = level.draft();
        let cell = |tile: &Tile| match *tile {
            Tile::Hole => Cell::Hole,
            Tile::Box(points) => Cell::Box(points),
            Tile::Open { fill: Fill::Color(color), grass, ice } => {
                Cell::Open { piece: Some(Piece::Plain(color)), grass, ice }
            }
            Tile::Open { grass, ice, .. } => Cell::Open { piece: None, grass, ice },
        };
        let goals = draft.goals.iter();
        let mut model = Self {
            grid: draft.grid.iter().map(|row| row.iter().map(cell).collect()).collect(),
            colors: draft.colors,
            rng: Pcg32::new(seed, 54),
            goals: goals
                .map(|goal| GoalProgress { kind: goal.kind, color: goal.color, target: goal.target, done: 0 })
                .collect(),
            moves_left: draft.moves,
            score: 0,
            status: Status::Playing,
            cascade: 0,
            queue: VecDeque::new(),
            box_hits: HashSet::new(),
            bonus: 0,
            cascades: 0,
            shuffles: 0,
        };
        for (x, y) in model.all() {
            if let Tile::Open { fill: Fill::Random, .. } = draft.grid[y as usize][x as usize] {
                let pairs = [[(x - 1, y), (x - 2, y)], [(x, y - 1), (x, y - 2)]];
                let barred = |color| {
                    pairs.iter().any(|pair| pair.iter().all(|&cell| model.color(cell) == Some(color)))
                };
                let allowed: Vec<u8> = (0..model.colors).filter(|&color| !barred(color)).collect();
                let color = allowed[below(&mut model.rng, allowed.len())];
                model.put((x, y), Some(Piece::Plain(color)));
            }
        }
        model.gravity();
        model.shuffle_if_stuck();
        model
    }

    pub fn snapshot(&self) -> Snapshot {
        let rows =
            self.grid.iter().map(|row| row.iter().map(|cell| format!("{cell} ")).collect::<String>() + "\n");
        let board = rows.collect::<String>().parse().unwrap();
        Snapshot {
            board,
            goals: self.goals.clone(),
            moves_left: self.moves_left,
            score: self.score,
            status: self.status,
        }
    }

    fn size(&self) -> At {
        (self.grid[0].len() as i32, self.grid.len() as i32)
    }

    fn all(&self) -> Vec<At> {
        let (width, height) = self.size();
        (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).collect()
    }

    /// Beyond the edge there are only holes.
    fn cell(&self, (x, y): At) -> Cell {
        self.grid.get(y as usize).and_then(|row| row.get(x as usize)).copied().unwrap_or(Cell::Hole)
    }

    fn set(&mut self, (x, y): At, cell: Cell) {
        self.grid[y as usize][x as usize] = cell;
    }

    fn piece(&self, at: At) -> Option<Piece> {
        self.cell(at).piece()
    }

    fn color(&self, at: At) -> Option<u8> {
        if let Some(Piece::Plain(color)) = self.piece(at) { Some(color) } else { None }
    }

    fn is_special(&self, at: At) -> bool {
        matches!(self.piece(at), Some(Piece::Special(_)))
    }

    fn is_free(&self, at: At) -> bool {
        matches!(self.cell(at), Cell::Open { ice: 0, .. })
    }

    fn put(&mut self, at: At, piece: Option<Piece>) {
        let Cell::Open { grass, ice, .. } = self.cell(at) else { panic!("{at:?} is not open") };
        self.set(at, Cell::Open { piece, grass, ice });
    }

    fn swap(&mut self, a: At, b: At) {
        let (first, second) = (self.piece(a), self.piece(b));
        self.put(a, second);
        self.put(b, first);
    }

    fn is_combination(&self, a: At, b: At) -> bool {
        self.piece(a) == RAINBOW || self.piece(b) == RAINBOW || (self.is_special(a) && self.is_special(b))
    }

    fn is_in_line(&self, (x, y): At) -> bool {
        let same = |dx: i32, dy: i32| {
            (1..).take_while(|n| self.color((x + n * dx, y + n * dy)) == self.color((x, y))).count()
        };
        self.color((x, y)).is_some() && (same(1, 0) + same(-1, 0) >= 2 || same(0, 1) + same(0, -1) >= 2)
    }

    pub fn legal_moves(&mut self) -> Vec<Move> {
        let mut moves = Vec::new();
        let pos = |(x, y): At| [x as u8, y as u8];
        for a in self.all() {
            if self.status != Status::Playing || !self.is_free(a) {
                continue;
            }
            for b in [(a.0 + 1, a.1), (a.0, a.1 + 1)] {
                if self.is_free(b) {
                    self.swap(a, b);
                    if self.is_combination(a, b) || self.is_in_line(a) || self.is_in_line(b) {
                        moves.push(Move::swap(pos(a), pos(b)));
                    }
                    self.swap(a, b);
                }
            }
            moves.extend(self.is_special(a).then(|| Move::tap(pos(a))));
        }
        moves
    }

    pub fn play(&mut self, mv: Move) {
        self.moves_left -= 1;
        self.cascade = 0;
        self.box_hits.clear();
        let a = at(mv.from);
        match mv.to.map(at) {
            None => self.queue.push_back(a),
            Some(b) => {
                self.swap(a, b);
                if self.is_combination(a, b) { self.combine(a, b) } else { self.resolve(&[b, a]) }
            }
        }
        self.fire_queue();
        self.gravity();
        while !self.runs().is_empty() && self.cascade < 200 {
            self.cascade += 1;
            self.resolve(&[]);
            self.gravity();
        }
        self.cascades += self.cascade;
        if self.goals.iter().all(GoalProgress::is_met) {
            self.status = Status::Won;
        } else if self.moves_left == 0 {
            self.status = Status::Lost;
        }
        self.shuffle_if_stuck();
    }

    pub fn greedy_move(&mut self, rng: &mut Pcg32) -> Option<Move> {
        let future = u64::from(rng.next_u32()) << 32 | u64::from(rng.next_u32());
        let worth = |model: &Self| {
            model.bonus
                + model.goals.iter().map(|goal| 100 * i64::from(goal.done.min(goal.target))).sum::<i64>()
        };
        let (mut leader, mut best, mut ties) = (None, i64::MIN, 0);
        for mv in self.legal_moves() {
            let mut copy = Self { rng: Pcg32::new(future, 0xF07E_C457), ..self.clone() };
            copy.play(mv);
            let outcome = 100_000 * i64::from(copy.status == Status::Won)
                - 50_000 * i64::from(copy.status == Status::Lost);
            let value = outcome + worth(&copy) - worth(self);
            if value > best {
                (leader, best, ties) = (Some(mv), value, 1);
            } else if value == best {
                ties += 1;
                leader = if below(rng, ties) == 0 { Some(mv) } else { leader };
            }
        }
        leader
    }

    fn credit(&mut self, kind: GoalKind, color: Option<u8>) {
        for goal in self.goals.iter_mut().filter(|goal| (goal.kind, goal.color) == (kind, color)) {
            goal.done += 1;
        }
    }

    fn mow(&mut self, at: At) {
        if let Cell::Open { piece, grass: grass @ 1.., ice } = self.cell(at) {
            self.set(at, Cell::Open { piece, grass: grass - 1, ice });
            self.credit(GoalKind::Grass, None);
        }
    }

    fn hit(&mut self, at: At, is_blast: bool) {
        match self.cell(at) {
            Cell::Hole => {}
            Cell::Box(points) => {
                self.set(
                    at,
                    if points == 2 { Cell::Box(1) } else { Cell::Open { piece: None, grass: 0, ice: 0 } },
                );
                self.credit(GoalKind::Box, None);
            }
            Cell::Open { piece, grass, ice: ice @ 1.. } => {
                self.set(at, Cell::Open { piece, grass, ice: ice - 1 });
                self.credit(GoalKind::Ice, None);
                if is_blast {
                    self.mow(at);
                }
            }
            Cell::Open { piece: Some(Piece::Special(_)), .. } => {
                if !self.queue.contains(&at) {
                    self.queue.push_back(at);
                }
            }
            Cell::Open { .. } => {
                if let Some(color) = self.color(at) {
                    self.put(at, None);
                    self.credit(GoalKind::Color, Some(color));
                    self.score += 10 * u64::from(1 + self.cascade);
                    self.bonus += 1;
                }
                self.mow(at);
            }
        }
    }

    fn create(&mut self, at: At, special: Special) {
        self.put(at, Some(Piece::Special(special)));
        self.bonus += 15;
    }

    fn gravity(&mut self) {
        let (width, height) = self.size();
        for x in 0..width {
            let column: Vec<At> = (0..height).rev().map(|y| (x, y)).collect();
            let segments: Vec<&[At]> = column.split(|&cell| !self.is_free(cell)).collect();
            for segment in segments {
                let mut pieces: VecDeque<Piece> =
                    segment.iter().filter_map(|&cell| self.piece(cell)).collect();
                for &cell in segment {
                    let piece = pieces
                        .pop_front()
                        .unwrap_or_else(|| Piece::Plain(below(&mut self.rng, self.colors.into()) as u8));
                    self.put(cell, Some(piece));
                }
            }
        }
    }

    fn shuffle_if_stuck(&mut self) {
        if self.status != Status::Playing || !self.legal_moves().is_empty() {
            return;
        }
        self.shuffles += 1;
        let cells: Vec<At> =
            self.all().into_iter().filter(|&cell| self.is_free(cell) && self.color(cell).is_some()).collect();
        for _ in 0..100 {
            for i in (1..cells.len()).rev() {
                let other = below(&mut self.rng, i + 1);
                self.swap(cells[i], cells[other]);
            }
            if self.runs().is_empty() && !self.legal_moves().is_empty() {
                break;
            }
        }
        if self.legal_moves().is_empty() {
            self.status = Status::Lost;
        }
    }
}
