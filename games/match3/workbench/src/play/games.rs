//! The latest game of each level, kept on this device.

use kit::storage::Slot;
use match3::builtin_levels;
use serde::{Deserialize, Serialize};

use super::attempt::History;

/// There is no end to levels from links, and each game holds its level's text.
const MOST_SHARED_LEVELS: usize = 20;

#[derive(Serialize, Deserialize)]
struct KeptGame {
    level: String,
    history: History,
}

/// Most recently played first. A finished game stays, so that another tab can show how it ended.
#[derive(Default, Serialize, Deserialize)]
pub struct KeptGames(Vec<KeptGame>);

impl KeptGames {
    pub fn slot() -> Slot {
        Slot::device("match3-games", 1)
    }

    pub fn load() -> Self {
        Self::slot().load().unwrap_or_default()
    }

    pub fn keep(level_text: &str, history: &History) {
        let game = KeptGame { level: level_text.to_owned(), history: history.clone() };
        Self::slot().update(|games: &mut Self| games.put(game));
    }

    /// Takes over the one game that release 0.1.0 kept for a tab.
    pub fn import_tab_game() {
        let tab_slot = Slot::tab("match3-game", 1);
        if let Some(game) = tab_slot.load()
            && Self::slot().update(|games: &mut Self| games.put_if_longer(game))
        {
            tab_slot.clear();
        }
    }

    pub fn find(&self, level_text: &str) -> Option<&History> {
        self.0.iter().find(|game| game.level == level_text).map(|game| &game.history)
    }

    fn put_if_longer(&mut self, game: KeptGame) {
        if self.find(&game.level).is_none_or(|kept| kept.moves.len() < game.history.moves.len()) {
            self.put(game);
        }
    }

    fn put(&mut self, game: KeptGame) {
        self.0.retain(|kept| kept.level != game.level);
        self.0.insert(0, game);
        let mut shared_levels = 0;
        self.0.retain(|kept| {
            let is_builtin = builtin_levels().iter().any(|builtin| builtin.text == kept.level);
            shared_levels += usize::from(!is_builtin);
            is_builtin || shared_levels <= MOST_SHARED_LEVELS
        });
    }
}

#[cfg(test)]
mod tests {
    use match3::Move;

    use super::*;

    fn game(level: &str, moves: usize) -> KeptGame {
        let moves = vec![Move::swap([0, 0], [1, 0]); moves];
        KeptGame { level: level.to_owned(), history: History { moves, ..History::default() } }
    }

    fn moves_made(games: &KeptGames, level: &str) -> Option<usize> {
        games.find(level).map(|history| history.moves.len())
    }

    #[test]
    fn each_level_keeps_its_latest_game() {
        let mut games = KeptGames::default();
        for played in [game("A", 5), game("B", 1), game("A", 2)] {
            games.put(played);
        }
        assert_eq!(["A", "B", "C"].map(|level| moves_made(&games, level)), [Some(2), Some(1), None]);
    }

    #[test]
    fn the_oldest_shared_level_makes_way_and_a_built_in_one_never_does() {
        let builtin = builtin_levels()[0].text;
        let mut games = KeptGames::default();
        games.put(game(builtin, 1));
        for number in 0..=MOST_SHARED_LEVELS {
            games.put(game(&number.to_string(), 1));
        }
        assert_eq!([builtin, "0", "1"].map(|level| moves_made(&games, level)), [Some(1), None, Some(1)]);
    }

    #[test]
    fn a_tabs_game_does_not_replace_one_that_has_come_further() {
        let mut games = KeptGames::default();
        for imported in [game("A", 1), game("A", 3), game("A", 0)] {
            games.put_if_longer(imported);
        }
        assert_eq!(moves_made(&games, "A"), Some(3));
    }
}
