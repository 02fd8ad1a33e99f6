//! The Durable Objects, and the functions that call them. Rooms, tournaments, the queue and people's objects
//! call one another, so their handles are modules of their own.

mod alarm;
pub mod arranging;
pub mod challenges;
pub mod counter;
mod crowd;
pub mod frames;
pub mod hasher;
pub mod key;
mod known_rooms;
pub mod ledger;
mod listeners;
mod person;
pub mod person_handle;
mod polls;
pub mod puzzle;
mod queue;
pub mod queue_handle;
mod rivalry;
mod room;
pub mod room_handle;
mod sockets;
mod sql;
mod tournament;
pub mod tournament_handle;
mod transport;
