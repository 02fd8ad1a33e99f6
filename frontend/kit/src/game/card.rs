use protocol::{GameData, GameId};
use yew::Html;

/// What any page can say about a game without loading it.
#[derive(Clone)]
pub struct Card {
    pub id: GameId,
    /// The short name, for tabs and lists.
    pub name: &'static str,
    /// The name over a room or a match.
    pub title: &'static str,
    /// How many can play.
    pub players: &'static str,
    /// The game in a sentence or two.
    pub pitch: &'static str,
    /// Why a match that was played to its end is over.
    pub completed: &'static str,
    /// A player's score with its unit.
    pub score: fn(u32) -> String,
    /// What a player's history says of a match, given the entry's `details`.
    pub history_fact: fn(&GameData) -> Option<String>,
    /// For the home page: see [`sketch`](crate::widgets::sketch).
    pub picture: fn() -> Html,
    pub links: Vec<PageLink>,
    pub offers: Offers,
}

/// What a game may have besides rooms and replays.
#[derive(Clone, Copy, Default)]
pub struct Offers {
    /// As its `Game::RACE` on the server.
    pub is_race: bool,
    /// What its daily asks for, if it has one.
    pub daily: Option<&'static str>,
    /// Whether its listing has a `review`.
    pub has_review: bool,
    /// The address of a page of its own for a solo match that has nobody to beat.
    pub practice_page: Option<fn(&str) -> String>,
}

impl Card {
    /// The class that tints an element in the game's colour.
    pub fn class(&self) -> String {
        format!("game-{}", self.id)
    }
}

impl PartialEq for Card {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// A link to one of the game's own pages.
#[derive(Clone, Copy)]
pub struct PageLink {
    pub place: LinkPlace,
    pub path: &'static str,
    pub label: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LinkPlace {
    /// Under the game's card on the home page.
    Card,
    Footer,
    /// Among the pages that need no server, which are offered when there is none.
    Offline,
    /// Offered with those, though it uses the server when there is one.
    Fallback,
}
