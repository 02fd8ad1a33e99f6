//! The app's list of games. The server has its own, in `worker/src/game_list.rs`.

use kit::game::{Card, LinkPlace, PageLink};
use kit::listing::{Game, Section};
use kit::routes;
use protocol::GameId;

/// In the order in which pages offer them.
static GAMES: &[&Game] = &[
    &sudoku_ui::GAME,
    &territory_ui::GAME,
    &match3_ui::GAME,
    #[cfg(feature = "test-game")]
    &nim_ui::GAME,
];

/// `None` for a game that the site has gained since this tab was loaded.
pub fn find(id: &GameId) -> Option<&'static Game> {
    GAMES.iter().copied().find(|game| (game.card)().id == *id)
}

pub fn card(id: &GameId) -> Option<Card> {
    find(id).map(|game| (game.card)())
}

/// The card of the game that was asked for, or else of the first.
pub fn card_or_first(id: Option<&GameId>) -> Card {
    id.and_then(card).unwrap_or_else(GAMES[0].card)
}

pub fn games() -> impl Iterator<Item = &'static Game> {
    GAMES.iter().copied()
}

pub fn cards() -> impl Iterator<Item = Card> {
    GAMES.iter().map(|game| (game.card)())
}

pub fn links(place: LinkPlace) -> impl Iterator<Item = PageLink> {
    cards().flat_map(|card| card.links).filter(move |link| link.place == place)
}

/// Of the games' sections, the one with the longest path that covers `path`.
pub fn section_at(path: &str) -> Option<&'static Section> {
    let sections = GAMES.iter().flat_map(|game| game.sections);
    let prefixes = sections.flat_map(|section| section.paths.iter().map(move |prefix| (prefix, section)));
    let covering = prefixes.filter(|(prefix, _)| routes::is_under(path, prefix));
    covering.max_by_key(|(prefix, _)| prefix.len()).map(|(_, section)| section)
}

#[cfg(test)]
mod tests {
    use kit::routes::Route;
    use yew_router::Routable;

    use super::*;

    #[test]
    fn every_path_of_a_game_leads_to_its_own_section() {
        for section in GAMES.iter().flat_map(|game| game.sections) {
            for path in section.paths {
                assert!(Route::recognize(path).is_none(), "{path} is a page of the app");
                for address in [path.to_string(), format!("{path}/below")] {
                    let found = section_at(&address).map(|found| found.paths);
                    assert_eq!(found, Some(section.paths), "{address}");
                }
            }
        }
    }
}
