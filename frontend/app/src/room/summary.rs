use catalogue::t;
use kit::format;
use kit::listing::RoomParts;
use protocol::Lobby;

use crate::game_list;

/// A room's settings in one line. The game's own join it once its chunk is here.
pub fn summary(lobby: &Lobby, parts: Option<&RoomParts>) -> String {
    let mut facts = vec![format::mode(lobby.mode).to_owned()];
    if lobby.games == 2 && game_list::card(&lobby.game).is_some_and(|card| !card.offers.is_race) {
        facts.push(t!("settings.games.pair").to_owned());
    }
    if let Some(parts) = parts {
        facts.extend((parts.settings_facts)(&lobby.settings));
    }
    format::facts(facts.into_iter().map(Some))
}
