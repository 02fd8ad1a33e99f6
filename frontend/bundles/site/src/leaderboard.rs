use protocol::{Game, LeaderboardEntry, UserKind};
use ui::hooks::use_fetch;
use ui::page::use_title;
use ui::session::use_user;
use ui::widgets::player_link;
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
    let rows = entries.iter().map(|entry| {
        html! {
            <tr class={(me == Some(&entry.username)).then_some("mine")}>
                <td><span class={classes!("rank", (entry.rank <= 3).then_some("podium"))}>{ entry.rank }</span></td>
                <th scope="row" class="wide">{ player_link(&entry.username, &entry.display_name, UserKind::Account) }</th>
                <td class="number"><b>{ entry.elo_rating }</b></td>
                <td class="number optional">{ entry.wins }</td>
                <td class="number optional">{ entry.losses }</td>
                <td class="number optional">{ entry.draws }</td>
            </tr>
        }
    });
    html! {
        <table>
            <thead>
                <tr>
                    <th>{ "Rank" }</th>
                    <th class="wide">{ "Player" }</th>
                    <th class="number">{ "Rating" }</th>
                    <th class="number optional">{ "Won" }</th>
                    <th class="number optional">{ "Lost" }</th>
                    <th class="number optional">{ "Drawn" }</th>
                </tr>
            </thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}
