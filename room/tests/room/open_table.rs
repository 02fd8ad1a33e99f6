use protocol::{ErrorCode::*, TableCell, TableState};
use room::{Limits, open_table, time::HOUR};
use territory::{Cell, Position};

use crate::hall::{Hall, OPENED_AT, draw, refusal};

fn table() -> Hall {
    Hall::around(open_table::open("corner", draw(0), Limits::default(), OPENED_AT).unwrap())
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
    let mut hall = table();
    for game in 1..=3 {
        let mut position = Position::new();
        while position.outcome().is_none() {
            assert_eq!(refusal(open_table::reset(&mut hall.room, draw(game), hall.now)), GameNotOver);
            let cell = position.legal_cells().next().unwrap();
            open_table::update(&mut hall.room, &claim(&mut position, cell), hall.now).unwrap();
        }
        let winner = match position.outcome().unwrap() {
            territory::Outcome::Won(player) => player.number(),
            territory::Outcome::Draw => 0,
        };
        hall.wait(HOUR);
        hall.evict();
        assert_eq!(open_table::view(&hall.room, hall.now).unwrap().winner, Some(winner));
        assert!(!hall.room.has_undelivered());
        open_table::reset(&mut hall.room, draw(game), hall.now).unwrap();
    }
}

#[test]
fn forgeries_change_nothing_and_a_repeat_is_accepted() {
    let (mut hall, mut position) = (table(), Position::new());
    let first = claim(&mut position, Cell::new(40).unwrap());
    open_table::update(&mut hall.room, &first, hall.now).unwrap();
    hall.save();

    let honest = claim(&mut position, Cell::new(0).unwrap());
    let (mut extra_piece, mut invented_land) = (honest.clone(), honest.clone());
    extra_piece.board[8][8] = 2;
    invented_land.territory[8][8] = 2;
    let stale = claim(&mut Position::new(), Cell::new(0).unwrap());
    for forgery in [extra_piece, invented_land, stale, TableState { last_move_pos: None, ..honest }] {
        assert_eq!(refusal(open_table::update(&mut hall.room, &forgery, hall.now)), StateMismatch);
    }
    open_table::update(&mut hall.room, &first, hall.now).unwrap();
    assert_eq!(hall.save(), 0);
}
