use protocol::{Game, LeaderboardEntry, UserKind};
use ui::hooks::use_fetch;
use ui::page::use_title;
use ui::session::use_user;
use ui::widgets::{Ranked, player_link, ranking};
use ui::{format, routes};
use yew::prelude::*;

use crate::paging::Page;

const PAGE_SIZE: usize = 50;

#[component]
pub fn Leaderboard() -> Html {
    let asked = routes::query("game");
    let game = Game::ALL.into_iter().find(|game| asked.as_deref() == Some(game.id())).unwrap_or_default();
    let page = Page::current(PAGE_SIZE);
    let entries =
        use_fetch::<Vec<LeaderboardEntry>>(format!("/api/leaderboard?game={}&{}", game.id(), page.query()));
    let me = use_user().map(|user| user.username);
    use_title(&format!("{} leaderboard", format::game(game)));

    let tabs = Game::ALL.map(|tab| {
        html! { <a href={address(tab)} aria-current={(tab == game).then_some("page")}>{ format::game(tab) }</a> }
    });
    let list = entries.view(|entries| {
        html! {
            <>
                if entries.is_empty() {
                    <div class="placeholder">
                        <p>{ if page.is_first() { "Nobody is ranked yet. One ranked match puts you at the top." } else { "The list ends before this page." } }</p>
                        <a class="button primary" href="/quick">{ "Find a match" }</a>
                    </div>
                } else {
                    { table(page.shown(entries), me.as_deref()) }
                }
                { page.links(entries.len(), &(address(game) + "&"), ["Higher", "Lower"]) }
            </>
        }
    });
    html! {
        <div class={format!("stack medium game-{}", game.id())}>
            <h1>{ "Leaderboard" }</h1>
            <nav class="segmented" aria-label="Game">{ for tabs }</nav>
            <div class="card stack">{ list }</div>
        </div>
    }
}

fn address(game: Game) -> String {
    format!("/leaderboard?game={}", game.id())
}

fn table(entries: &[LeaderboardEntry], me: Option<&str>) -> Html {
    let rows = entries.iter().map(|entry| Ranked {
        rank: entry.rank,
        player: player_link(&entry.username, &entry.display_name, UserKind::Account),
        is_me: me == Some(&entry.username),
        figures: vec![
            entry.elo_rating.to_string(),
            entry.wins.to_string(),
            entry.losses.to_string(),
            entry.draws.to_string(),
        ],
    });
    ranking(&["Rating", "Won", "Lost", "Drawn"], rows)
}
