//! Open Territory tables, each a room named after the table.

use protocol::{ApiError, ErrorCode};
use territory_online::{TableRequest, TableUpdate, server::open_table};

use crate::{
    http::Call,
    limits::Rule,
    objects::room_handle::{RoomCall, RoomHandle, TableAction},
    platform::now,
    reply::Reply,
    routes::matches,
};

pub async fn show(call: &Call) -> Reply {
    let name = call.query("roomId").ok_or_else(|| ApiError::invalid("roomId", "is required"))?;
    act(call, &name, TableAction::Look).await
}

pub async fn open(call: &Call) -> Reply {
    let TableRequest { room_id: name } = call.json()?;
    match act(call, &name, TableAction::Look).await {
        Err(failure) if failure.is(ErrorCode::NotFound) => {}
        existing => return existing,
    }
    call.limiter().spend(Rule::ROOMS, &call.address()).await?;
    call.db()?.add_unlisted_room(&room_id(&name), now()).await?;
    act(call, &name, TableAction::Open { name: name.clone(), network: call.address() }).await
}

pub async fn update(call: &Call) -> Reply {
    let TableUpdate { room_id: name, state } = call.json()?;
    act(call, &name, TableAction::Update(Box::new(state))).await
}

pub async fn reset(call: &Call) -> Reply {
    let TableRequest { room_id: name } = call.json()?;
    act(call, &name, TableAction::Reset { network: call.address() }).await
}

/// No match id leads here, since a random room's id has no colon.
fn room_id(name: &str) -> String {
    format!("table:{name}")
}

async fn act(call: &Call, name: &str, action: TableAction) -> Reply {
    open_table::check_name(name)?;
    let room = match action {
        // A move never waits for D1.
        TableAction::Update(_) => RoomHandle::new(&call.env, &room_id(name)),
        _ => RoomHandle::unconfirmed(&call.env, &room_id(name)),
    };
    matches::relay(call, room, &RoomCall::Table(action)).await
}
