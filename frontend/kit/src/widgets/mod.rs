//! Small pieces of pages. Those with no state are plain functions, which cost less Wasm than components.

mod controls;
mod dialog;
mod icon;
mod illustration;
mod player;
mod ranking;
mod sharing;

pub use controls::{Field, checkbox, choice, mode_choice, select};
pub use dialog::{Confirm, Dialog};
pub use icon::{Icon, icon};
pub use illustration::{rules, sketch, sketch_tile};
pub use player::{
    avatar, bare_name, marked_name, player_link, player_name, rating_change, seat_class, seated_name,
};
pub use ranking::{Ranked, ranking};
pub use sharing::{CopyButton, share_button, share_or_copy};

pub use crate::status::{NotFound, account_needed, dead_end, error_notice, failure, loading};
