//! A room holds only the settings in force. This device remembers those that the host may want back.

use protocol::{GameData, GameId, Lobby};

use crate::storage::Slot;

/// Enough for a few rooms that each try every game.
const MOST_KEPT: usize = 16;

/// Named settings, the oldest first.
type Kept = Vec<(String, GameData)>;

/// Notes the room's settings. `has_own` is whether they hold a puzzle or level of the host's own.
pub fn keep_settings(lobby: &Lobby, has_own: bool) {
    slot().update(|kept: &mut Kept| {
        if has_own {
            put(kept, own_name(lobby), &lobby.settings);
        }
        put(kept, name(lobby, &lobby.game), &lobby.settings);
    });
}

/// The settings that `game` last had in this room.
pub fn last_settings(lobby: &Lobby, game: &GameId) -> Option<GameData> {
    find(&name(lobby, game))
}

/// The last settings of the room's game that held a puzzle or level of the host's own.
pub fn last_own_settings(lobby: &Lobby) -> Option<GameData> {
    find(&own_name(lobby))
}

fn slot() -> Slot {
    Slot::device("room-settings", 1)
}

fn name(lobby: &Lobby, game: &GameId) -> String {
    [&lobby.code, game.as_str()].join(" ")
}

fn own_name(lobby: &Lobby) -> String {
    name(lobby, &lobby.game) + " own"
}

fn find(wanted: &str) -> Option<GameData> {
    let kept: Kept = slot().load()?;
    kept.into_iter().find(|(name, _)| name == wanted).map(|(_, settings)| settings)
}

fn put(kept: &mut Kept, name: String, settings: &GameData) {
    kept.retain(|(other, _)| *other != name);
    kept.push((name, settings.clone()));
    if kept.len() > MOST_KEPT {
        kept.remove(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_settings_that_changed_longest_ago_make_way() {
        let mut kept = Kept::new();
        for number in (0..MOST_KEPT).chain([0, MOST_KEPT]) {
            put(&mut kept, number.to_string(), &GameData::default());
        }
        let has = |wanted: &str| kept.iter().any(|(name, _)| name == wanted);
        assert_eq!((kept.len(), has("0"), has("1")), (MOST_KEPT, true, false));
    }
}
