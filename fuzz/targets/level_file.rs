//! Match-3 level files, read and saved again, and boards as messages carry them.

#![no_main]

use libfuzzer_sys::fuzz_target;
use match3::{Board, Draft, Game, Level, LevelError, Status, Tile, decode};

const MOVES_PLAYED: usize = 3;

fuzz_target!(|bytes: &[u8]| {
    let Ok((text, encoding)) = decode(bytes) else { return };
    assert_eq!(encoding.encode(&text), bytes);
    match Level::parse(&text) {
        Ok(level) => {
            assert_eq!(Level::parse(&level.to_string()).as_ref(), Ok(&level));
            check_playable(&level, bytes.len() as u64);
        }
        Err(error) => check_lines(&error, &text),
    }
    if let Ok(draft) = Draft::parse(&text) {
        assert_eq!(draft.rewrite(&text), text);
        for edited in edits(draft) {
            assert_eq!(Draft::parse(&edited.rewrite(&text)), Ok(edited));
        }
    }
    if let Ok(board) = text.parse::<Board>() {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
});

fn check_playable(level: &Level, seed: u64) {
    let mut game = Game::new(level, seed);
    for _ in 0..MOVES_PLAYED {
        let moves = game.legal_moves();
        assert_eq!(moves.is_empty(), game.status() != Status::Playing);
        let Some(&chosen) = moves.last() else { return };
        let mut shown = game.snapshot().board;
        game.play(chosen).expect("the move is legal").iter().for_each(|event| shown.apply(event));
        assert_eq!(shown, game.snapshot().board);
    }
}

fn check_lines(error: &LevelError, text: &str) {
    let line_count = text.replace("\r\n", "\n").split(['\r', '\n']).count();
    assert!(!error.problems.is_empty() && error.problems.is_sorted_by_key(|problem| problem.line));
    for problem in &error.problems {
        assert!((1..=line_count).contains(&problem.line), "{problem:?} in {line_count} lines");
        assert!(!format!("{problem} {}", problem.text).contains(char::is_control), "{problem:?}");
    }
}

/// Between them, these change, add and remove lines.
fn edits(draft: Draft) -> [Draft; 3] {
    let mut painted = Draft { moves: 7, colors: 4, ..draft.clone() };
    painted.grid[0][0] = Tile::Hole;
    let mut emptied = Draft { name: String::new(), band: None, goals: Vec::new(), ..draft.clone() };
    emptied.resize(draft.width(), 1);
    [painted, emptied, Draft { name: "Level #1".to_owned(), ..Draft::default() }]
}
