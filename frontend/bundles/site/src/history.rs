use protocol::{HistoryEntry, Mode, Outcome, User, UserKind};
use ui::hooks::use_fetch;
use ui::widgets::{Icon, icon, player_link, player_name, rating_change};
use ui::{format, routes};
use yew::prelude::*;

use crate::paging::Page;

const PAGE_SIZE: usize = 20;

#[derive(PartialEq, Properties)]
pub struct HistoryProps {
    pub username: AttrValue,
}

/// A player's matches, newest first.
#[component]
pub fn History(HistoryProps { username }: &HistoryProps) -> Html {
    let page = Page::current(PAGE_SIZE);
    let entries = use_fetch::<Vec<HistoryEntry>>(format!("/api/users/{username}/matches?{}", page.query()));
    let list = entries.view(|entries| {
        html! {
            <>
                if entries.is_empty() {
                    <p class="muted">{ if page.is_first() { "No finished matches yet." } else { "The list ends before this page." } }</p>
                } else {
                    <ol class="history">{ for page.shown(entries).iter().map(row) }</ol>
                }
                { page.links(entries.len(), "?", ["Newer", "Older"]) }
            </>
        }
    });
    html! { <section class="card stack" aria-label="History"><h2>{ "History" }</h2>{ list }</section> }
}

fn row(entry: &HistoryEntry) -> Html {
    let solo = entry.opponent_users.is_empty();
    let (class, outcome) = match (entry.result, solo) {
        (Outcome::Win, true) => ("badge good", "Solved"),
        (_, true) => ("badge", "Unsolved"),
        (Outcome::Win, false) => ("badge good", "Won"),
        (Outcome::Loss, false) => ("badge bad", "Lost"),
        (Outcome::Draw, false) => ("badge", "Drawn"),
    };
    let facts = [
        Some(format::date(&entry.ended_at)),
        (entry.mode == Mode::Ranked && !solo).then(|| "Ranked".to_owned()),
        entry.difficulty.map(|difficulty| format::difficulty(difficulty).to_owned()),
        entry.solve_time_ms.map(|ms| format::clock(ms / 1_000)),
        entry.mistakes.map(|mistakes| format::count(mistakes, "mistake")),
    ];
    html! {
        <li>
            <span {class}>{ outcome }</span>
            <p class="opponents">
                <span>{ format::game(entry.game) }{ if solo { " alone" } else { " against" } }</span>
                { for entry.opponent_users.iter().map(opponent) }
            </p>
            <p class="small muted">{ format::facts(facts) }</p>
            <p class="rating-change">{ entry.elo_delta.map(rating_change) }</p>
            <a class="button quiet square" href={routes::replay(&entry.match_id)} aria-label="Replay" title="Replay">{ icon(Icon::PLAY) }</a>
        </li>
    }
}

/// The built-in bots have no profile.
fn opponent(user: &User) -> Html {
    match user.kind {
        UserKind::Bot => player_name(&user.display_name, user.kind),
        kind => player_link(&user.username, &user.display_name, kind),
    }
}
