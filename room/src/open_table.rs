//! An open Territory table: an ordinary room whose two seats anyone may play from.

use protocol::{
    ApiError, ErrorCode, Game, GameView, Move, MoveRequest, SettingsRequest, Table, TableCell, TableMove,
    TableState, User, UserKind,
};
use territory::{Cell, Position};

use crate::{
    Channel, Draw, Limits, Opening, Room, Settings,
    games::territory::rows,
    settings::within,
    time::{Millis, from_seconds, iso8601},
};

const SIDES: [&str; 2] = ["side-a", "side-b"];

pub fn check_name(name: &str) -> Result<(), ApiError> {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
    if (1..=20).contains(&name.len()) && name.bytes().all(allowed) {
        return Ok(());
    }
    Err(ApiError::invalid("roomId", "must be 1 to 20 letters, digits, underscores or hyphens"))
}

pub fn open(name: &str, draw: Draw, limits: Limits, now: Millis) -> Result<Room, ApiError> {
    let [first, second] = SIDES.map(|id| User {
        id: id.into(),
        username: id.into(),
        display_name: id.into(),
        kind: UserKind::Guest,
    });
    let request = SettingsRequest { game: Some(Game::Territory), ..SettingsRequest::default() };
    let settings = Settings::new(&request, None, &limits)?;
    let mut room = Room::open(Opening::unlisted(name.to_owned(), false), first, settings, limits, now)?;
    room.join(second, now)?;
    room.start(SIDES[0], draw, &[], now)?;
    Ok(room)
}

pub fn view(room: &Room, now: Millis) -> Result<Table, ApiError> {
    let state = room.board_state("", &Channel::Lobby, now)?;
    let GameView::Territory(game) = state.view else {
        return Err(ApiError::new(ErrorCode::NotFound, "That room is not a table."));
    };
    let seat_of = |winner: &String| {
        state.players.iter().find(|player| player.user_id == *winner).map(|player| player.seat)
    };
    Ok(Table {
        room_id: room.id().to_owned(),
        board: game.board,
        territory: game.territory,
        current_player: game.current_player,
        winner: state.result.as_ref().map(|end| end.winner_id.as_ref().and_then(seat_of).unwrap_or(0)),
        last_move_pos: game.last_move.map(|turn| TableMove {
            row: turn.cell / 9,
            col: turn.cell % 9,
            move_number: game.move_number,
        }),
        updated_at: iso8601(room.latest_moves().last().map_or(from_seconds(state.started_at), |(at, _)| at)),
    })
}

/// Plays the claimed move for the side to move, if it is legal and leads to the claimed layers. Returns whether
/// the claim only repeated the table's state.
pub fn update(room: &mut Room, claim: &TableState, now: Millis) -> Result<bool, ApiError> {
    let table = view(room, now)?;
    let stored_cell = table.last_move_pos.map(|TableMove { row, col, .. }| TableCell { row, col });
    if (claim.board, claim.territory, claim.last_move_pos) == (table.board, table.territory, stored_cell) {
        return Ok(true);
    }
    let mismatch = |detail| ApiError::new(ErrorCode::StateMismatch, detail);
    let TableCell { row, col } =
        claim.last_move_pos.ok_or_else(|| mismatch("A changed state needs its lastMovePos."))?;
    let cell =
        within("state.lastMovePos.row", row, 0..=8)? * 9 + within("state.lastMovePos.col", col, 0..=8)?;

    let mut expected = Position::new();
    for cell in room.latest_moves().filter_map(|(_, play)| play.cell).chain([cell]).filter_map(Cell::new) {
        expected.play(cell).map_err(|cause| ApiError::from_cause(ErrorCode::IllegalMove, cause))?;
    }
    if (claim.board, claim.territory) != (rows(expected.pieces()), rows(expected.territory())) {
        return Err(mismatch(
            "That move does not lead to the submitted board and territory. Fetch the table again.",
        ));
    }

    let mover = room.lobby_view(None).players.swap_remove(usize::from(table.current_player) - 1).user_id;
    let request =
        MoveRequest { play: Move { cell: Some(cell), ..Move::default() }, move_id: None, match_id: None };
    room.play(&mover, &Channel::Lobby, request, now).map(|answer| answer.repeated)
}

pub fn reset(room: &mut Room, draw: Draw, now: Millis) -> Result<(), ApiError> {
    if view(room, now)?.winner.is_none() {
        return Err(ApiError::new(
            ErrorCode::GameNotOver,
            "A table can be reset only once its game is over.",
        ));
    }
    // The first side opened the room, so turning up makes it the host again.
    room.attend(SIDES[0], now)?;
    room.start(SIDES[0], draw, &[], now)
}
