use catalogue::t;
use kit::hooks::use_fetch;
use kit::solo;
use protocol::{Occasion, UnfinishedMatch};
use yew::prelude::*;

use crate::game_list;

/// The solo matches that the user can go on with. Those in a lobby are among their rooms.
#[component]
pub fn Unfinished() -> Html {
    let matches = use_fetch::<Vec<UnfinishedMatch>>("/api/me/matches".into());
    let solo = matches.value().into_iter().flatten().filter(|unfinished| unfinished.code.is_none());
    let items: Vec<Html> = solo.filter_map(item).collect();
    html! {
        if !items.is_empty() {
            <section class="stack tight" aria-label={t!("home.unfinished")}>
                <h2 class="eyebrow">{ t!("home.unfinished") }</h2>
                <ul class="my-rooms">{ for items }</ul>
            </section>
        }
    }
}

fn item(UnfinishedMatch { match_id, game, occasion, .. }: &UnfinishedMatch) -> Option<Html> {
    let card = game_list::card(game)?;
    let kind = match occasion {
        None => t!("occasion.practice"),
        Some(Occasion::Daily { .. }) => t!("occasion.daily"),
        Some(Occasion::Ghosts { .. }) => t!("occasion.ghosts"),
        Some(Occasion::Continued { .. }) => t!("occasion.continued"),
        Some(Occasion::Bot) => t!("occasion.bot"),
        Some(Occasion::Tournament { .. }) => t!("occasion.tournament"),
    };
    Some(html! {
        <li key={match_id.as_str()}>
            <a class={classes!("card", card.class())} href={solo::page(&card, match_id, occasion.as_ref())}>
                <b>{ card.name }</b>{ " " }
                <span class="small muted">{ kind }</span>
            </a>
        </li>
    })
}
