//! A game as its player could picture it, who sees the position and neither the level nor the seed.

use crate::game::on_table;
use crate::{
    COLOR_RANGE, Cell, Draft, Fill, Game, Goal, GoalKind, Level, MAX_COLORS, Piece, Snapshot, Status, Tile,
};

impl Game {
    /// A game at this position whose refills come from `seed`, so that a [`Bot`](crate::Bot) can choose a move in a
    /// game that is played elsewhere. Its goals are what is left of the real ones, and its colours are those in sight.
    pub fn imagined(position: &Snapshot, seed: u64) -> Self {
        let mut game = Self::new(&level_behind(position), seed);
        on_table!(&mut game.table, |pair| {
            let (layout, state) = &mut **pair;
            state.planes = layout.authored;
            for (at, cell) in position.board.cells() {
                if let Some(piece) = cell.piece() {
                    state.planes.put(layout.index(at), piece);
                }
            }
            state.status = if position.moves_left == 0 && position.status == Status::Playing {
                Status::Lost
            } else {
                position.status
            };
        });
        game
    }
}

/// It has the position's obstacles and no pieces.
fn level_behind(Snapshot { board, goals, moves_left, .. }: &Snapshot) -> Level {
    let tiles: Vec<Tile> = board.cells().map(|(_, cell)| tile_under(cell)).collect();
    let is_sound =
        |goal: &Goal| (goal.kind == GoalKind::Color) == goal.color.is_some() && goal.color < Some(MAX_COLORS);
    let left = goals.iter().map(|goal| Goal { kind: goal.kind, color: goal.color, target: goal.remaining() });
    let goals: Vec<Goal> = left.filter(is_sound).collect();
    let on_board = board.cells().filter_map(|(_, cell)| match cell.piece() {
        Some(Piece::Plain(color)) => Some(color),
        _ => None,
    });
    let highest_color = on_board.chain(goals.iter().filter_map(|goal| goal.color)).max().unwrap_or(0);
    Level(Draft {
        name: String::new(),
        moves: *moves_left,
        band: None,
        colors: (highest_color + 1).clamp(*COLOR_RANGE.start(), *COLOR_RANGE.end()),
        goals,
        grid: tiles.chunks(board.width().into()).map(Vec::from).collect(),
    })
}

fn tile_under(cell: Cell) -> Tile {
    match cell {
        Cell::Hole => Tile::Hole,
        Cell::Box(points) => Tile::Box(points),
        Cell::Open { grass, ice, .. } => Tile::Open { fill: Fill::Random, grass, ice },
    }
}

#[cfg(test)]
mod tests {
    use crate::{Bot, BotKind, Game, Level, builtin_levels};

    #[test]
    fn an_imagined_game_has_the_real_ones_board_and_moves_at_every_turn() {
        for builtin in builtin_levels() {
            let mut game = Game::new(&Level::parse(builtin.text).unwrap(), 7);
            let mut bot = Bot::new(BotKind::Greedy, 7);
            loop {
                let imagined = Game::imagined(&game.snapshot(), 99);
                assert_eq!(imagined.snapshot().board, game.snapshot().board, "{}", builtin.id);
                assert_eq!(imagined.legal_moves(), game.legal_moves(), "{}", builtin.id);
                let Some(chosen) = bot.choose(&imagined) else { break };
                game.play(chosen).unwrap();
            }
        }
    }
}
