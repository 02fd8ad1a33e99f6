//! What surrounds a board in any game, in a room or alone.

mod bar;
mod clocks;
mod frame;
mod picture;
mod racers;
mod result;
mod summary;

pub use bar::link_status;
pub use frame::match_frame;
pub use picture::PictureButton;
pub use racers::{Racer, racers, use_rival_news};
pub use summary::Summary;
