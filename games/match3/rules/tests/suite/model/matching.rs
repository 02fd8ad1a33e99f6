//! The model's runs, groups and rewards.

use match3::{Cell, Special};

use super::{At, Model};

fn is_horizontal(run: &[At]) -> bool {
    run[0].1 == run[1].1
}

impl Model {
    pub(super) fn runs(&self) -> Vec<Vec<At>> {
        let (width, height) = self.size();
        let rows = (0..height).map(|y| (0..width).map(|x| (x, y)).collect::<Vec<_>>());
        let columns = (0..width).map(|x| (0..height).map(|y| (x, y)).collect());
        let mut runs = Vec::new();
        for line in rows.chain(columns) {
            let stretches = line.chunk_by(|&a, &b| self.color(a).is_some() && self.color(a) == self.color(b));
            runs.extend(stretches.filter(|run| run.len() >= 3).map(<[At]>::to_vec));
        }
        runs
    }

    /// `swapped` holds the cells that have first claim to a reward.
    pub(super) fn resolve(&mut self, swapped: &[At]) {
        let mut runs = self.runs();
        while let Some(first) = runs.first() {
            let mut reach = first.clone();
            while let Some(run) = runs.iter().find(|run| {
                run.iter().any(|cell| reach.contains(cell)) && !run.iter().all(|cell| reach.contains(cell))
            }) {
                reach.extend(run);
            }
            let group: Vec<_> = runs.extract_if(.., |run| reach.contains(&run[0])).collect();
            self.resolve_group(&group, swapped);
        }
    }

    fn resolve_group(&mut self, runs: &[Vec<At>], swapped: &[At]) {
        let mut cells = Vec::new();
        for &cell in runs.iter().flatten() {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }

        let mut damaged = Vec::new();
        for &cell @ (x, y) in &cells {
            self.hit(cell, false);
            for side in [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)] {
                if matches!(self.cell(side), Cell::Box(_))
                    && !damaged.contains(&side)
                    && self.box_hits.insert((side, cell))
                {
                    damaged.push(side);
                    self.hit(side, false);
                }
            }
            if self.piece(cell).is_none() {
                self.box_hits.retain(|&(_, from)| from != cell);
            }
        }

        let longest = runs.iter().rev().max_by_key(|run| run.len()).unwrap();
        let crossing = cells.iter().find(|cell| runs.iter().filter(|run| run.contains(cell)).count() == 2);
        let middle = longest[longest.len() / 2];
        let (reward, default_cell) = match (longest.len(), crossing) {
            (5.., _) => (Special::Rainbow, middle),
            (_, Some(&cell)) => (Special::Bomb, cell),
            (4, _) if is_horizontal(longest) => (Special::ColumnRocket, middle),
            (4, _) => (Special::RowRocket, middle),
            _ => return,
        };
        let wanted = swapped.iter().copied().find(|cell| cells.contains(cell)).unwrap_or(default_cell);
        if let Some(cell) = [wanted].into_iter().chain(cells).find(|&cell| self.piece(cell).is_none()) {
            self.create(cell, reward);
        }
    }
}
