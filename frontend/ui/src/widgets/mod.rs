//! Small pieces of pages. Those with no state are plain functions, which cost less Wasm than components.

mod controls;
mod dialog;
mod icon;
mod player;
mod status;

pub use controls::{CopyButton, Field, choice, select};
pub use dialog::{Confirm, Dialog};
pub use icon::{Icon, icon};
pub use player::{avatar, player_link, player_name, rating_change, seat_class};
pub use status::{NotFound, dead_end, error_notice, failure, loading};
