use catalogue::t;
use futures::FutureExt;
use js_sys::Date;
use kit::format;
use kit::hooks::use_load;
use kit::live::use_news_count;
use kit::{api, routes, solo};
use protocol::{Occasion, UnfinishedMatch};
use yew::prelude::*;

use super::rooms::MyRooms;
use crate::game_list;
use crate::notices::Notices;

/// The slow and solo matches that the user can go on with, their own turns first. A live one is among their rooms.
#[kit::component]
pub fn OwnGames() -> Html {
    let news_count = use_news_count();
    let matches = use_load(news_count.to_string(), |_| {
        api::get("/api/me/matches").json::<Vec<UnfinishedMatch>>().boxed_local()
    });
    let listed: Vec<&UnfinishedMatch> =
        matches.value().into_iter().flatten().filter(|game| game.is_slow || game.code.is_none()).collect();
    let slow_codes: Vec<String> = listed.iter().filter_map(|game| game.code.clone()).collect();
    html! {
        <>
            if !listed.is_empty() {
                <section class="stack tight" aria-label={t!("home.your_games")}>
                    <h2 class="eyebrow">{ t!("home.your_games") }</h2>
                    <ul class="my-rooms">{ for listed.into_iter().filter_map(item) }</ul>
                    if !slow_codes.is_empty() {
                        <Notices offer={t!("notices.offer.turn")} />
                    }
                </section>
            }
            <MyRooms except={matches.result.is_some().then_some(slow_codes)} />
        </>
    }
}

fn item(game: &UnfinishedMatch) -> Option<Html> {
    let card = game_list::card(&game.game)?;
    let href = match &game.code {
        Some(code) => routes::lobby(code),
        None => solo::page(&card, &game.match_id, game.occasion.as_ref()),
    };
    let about = if game.is_slow { slow_facts(game) } else { occasion(game).to_owned() };
    Some(html! {
        <li key={game.match_id.as_str()}>
            <a class={classes!("card", card.class())} {href}>
                <span class="row spread">
                    <b>{ card.name }</b>{ " " }
                    if game.is_slow && game.your_turn {
                        <span class="badge good">{ t!("home.your_turn") }</span>
                    } else if game.is_slow {
                        <span class="badge">{ t!("home.their_turn") }</span>
                    }
                </span>
                <span class="small muted">{ about }</span>
            </a>
        </li>
    })
}

fn slow_facts(game: &UnfinishedMatch) -> String {
    let left = game
        .deadline
        .map(|at| t!("home.time_left", time = format::clock((at - Date::now() / 1_000.0) as u32)));
    format::facts([left, Some(format::names(&game.opponents))])
}

fn occasion(game: &UnfinishedMatch) -> &'static str {
    match game.occasion {
        None => t!("occasion.practice"),
        Some(Occasion::Daily { .. }) => t!("occasion.daily"),
        Some(Occasion::Ghosts { .. }) => t!("occasion.ghosts"),
        Some(Occasion::Continued { .. }) => t!("occasion.continued"),
        Some(Occasion::Bot) => t!("occasion.bot"),
        Some(Occasion::Challenge) => t!("occasion.challenge"),
        Some(Occasion::Tournament { .. }) => t!("occasion.tournament"),
    }
}
