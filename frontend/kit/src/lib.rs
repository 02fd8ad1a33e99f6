//! What any page or board uses. A game starts from [`game::GameUi`] and [`game!`].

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
pub mod listing;
pub mod live;
pub mod loader;
pub mod page;
pub mod play;
pub mod room;
pub mod routes;
pub mod session;
pub mod share;
pub mod site;
pub mod sound;
mod status;
pub mod storage;
pub mod task;
pub mod widgets;
