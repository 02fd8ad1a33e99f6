use room::{GameList, Listing, RoomConfig};
use territory_online::server::TerritoryDuel;
use test_room::config;

pub const CONFIG: RoomConfig = config(GameList::new(&[Listing::of::<TerritoryDuel>()]));
