//! An open table: an ordinary room whose two seats anyone may play from.

use protocol::{
    ApiError, BoardState, ErrorCode, GameData, GameTypes, MoveRequest, Outcome, SettingsRequest, User,
    UserId, UserKind,
};
use room::{
    Channel, MatchSeeds, Room, RoomConfig, RoomIdentity, Settings,
    input::within,
    time::{Millis, from_seconds, iso8601},
};
use territory::{Cell, Position};

use super::duel::rows;
use crate::{
    duel::TerritoryView,
    game::Territory,
    moves::{TerritoryMove, TerritoryMoveInput},
    table::{Table, TableCell, TableMove, TableState},
};

/// The ids of the two users who stand in for whoever moves. The first opens the room, and so hosts it.
const HOST_SIDE: &str = "side-a";
const OTHER_SIDE: &str = "side-b";

pub fn check_name(name: &str) -> Result<(), ApiError> {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
    if (1..=20).contains(&name.len()) && name.bytes().all(allowed) {
        return Ok(());
    }
    Err(ApiError::invalid("roomId", "must be 1 to 20 letters, digits, underscores or hyphens"))
}

pub fn open(name: &str, seeds: MatchSeeds, config: RoomConfig, now: Millis) -> Result<Room, ApiError> {
    let side = |id: &str| User {
        id: id.into(),
        username: id.into(),
        display_name: id.into(),
        kind: UserKind::Guest,
    };
    let request = SettingsRequest { game: Some(Territory::ID), ..SettingsRequest::default() };
    let settings = Settings::new(&request, None, config)?;
    let identity = RoomIdentity::unlisted(name.to_owned()).without_results();
    let mut room = Room::open(identity, side(HOST_SIDE), settings, config, now)?;
    room.join(side(OTHER_SIDE), now)?;
    room.start(&HOST_SIDE.into(), seeds, &[], now)?;
    Ok(room)
}

fn board_state(room: &Room, now: Millis) -> Result<BoardState, ApiError> {
    room.board_state(&HOST_SIDE.into(), &Channel::Lobby, now)
}

pub fn view(room: &Room, now: Millis) -> Result<Table, ApiError> {
    let state = board_state(room, now)?;
    let game: TerritoryView =
        state.view.read().map_err(|_| ApiError::new(ErrorCode::NotFound, "That room is not a table."))?;
    let winner = state.result.map(|end| {
        let winning_place = end.places.iter().find(|place| place.result == Outcome::Win);
        winning_place.map_or(0, |place| place.seat.number())
    });
    let last_move_pos = game.last_move.map(|turn| TableMove {
        row: turn.cell / 9,
        col: turn.cell % 9,
        move_number: game.move_number,
    });
    let last_moved_at = room.latest_moves().last().map(|(at, _)| at);
    Ok(Table {
        room_id: room.id().to_owned(),
        board: game.board,
        territory: game.territory,
        current_player: game.current_player,
        winner,
        last_move_pos,
        updated_at: iso8601(last_moved_at.unwrap_or(from_seconds(state.started_at))),
    })
}

/// Plays the claimed move for the side to move, if it is legal and leads to the claimed layers. Returns whether
/// the claim only repeated the table's state.
pub fn update(room: &mut Room, claim: &TableState, now: Millis) -> Result<bool, ApiError> {
    let table = view(room, now)?;
    let stored_cell = table.last_move_pos.map(|TableMove { row, col, .. }| TableCell { row, col });
    if claim.board == table.board && claim.territory == table.territory && claim.last_move_pos == stored_cell
    {
        return Ok(true);
    }
    let play = claimed_move(claim)?;
    let expected = position_after(room, play.cell)?;
    if claim.board != rows(expected.pieces()) || claim.territory != rows(expected.territory()) {
        let detail = "That move does not lead to the submitted board and territory. Fetch the table again.";
        return Err(ApiError::new(ErrorCode::StateMismatch, detail));
    }

    let mover = board_state(room, now)?.players.swap_remove(table.current_player.index());
    let request = MoveRequest { play: GameData::of(&play), move_id: None, match_id: None };
    Ok(room.play(&mover.user_id, &Channel::Lobby, request, now)?.repeated)
}

fn claimed_move(claim: &TableState) -> Result<TerritoryMove, ApiError> {
    let Some(TableCell { row, col }) = claim.last_move_pos else {
        return Err(ApiError::new(ErrorCode::StateMismatch, "A changed state needs its lastMovePos."));
    };
    let row = within("state.lastMovePos.row", row, 0..=8)?;
    let column = within("state.lastMovePos.col", col, 0..=8)?;
    TerritoryMove::try_from(TerritoryMoveInput { cell: Some(row * 9 + column) })
}

fn position_after(room: &Room, next: Cell) -> Result<Position, ApiError> {
    let played = room.latest_moves().filter_map(|(_, play)| play.read::<TerritoryMove>().ok());
    let mut position = Position::new();
    for cell in played.map(|play| play.cell).chain([next]) {
        position.play(cell).map_err(|cause| ApiError::from_cause(ErrorCode::IllegalMove, cause))?;
    }
    Ok(position)
}

pub fn reset(room: &mut Room, seeds: MatchSeeds, now: Millis) -> Result<(), ApiError> {
    if view(room, now)?.winner.is_none() {
        let detail = "A table can be reset only once its game is over.";
        return Err(ApiError::new(ErrorCode::GameNotOver, detail));
    }
    // A request from the room's creator makes it the host again.
    let host_id = UserId::from(HOST_SIDE);
    room.note_request(&host_id, now)?;
    room.start(&host_id, seeds, &[], now)
}
