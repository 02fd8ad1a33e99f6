//! The room itself. Commands check what is asked and commit changes; only `state` alters the room.

mod arranged;
mod bulletins;
mod clock;
mod fixture;
mod following;
mod lobby_commands;
mod outbox;
mod people;
mod playing;
mod solo;
mod starting;
mod state;
mod storing;
mod views;

pub use arranged::{Arrangement, Entrant};
pub use bulletins::Bulletin;
pub use following::{Page, StoredRows};
pub use outbox::FinishedMatch;
pub use playing::Answer;
pub use state::Room;
