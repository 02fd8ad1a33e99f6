use catalogue::t;
use kit::game::{Card, LinkPlace};
use kit::hooks::use_action;
use kit::room;
use protocol::SettingsRequest;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GameCardProps {
    pub card: Card,
}

/// A game's doorway on the home page: a new room, or one of its own pages.
#[component]
pub fn GameCard(GameCardProps { card }: &GameCardProps) -> Html {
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
                <button class="button primary large" onclick={create}>
                    { if action.is_busy() { t!("home.opening") } else { t!("home.create_room") } }
                </button>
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
