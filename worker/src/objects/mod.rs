//! The Durable Objects, and the functions that call them. Rooms, the queue and people's objects call one
//! another, so their handles are modules of their own.

pub mod counter;
pub mod hasher;
pub mod key;
mod known_rooms;
pub mod ledger;
mod person;
pub mod person_handle;
pub mod puzzle;
mod queue;
pub mod queue_handle;
mod queue_store;
mod rivalry;
mod room;
pub mod room_handle;
mod sql;
mod transport;
