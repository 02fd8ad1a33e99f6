use protocol::ErrorCode::*;
use room::time::HOUR;
use territory::{Cell, Position};
use territory_online::{TableCell, TableState, server::open_table};
use test_room::{OPENED_AT, TestRoom, refusal, seeds};

use crate::site::CONFIG;

fn table() -> TestRoom {
    TestRoom::around(CONFIG, open_table::open("corner", seeds(0), CONFIG, OPENED_AT).unwrap())
}

/// Plays on the client's own copy, and returns what the client would send.
fn claim(position: &mut Position, cell: Cell) -> TableState {
    position.play(cell).unwrap();
    let rows =
        |cells: [u8; 81]| std::array::from_fn(|row| std::array::from_fn(|column| cells[row * 9 + column]));
    let last_move_pos = Some(TableCell { row: cell.row(), col: cell.column() });
    TableState { board: rows(position.pieces()), territory: rows(position.territory()), last_move_pos }
}

#[test]
fn games_are_played_reset_and_never_recorded() {
    let mut test = table();
    for game in 1..=3 {
        let mut position = Position::new();
        while position.outcome().is_none() {
            assert_eq!(refusal(open_table::reset(&mut test.room, seeds(game), test.now)), GameNotOver);
            let cell = position.legal_cells().next().unwrap();
            open_table::update(&mut test.room, &claim(&mut position, cell), test.now).unwrap();
        }
        let winner = match position.outcome().unwrap() {
            territory::Outcome::Won(player) => player.number(),
            territory::Outcome::Draw => 0,
        };
        test.wait(HOUR);
        test.evict();
        assert_eq!(open_table::view(&test.room, test.now).unwrap().winner, Some(winner));
        assert!(!test.room.has_undelivered());
        open_table::reset(&mut test.room, seeds(game), test.now).unwrap();
    }
}

#[test]
fn forgeries_change_nothing_and_a_repeat_is_accepted() {
    let (mut test, mut position) = (table(), Position::new());
    let first = claim(&mut position, Cell::new(40).unwrap());
    open_table::update(&mut test.room, &first, test.now).unwrap();
    test.save();

    let honest = claim(&mut position, Cell::new(0).unwrap());
    let (mut extra_piece, mut invented_land) = (honest.clone(), honest.clone());
    extra_piece.board[8][8] = 2;
    invented_land.territory[8][8] = 2;
    let stale = claim(&mut Position::new(), Cell::new(0).unwrap());
    for forgery in [extra_piece, invented_land, stale, TableState { last_move_pos: None, ..honest }] {
        assert_eq!(refusal(open_table::update(&mut test.room, &forgery, test.now)), StateMismatch);
    }
    open_table::update(&mut test.room, &first, test.now).unwrap();
    assert_eq!(test.save(), 0);
}
