//! What surrounds a board in any game, in a room or alone.

mod bar;
mod clocks;
mod follow;
mod frame;
mod lesson;
mod picture;
mod racers;
mod result;
mod summary;

pub use bar::link_status;
pub use frame::match_frame;
pub use lesson::{Lesson, teach_in, use_lesson};
pub use picture::PictureButton;
pub use racers::{Racer, racers, use_race};
pub use summary::Summary;
