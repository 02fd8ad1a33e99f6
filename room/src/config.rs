use crate::{game_list::GameList, limits::Limits};

/// What all the rooms of a site have in common.
#[derive(Clone, Copy)]
pub struct RoomConfig {
    pub games: GameList,
    pub limits: Limits,
}
