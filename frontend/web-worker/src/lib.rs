//! Runs a game's slow work in a Web Worker, so that the page never waits for it.
//!
//! The library of `games/NAME/web-worker` defines each [`Job`], and its `main` calls [`serve`]. A page starts that
//! program with [`Worker::spawn`].
//!
//! `gloo-worker` (0.6) does not fit here. It never listens for a worker's `error` event, so a page would wait for
//! ever on a worker that failed to load. And it ends a worker by sending it a message, which a busy one does not read.

mod job;
mod message;
mod serve;
mod worker;

pub use job::Job;
pub use serve::{Served, serve};
pub use worker::{Broken, Worker};
