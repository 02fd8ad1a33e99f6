use catalogue::{t, t_html};
use kit::hooks::use_fetch;
use kit::widgets::{Icon, icon, player_link, player_name, rating_change};
use kit::{format, routes};
use protocol::{HistoryEntry, Mode, Occasion, Outcome, User, UserKind};
use yew::prelude::*;

use crate::game_list;
use crate::paging::Page;

const PAGE_SIZE: usize = 20;

#[derive(PartialEq, Properties)]
pub struct HistoryProps {
    pub username: AttrValue,
}

/// A player's matches, newest first.
#[kit::component]
pub fn History(HistoryProps { username }: &HistoryProps) -> Html {
    let page = Page::current(PAGE_SIZE);
    let entries = use_fetch::<Vec<HistoryEntry>>(format!("/api/users/{username}/matches?{}", page.query()));
    let list = entries.view(|entries| {
        html! {
            <>
                if entries.is_empty() {
                    <p class="muted">{ if page.is_first() { t!("history.empty") } else { t!("paging.past_the_end") } }</p>
                } else {
                    <ol class="history">{ for page.shown(entries).iter().filter_map(row) }</ol>
                }
                { page.links(entries.len(), "?", [t!("history.newer"), t!("history.older")]) }
            </>
        }
    });
    html! {
        <section class="card stack" aria-label={t!("history.title")}>
            <h2>{ t!("history.title") }</h2>
            { list }
        </section>
    }
}

fn row(entry: &HistoryEntry) -> Option<Html> {
    let card = game_list::card(&entry.game)?;
    let raced_ghosts = matches!(entry.occasion, Some(Occasion::Ghosts { .. }));
    let solo = entry.opponent_users.is_empty() && !raced_ghosts;
    let (class, outcome) = match (entry.result, solo) {
        (Outcome::Win, true) => ("badge good", t!("history.solved")),
        (_, true) => ("badge", t!("history.unsolved")),
        (Outcome::Win, false) => ("badge good", t!("history.won")),
        (Outcome::Loss, false) => ("badge bad", t!("history.lost")),
        (Outcome::Draw, false) => ("badge", t!("history.drawn")),
    };
    let players = entry.opponent_users.len() + 1;
    let outcome =
        if players > 2 { t!("history.place", place = entry.place, players) } else { outcome.to_owned() };
    let (class, outcome) =
        if entry.is_void { ("badge", t!("history.voided").to_owned()) } else { (class, outcome) };
    let facts = [
        Some(format::date(&entry.ended_at)),
        (entry.mode == Mode::Ranked && !solo).then(|| format::mode(entry.mode).to_owned()),
        match entry.occasion {
            Some(Occasion::Daily { .. }) => Some(t!("occasion.daily").to_owned()),
            Some(Occasion::Tournament { .. }) => Some(t!("occasion.tournament").to_owned()),
            Some(Occasion::Challenge) => Some(t!("occasion.challenge").to_owned()),
            Some(Occasion::Continued { .. }) => Some(t!("occasion.continued").to_owned()),
            _ => None,
        },
        (card.history_fact)(&entry.details),
        entry.solve_time_ms.map(|ms| format::clock(ms / 1_000)),
        entry.mistakes.map(format::mistakes),
    ];
    let game = card.name;
    let opponents: Html = entry.opponent_users.iter().map(opponent).collect();
    let company = match (solo, raced_ghosts) {
        (true, _) => t_html!("history.alone", game),
        (_, true) => t_html!("history.against_ghosts", game),
        _ => t_html!("history.against", game, opponents),
    };
    Some(html! {
        <li key={entry.match_id.as_str()}>
            <span {class}>{ outcome }</span>
            <p class="opponents">
                { company }
            </p>
            <p class="small muted">{ format::facts(facts) }</p>
            <p class="rating-change">{ entry.elo_delta.map(rating_change) }</p>
            <a class="button quiet square" href={routes::replay(&entry.match_id)} aria-label={t!("replay.title")} title={t!("replay.title")}>
                { icon(Icon::PLAY) }
            </a>
        </li>
    })
}

/// The built-in bots, whose usernames are their ids, have no profile.
fn opponent(user: &User) -> Html {
    match user.kind {
        UserKind::Bot if user.username == user.id.as_str() => player_name(&user.display_name, user.kind),
        kind => player_link(&user.username, &user.display_name, kind, false),
    }
}
