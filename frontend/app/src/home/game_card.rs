use catalogue::t;
use kit::game::LinkPlace;
use kit::hooks::use_action;
use kit::listing::Game;
use kit::room;
use protocol::SettingsRequest;
use yew::prelude::*;

use crate::solo::play_now;

#[derive(PartialEq, Properties)]
pub struct GameCardProps {
    pub game: &'static Game,
}

/// A game's doorway on the home page: a game at once, a new room, or one of its own pages.
#[kit::component]
pub fn GameCard(GameCardProps { game }: &GameCardProps) -> Html {
    let (game, card) = (*game, (game.card)());
    let playing = use_action();
    let action = use_action();
    let settings = SettingsRequest { game: Some(card.id.clone()), ..SettingsRequest::default() };
    let create = action.on(move |_| room::open(settings.clone()));
    html! {
        <section class={classes!("doorway", card.class())} aria-label={card.title}>
            <div class="doorway-arch">{ (card.picture)() }</div>
            <div class="doorway-text">
                <p class="eyebrow">{ card.players }</p>
                <h2>{ card.title }</h2>
                <p class="muted">{ card.pitch }</p>
            </div>
            <div class="stack doorway-actions">
                <div class="doorway-buttons">
                    <button class="button primary large" onclick={playing.on(move |_| play_now(game))}>
                        { if playing.is_busy() { t!("home.opening") } else { t!("home.play_now") } }
                    </button>
                    <button class="button" onclick={create}>
                        { if action.is_busy() { t!("home.opening") } else { t!("home.create_room") } }
                    </button>
                </div>
                { playing.notice() }
                { action.notice() }
                <p class="row centred small">
                    for link in card.links.iter().filter(|link| link.place == LinkPlace::Card) {
                        <a key={link.path} href={link.path}>{ link.label }</a>
                    }
                </p>
            </div>
        </section>
    }
}
