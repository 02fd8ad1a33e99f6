//! What pages are made interactive with.

mod action;
mod fetch;
mod input;

pub use action::{Action, Form, use_action};
pub use fetch::{Fetch, use_fetch, use_load};
pub use input::{setter, shortcut_letter, use_flag, use_keys, use_tap_guard};
