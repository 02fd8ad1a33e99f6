//! The app's list of games. The server has its own, in `worker/src/game_list.rs`.

use kit::game::{Card, LinkPlace, PageLink};
use kit::listing::Game;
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
    id.and_then(card).unwrap_or_else(first().card)
}

pub fn first() -> &'static Game {
    GAMES[0]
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
