//! The bots that can be played now, and their ladder.

use catalogue::t;
use kit::hooks::{Action, use_action, use_fetch};
use kit::listing::Game;
use kit::page::use_title;
use kit::widgets::{Ranked, player_name, ranking};
use kit::{format, routes};
use protocol::{GameData, GameId, Ladder, Mode, Pace, Rung, User};
use yew::prelude::*;

use super::challenge_form::{request, send};
use super::page::{link, use_refresh};
use crate::game_choice::game_tabs;
use crate::game_list;

#[kit::component]
pub fn BotsPage() -> Html {
    use_title(t!("bots.title"));
    let asked = routes::query("game").map(GameId::from);
    let game = asked.and_then(|id| game_list::find(&id)).unwrap_or_else(game_list::first);
    let card = (game.card)();
    let ladder = use_fetch::<Ladder>(format!("/api/ladder?game={}", card.id));
    use_refresh(&ladder);
    let action = use_action();
    let content = ladder.view(|ladder| {
        let built_in = ladder.rungs.iter().rev().filter(|rung| rung.bot_level.is_some()).map(|rung| &rung.bot);
        html! {
            <div class="stack">
                <section class="card stack" aria-label={t!("bots.online")}>
                    <h2>{ t!("bots.online") }</h2>
                    { action.notice() }
                    <ul class="rivals">
                        { for ladder.online.iter().chain(built_in).map(|bot| opponent(bot, ladder, game, &action)) }
                    </ul>
                </section>
                <section class="card stack" aria-label={t!("bots.ladder")}>
                    <h2>{ t!("bots.ladder") }</h2>
                    { ranking(&[t!("leaderboard.rating"), t!("bots.matches")], (1..).zip(&ladder.rungs).map(row)) }
                    <p class="small muted">{ t!("bots.anchors") }</p>
                </section>
            </div>
        }
    });
    html! {
        <div class={classes!("stack", "medium", card.class())}>
            <div class="stack tight">
                <h1>{ t!("bots.title") }</h1>
                <p class="muted">{ t!("bots.pitch") }{ " " }<a href="/docs#the-ladder">{ t!("bots.write_own") }</a></p>
            </div>
            { game_tabs("/bots", &card) }
            { content }
        </div>
    }
}

fn opponent(bot: &User, ladder: &Ladder, game: &'static Game, action: &Action) -> Html {
    let rung = ladder.rungs.iter().find(|rung| rung.bot.id == bot.id);
    let request = request(bot, game, Mode::Casual, Pace::Live, GameData::default());
    let label = t!("bots.play_against", name = format::name(&bot.display_name));
    html! {
        <li key={bot.id.as_str()} class="row">
            <div class="grow">
                { rung.map_or_else(|| link(bot), name) }
                <p class="small muted">{ rung.map_or_else(|| t!("bots.unplaced").into(), |rung| t!("bots.rated", rating = rung.rating)) }</p>
            </div>
            <button class="button primary small" aria-label={label} onclick={action.on(move |_| send(game, request.clone(), Pace::Live))}>
                { t!("bots.play") }
            </button>
        </li>
    }
}

/// The built-in bots have no profile.
fn name(rung: &Rung) -> Html {
    if rung.bot_level.is_some() {
        player_name(&rung.bot.display_name, rung.bot.kind)
    } else {
        link(&rung.bot)
    }
}

fn row((rank, rung): (u32, &Rung)) -> Ranked {
    let matches = if rung.bot_level.is_some() {
        t!("bots.fixed").into()
    } else {
        (rung.wins + rung.losses + rung.draws).to_string()
    };
    Ranked { rank, player: name(rung), is_me: false, figures: vec![rung.rating.to_string(), matches] }
}
