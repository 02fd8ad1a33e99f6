use catalogue::t;
use kit::game::Card;
use kit::widgets::choice;
use protocol::GameId;
use yew::prelude::*;

use crate::game_list;

pub fn game_choice(current: &GameId, pick: Callback<GameId>) -> Html {
    choice(t!("game.label"), game_list::cards().map(|card| (card.id, card.name)), current, pick)
}

/// Links to the page at `path` for each game.
pub fn game_tabs(path: &str, current: &Card) -> Html {
    let tabs = game_list::cards().map(|tab| {
        let is_current = (tab == *current).then_some("page");
        html! { <a key={tab.id.as_str()} href={format!("{path}?game={}", tab.id)} aria-current={is_current}>{ tab.name }</a> }
    });
    html! { <nav class="segmented" aria-label={t!("game.label")}>{ for tabs }</nav> }
}
