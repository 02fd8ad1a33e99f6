//! Matches that have no lobby: starting one, playing it, and the invitation to race a ghost.

mod ghost_race;
mod page;
mod races;

pub use self::ghost_race::GhostRacePage;
pub use self::page::{PAGE, get_ready, go_to, play_now, start};
pub use self::races::ghost_races;
