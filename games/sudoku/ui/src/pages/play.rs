//! A solo match, whether practice or the daily puzzle.

use futures::FutureExt;
use protocol::{Difficulty, ErrorCode, Game, GameView, SudokuView};
use sudoku_board::SudokuBoard;
use ui::hooks::{Action, use_action, use_load};
use ui::live::{Channel, Link, use_live};
use ui::page::use_title;
use ui::play::match_frame;
use ui::widgets::{dead_end, loading};
use ui::{format, routes, session};
use yew::prelude::*;

use crate::hints::HintedBoard;
use crate::practice;

pub fn address(match_id: &str) -> String {
    format!("/sudoku/{match_id}")
}

#[derive(PartialEq, Properties)]
pub struct SoloProps {
    pub match_id: AttrValue,
}

#[component]
pub fn SoloPage(SoloProps { match_id }: &SoloProps) -> Html {
    use_title("Sudoku");
    let user = use_load(String::new(), |_| session::ensure(None).boxed_local());
    user.view(|_| html! { <Connected {match_id} /> })
}

#[component]
fn Connected(SoloProps { match_id }: &SoloProps) -> Html {
    let room = use_live(Channel::Match(match_id.to_string()));
    let action = use_action();
    let live = match (room.link, room.current) {
        (Link::Refused(error), _) if error.code == ErrorCode::NotFound => return gone(match_id),
        (Link::Refused(error), _) => return dead_end("This puzzle cannot be opened", &format::error(&error)),
        (Link::Reconnecting, None) => return loading("Gridhall is not answering. Still trying…"),
        (_, None) => return loading("Laying out the grid…"),
        (_, Some(live)) => live,
    };
    let GameView::Sudoku(view) = &live.state.view else {
        return dead_end("This is not a Sudoku", "The address belongs to a match of another game.");
    };
    let board = if view.hints_allowed && live.is_playing() {
        html! { <HintedBoard live={live.clone()} /> }
    } else {
        html! { <SudokuBoard live={live.clone()} /> }
    };
    match_frame(Game::Sudoku, &live, board, next_steps(view, &action))
}

fn next_steps(view: &SudokuView, action: &Action) -> Html {
    match view.difficulty {
        _ if !view.hints_allowed => html! { <a class="button primary" href="/daily">{ "Today's table" }</a> },
        Difficulty::Beyond => html! { <a class="button primary" href="/sudoku">{ "Another puzzle" }</a> },
        difficulty => html! {
            <>
                { action.notice() }
                <button class="button primary" onclick={action.on(move |_| practice::begin_fresh(difficulty))}>
                    { if action.is_busy() { "Making it…" } else { "Another puzzle" } }
                </button>
            </>
        },
    }
}

fn gone(match_id: &str) -> Html {
    html! {
        <div class="placeholder">
            <h1>{ "This puzzle has been put away" }</h1>
            <p class="muted">{ "A game that is left alone is cleared after a while. If it was finished, its replay is kept." }</p>
            <div class="row centred">
                <a class="button primary" href="/sudoku">{ "Start another" }</a>
                <a class="button" href={routes::replay(match_id)}>{ "Look for the replay" }</a>
            </div>
        </div>
    }
}
