use room::{GameList, Listing, RoomConfig};
use test_room::config;

pub const CONFIG: RoomConfig = config(GameList::new(include!("../../src/game_list.rs")));
