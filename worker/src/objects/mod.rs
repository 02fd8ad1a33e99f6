//! The Durable Objects, and the functions that call them. A room and the queue call each other, so their
//! handles are modules of their own.

pub mod counter;
pub mod hasher;
pub mod puzzle;
mod queue;
pub mod queue_handle;
mod room;
pub mod room_handle;
mod transport;
