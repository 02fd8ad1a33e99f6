use room::{GameList, Listing};

pub const GAMES: GameList = GameList::new(include!("game_list.rs"));
