//! What any page or board uses. A game starts from [`game::GameUi`] and [`game!`].

// The macros of `catalogue` call this crate by its name, from inside it too.
extern crate self as kit;

pub mod api;
pub mod chart;
pub mod chunk;
mod connection;
mod credentials;
pub mod failure;
pub mod files;
pub mod format;
pub mod game;
pub mod hooks;
mod http;
pub mod language;
pub mod listing;
pub mod live;
pub mod loader;
pub mod page;
pub mod play;
pub mod review;
pub mod room;
pub mod routes;
pub mod session;
pub mod share;
pub mod site;
pub mod solo;
pub mod sound;
mod status;
pub mod storage;
pub mod task;
pub mod widgets;

pub use catalogue::component;
