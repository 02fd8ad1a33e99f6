use fastrand::Rng;

use super::{cases, cell, position};
use crate::bot::{self, Level};
use crate::{Cell, IllegalMove, Outcome, Player, Position, TURNS, Turn};

fn layer(one: &[u8], two: &[u8]) -> String {
    (0..81)
        .map(|index| {
            if one.contains(&index) {
                '1'
            } else if two.contains(&index) {
                '2'
            } else {
                '0'
            }
        })
        .collect()
}

fn with_pieces(one: &[u8], two: &[u8]) -> Position {
    position(&layer(one, two), "", 0)
}

fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

#[test]
fn a_pair_scores_nothing_and_runs_do_not_wrap() {
    for (pieces, placed) in [(&[39][..], 40), (&[7, 8], 9), (&[16, 26], 36), (&[10, 18], 26)] {
        assert_eq!(with_pieces(pieces, &[]).play(cell(placed)), Ok(Turn::default()));
    }
}

#[test]
fn a_line_stops_before_an_opposing_piece_and_passes_own_pieces() {
    let mut position = with_pieces(&[39, 41, 44], &[37]);
    let turn = position.play(cell(40)).unwrap();
    assert_eq!(indices(&turn.cleared), [39, 40, 41]);
    assert_eq!(indices(&turn.claimed), [38, 39, 40, 41, 42, 43, 44]);
    assert_eq!((position.pieces()[37], position.pieces()[44]), (2, 1));
}

#[test]
fn a_run_of_five_is_all_removed_for_no_bonus() {
    let turn = with_pieces(&[0, 1, 3, 4], &[]).play(cell(2)).unwrap();
    assert_eq!((turn.cleared.len(), turn.claimed.len()), (5, 9));
}

#[test]
fn crossing_runs_both_score_and_a_pair_on_a_third_axis_stays() {
    let mut position = with_pieces(&[30, 50, 32, 48, 41], &[]);
    assert_eq!(indices(&position.play(cell(40)).unwrap().cleared), [30, 32, 40, 48, 50]);
    assert_eq!((position.score(Player::One), position.pieces()[41]), (17, 1));
}

#[test]
fn opposing_territory_is_overwritten_and_own_is_not_claimed_again() {
    let mut position = position(&layer(&[0, 1], &[]), &layer(&[2], &[7, 8, 17]), 0);
    assert_eq!(indices(&position.play(cell(2)).unwrap().claimed), [0, 1, 3, 4, 5, 6, 7, 8]);
    assert_eq!((position.score(Player::One), position.score(Player::Two)), (9, 1));
}

#[test]
fn a_refusal_names_its_reason_and_changes_nothing() {
    let before = position(&layer(&[0], &[1]), &layer(&[], &[2]), 0);
    for (index, reason) in
        [(0, IllegalMove::Occupied), (1, IllegalMove::Occupied), (2, IllegalMove::OpposingTerritory)]
    {
        let mut after = before;
        assert_eq!(after.play(cell(index)), Err(reason));
        assert_eq!(after, before);
    }
    assert_eq!(position("", "", TURNS).play(cell(0)), Err(IllegalMove::GameOver));
}

#[test]
fn the_last_turn_resolves_before_the_count() {
    let last_turn = position(&layer(&[], &[0, 1]), &layer(&[80], &[79]), TURNS - 1);
    assert_eq!(last_turn.outcome(), None);
    for (index, outcome) in [(2, Outcome::Won(Player::Two)), (40, Outcome::Draw)] {
        let mut position = last_turn;
        position.play(cell(index)).unwrap();
        assert_eq!(position.outcome(), Some(outcome));
    }
}

#[test]
fn a_player_with_no_legal_cell_passes_and_the_pass_is_a_turn() {
    let mut position = position("", &"1".repeat(81), 0);
    assert_eq!(position.play(cell(0)).unwrap().passes, 1);
    assert_eq!((position.to_move(), position.move_number()), (Player::One, 2));
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        assert!(position.preview(bot::choose(&position, level, 1).unwrap()).is_ok());
    }
}

#[test]
fn the_game_ends_when_neither_player_can_move() {
    let mut position = position(&format!("0{}", "2".repeat(80)), "", 10);
    assert_eq!(position.play(cell(0)).unwrap().passes, 39);
    assert_eq!(position.outcome(), Some(Outcome::Draw));
}

#[test]
fn the_hard_bot_blocks_a_line_that_would_lose_the_game() {
    let position = position(&layer(&[], &[0, 1]), &layer(&[79, 80], &[]), TURNS - 2);
    for seed in 0..10 {
        assert_eq!(bot::choose(&position, Level::Hard, seed), Some(cell(2)));
    }
}

/// The rules again, cell by cell and without bit boards.
fn play_plainly(pieces: &mut [u8; 81], territory: &mut [u8; 81], placed: Cell, mover: u8) {
    pieces[placed.index()] = mover;
    let before = *pieces;
    for (down, across) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
        let reach = |passable: &dyn Fn(u8) -> bool| -> Vec<usize> {
            let ray = |sign: i8| {
                (1..9)
                    .map(move |step| {
                        (
                            placed.row() as i8 + sign * step * down,
                            placed.column() as i8 + sign * step * across,
                        )
                    })
                    .take_while(|(row, column)| (0..9).contains(row) && (0..9).contains(column))
                    .map(|(row, column)| (row * 9 + column) as usize)
                    .take_while(|&index| passable(before[index]))
            };
            ray(1).chain(ray(-1)).chain([placed.index()]).collect()
        };
        let run = reach(&|piece| piece == mover);
        if run.len() >= 3 {
            run.into_iter().for_each(|index| pieces[index] = 0);
            reach(&|piece| piece != 3 - mover).into_iter().for_each(|index| territory[index] = mover);
        }
    }
}

#[test]
fn random_games_agree_with_a_plain_implementation() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..cases(500) {
        let (mut position, mut pieces, mut territory) = (Position::new(), [0; 81], [0; 81]);
        while position.outcome().is_none() {
            let mover = position.to_move().number();
            let legal: Vec<Cell> = position.legal_cells().collect();
            let open: Vec<usize> =
                (0..81).filter(|&index| pieces[index] == 0 && territory[index] != 3 - mover).collect();
            assert_eq!(indices(&legal), open);

            let placed = legal[rng.usize(..legal.len())];
            assert_eq!(position.preview(placed), position.play(placed));
            play_plainly(&mut pieces, &mut territory, placed, mover);
            assert_eq!((position.pieces(), position.territory()), (pieces, territory));
        }
        assert_eq!((position.move_number(), position.legal_cells().count()), (TURNS, 0));
    }
}

#[test]
fn a_position_is_rebuilt_from_its_layers() {
    let mut position = Position::new();
    while let Some(cell) = crate::bot::choose(&position, crate::bot::Level::Easy, 1) {
        position.play(cell).unwrap();
        let rebuilt =
            Position::from_layers(&position.pieces(), &position.territory(), position.move_number());
        assert_eq!(rebuilt, Some(position));
    }
    assert_eq!(Position::from_layers(&[0; 81], &[3; 81], 0), None);
    assert_eq!(Position::from_layers(&[0; 81], &[0; 81], 51), None);
    assert_eq!(Position::from_layers(&[0; 81], &[2; 81], 0), None);
}
