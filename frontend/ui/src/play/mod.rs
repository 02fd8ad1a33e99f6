//! What surrounds a board in any game, in a room or alone.

mod bar;
mod clocks;
mod frame;
mod picture;
mod racers;
mod result;

pub use bar::link_status;
pub use frame::match_frame;
pub use picture::PictureButton;
pub use racers::{Racer, racers, use_rival_news};
pub use result::Summary;
use yew::Properties;

use crate::live::LiveMatch;

/// The properties of a game's board, and of the pieces around it.
#[derive(PartialEq, Properties)]
pub struct MatchProps {
    pub live: LiveMatch,
}
