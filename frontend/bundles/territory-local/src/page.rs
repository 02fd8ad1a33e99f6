use ui::storage::Slot;
use yew::prelude::*;

use crate::game::LocalGame;
use crate::play::Play;
use crate::setup::Setup;

fn slot() -> Slot {
    Slot::device("territory-game", 1)
}

/// The stored game if there is one, and otherwise the choice of a new one.
#[component]
pub fn LocalPage() -> Html {
    let game = use_state(|| slot().load().filter(LocalGame::is_legal));
    let choosing = use_state(|| false);
    let onchange = use_callback((game.setter(), choosing.setter()), |next: LocalGame, (game, choosing)| {
        slot().save(&next);
        game.set(Some(next));
        choosing.set(false);
    });
    match (*game).clone() {
        Some(game) if !*choosing => {
            html! { <Play {game} {onchange} onleave={move |()| choosing.set(true)} /> }
        }
        previous => html! { <Setup {previous} onstart={onchange} /> },
    }
}
