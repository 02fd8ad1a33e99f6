use catalogue::t;
use kit::widgets::choice;
use protocol::GameId;
use yew::prelude::*;

use crate::game_list;

pub fn game_choice(current: &GameId, pick: Callback<GameId>) -> Html {
    choice(t!("game.label"), game_list::cards().map(|card| (card.id, card.name)), current, pick)
}
