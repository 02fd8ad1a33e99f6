use kit::format;
use kit::listing::RoomParts;
use protocol::Lobby;

/// A room's settings in one line. The game's own join it once its chunk is here.
pub fn summary(lobby: &Lobby, parts: Option<&RoomParts>) -> String {
    let mut facts = vec![format::mode(lobby.mode).to_owned()];
    if let Some(parts) = parts {
        facts.extend((parts.settings_facts)(lobby));
    }
    format::facts(facts.into_iter().map(Some))
}
