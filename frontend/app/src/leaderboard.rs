use catalogue::t;
use kit::hooks::use_fetch;
use kit::page::use_title;
use kit::routes;
use kit::session::use_user;
use kit::widgets::{Ranked, player_link, ranking};
use protocol::{GameId, LeaderboardEntry, UserKind};
use yew::prelude::*;

use crate::game_choice::game_tabs;
use crate::game_list;
use crate::paging::Page;

const PAGE_SIZE: usize = 50;

#[kit::component]
pub fn Leaderboard() -> Html {
    let asked = routes::query("game").map(GameId::from);
    let card = game_list::card_or_first(asked.as_ref());
    let page = Page::current(PAGE_SIZE);
    let entries =
        use_fetch::<Vec<LeaderboardEntry>>(format!("/api/leaderboard?game={}&{}", card.id, page.query()));
    let me = use_user().map(|user| user.username);
    use_title(&t!("leaderboard.of_game", game = card.name));

    let list = entries.view(|entries| {
        html! {
            <>
                if entries.is_empty() {
                    <div class="placeholder">
                        <p>{ if page.is_first() { t!("leaderboard.empty") } else { t!("paging.past_the_end") } }</p>
                        <a class="button primary" href="/quick">{ t!("leaderboard.find_match") }</a>
                    </div>
                } else {
                    { table(page.shown(entries), me.as_deref()) }
                }
                { page.links(entries.len(), &(address(&card.id) + "&"), [t!("leaderboard.higher"), t!("leaderboard.lower")]) }
            </>
        }
    });
    html! {
        <div class={classes!("stack", "medium", card.class())}>
            <h1>{ t!("leaderboard.title") }</h1>
            { game_tabs("/leaderboard", &card) }
            <div class="card stack">{ list }</div>
            <p class="centred-text"><a href={format!("/bots?game={}", card.id)}>{ t!("leaderboard.to_bots") }</a></p>
        </div>
    }
}

fn address(game: &GameId) -> String {
    format!("/leaderboard?game={game}")
}

fn table(entries: &[LeaderboardEntry], me: Option<&str>) -> Html {
    let rows = entries.iter().map(|entry| Ranked {
        rank: entry.rank,
        player: player_link(
            &entry.username,
            &entry.display_name,
            UserKind::Account,
            me == Some(&entry.username),
        ),
        is_me: me == Some(&entry.username),
        figures: vec![
            entry.elo_rating.to_string(),
            entry.wins.to_string(),
            entry.losses.to_string(),
            entry.draws.to_string(),
        ],
    });
    ranking(
        &[t!("leaderboard.rating"), t!("leaderboard.won"), t!("leaderboard.lost"), t!("leaderboard.drawn")],
        rows,
    )
}
