//! A solo match, whether practice or the daily puzzle.

use catalogue::t;
use futures::FutureExt;
use kit::game::use_game;
use kit::hooks::{Action, use_action, use_load};
use kit::live::{Channel, Link, LiveMatch, use_live};
use kit::page::use_title;
use kit::play::match_frame;
use kit::widgets::{dead_end, loading};
use kit::{routes, session};
use protocol::ErrorCode;
use sudoku_online::{Difficulty, SudokuView};
use yew::prelude::*;

use super::hints::HintedBoard;
use super::start;
use crate::board::SudokuBoard;
use crate::card::card;
use crate::game::SudokuUi;
use crate::paths;

#[derive(PartialEq, Properties)]
pub struct SoloProps {
    pub match_id: AttrValue,
}

#[component]
pub fn SoloPage(SoloProps { match_id }: &SoloProps) -> Html {
    use_title(t!("solo.title"));
    let user = use_load(String::new(), |_| session::ensure(None).boxed_local());
    user.view(|_| html! { <SoloConnection {match_id} /> })
}

#[component]
fn SoloConnection(SoloProps { match_id }: &SoloProps) -> Html {
    let room = use_live(Channel::Match(match_id.to_string()));
    match (room.link, room.current) {
        (Link::Refused(failure), _) if failure.code == ErrorCode::NotFound => put_away(match_id),
        (Link::Refused(failure), _) => dead_end(t!("solo.refused"), &failure.text),
        (Link::Reconnecting, None) => loading(t!("solo.reconnecting")),
        (_, None) => loading(t!("solo.loading")),
        (_, Some(live)) => html! { <SoloMatch {live} /> },
    }
}

#[derive(PartialEq, Properties)]
struct SoloMatchProps {
    live: LiveMatch,
}

#[component]
fn SoloMatch(SoloMatchProps { live }: &SoloMatchProps) -> Html {
    let action = use_action();
    let Some(live) = use_game::<SudokuUi>(live) else {
        return dead_end(t!("solo.other_game"), t!("solo.other_game_reason"));
    };
    let board = if live.view.hints_allowed && live.is_playing() {
        html! { <HintedBoard live={live.clone()} /> }
    } else {
        html! { <SudokuBoard live={live.clone()} /> }
    };
    match_frame(&card(), &live, board, next_steps(&live.view, &action))
}

fn next_steps(view: &SudokuView, action: &Action) -> Html {
    // The daily puzzle is the only solo match without hints.
    if !view.hints_allowed {
        return html! { <a class="button primary" href={paths::DAILY}>{ t!("solo.daily_table") }</a> };
    }
    let difficulty = view.difficulty;
    if !Difficulty::GENERATED.contains(&difficulty) {
        return html! { <a class="button primary" href={paths::PRACTICE}>{ t!("solo.another") }</a> };
    }
    html! {
        <>
            { action.notice() }
            <button class="button primary" onclick={action.on(move |_| start::fresh_practice(difficulty))}>
                { if action.is_busy() { t!("solo.making") } else { t!("solo.another") } }
            </button>
        </>
    }
}

fn put_away(match_id: &str) -> Html {
    html! {
        <div class="placeholder">
            <h1>{ t!("solo.gone") }</h1>
            <p class="muted">{ t!("solo.gone_reason") }</p>
            <div class="row centred">
                <a class="button primary" href={paths::PRACTICE}>{ t!("solo.start_another") }</a>
                <a class="button" href={routes::replay(match_id)}>{ t!("solo.find_replay") }</a>
            </div>
        </div>
    }
}
