//! Practice that the server keeps, so that it can be gone on with from any device.

use catalogue::t;
use gloo::events::EventListener;
use gloo::utils::window;
use kit::game::use_game;
use kit::hooks::{Action, use_action};
use kit::live::{Link, LiveGame, LiveMatch};
use kit::page::use_title;
use kit::play::match_frame;
use kit::solo::SoloRoom;
use kit::widgets::dead_end;
use kit::{api, routes};
use protocol::GameTypes;
use sudoku_online::{Sudoku, SudokuView};
use yew::prelude::*;

use super::pause::use_pause;
use super::start;
use crate::board::SudokuBoard;
use crate::card::card;
use crate::game::SudokuUi;
use crate::hints::use_hints;
use crate::{paths, view};

#[derive(PartialEq, Properties)]
pub struct SoloProps {
    pub match_id: AttrValue,
}

#[kit::component]
pub fn SoloPage(SoloProps { match_id }: &SoloProps) -> Html {
    use_title(t!("solo.title"));
    html! { <SoloRoom {match_id} elsewhere={paths::PRACTICE} show={|live| html! { <SoloMatch {live} /> }} /> }
}

#[derive(PartialEq, Properties)]
struct SoloMatchProps {
    live: LiveMatch,
}

#[kit::component]
fn SoloMatch(SoloMatchProps { live }: &SoloMatchProps) -> Html {
    let action = use_action();
    let Some(live) = use_game::<SudokuUi>(live) else {
        return dead_end(t!("solo.other_game"), t!("solo.other_game_reason"));
    };
    let board = if live.view.hints_allowed && live.is_playing() {
        html! { <PracticeBoard live={live.clone()} /> }
    } else {
        html! { <SudokuBoard live={live.clone()} /> }
    };
    match_frame(&card(), &live, board, next_steps(&live.view, &action))
}

#[derive(PartialEq, Properties)]
struct PracticeBoardProps {
    live: LiveGame<Sudoku>,
}

#[kit::component]
fn PracticeBoard(PracticeBoardProps { live }: &PracticeBoardProps) -> Html {
    let hints = use_hints(view::filled_so_far(&live.view));
    let pause = use_pause();
    let can_pause = live.deadline.is_none();
    use_room_clock(live, can_pause.then_some(pause.is_on));
    let tools = html! { <>{ hints.button }{ can_pause.then_some(pause.button) }</> };
    html! { <SudokuBoard live={live.clone()} {tools} highlights={hints.highlights} cover={pause.cover}>{ hints.panel }</SudokuBoard> }
}

/// Stops the room's clock when this page pauses or is left, and starts it again for as long as the page is played.
#[hook]
fn use_room_clock(live: &LiveMatch, is_paused: Option<bool>) {
    let command = {
        let match_id = live.state.match_id.clone();
        // A page that is being hidden may not get to finish an ordinary request.
        move |name: &str| api::post(format!("/api/matches/{match_id}/{name}")).send_while_leaving()
    };
    let is_connected = matches!(live.link, Link::Socket | Link::Polling);
    let must_resume = is_paused == Some(false) && live.state.paused_at.is_some();
    // Pausing is not repeated when the room resumes, since another device may have taken the game over.
    use_effect_with((is_paused == Some(true), must_resume && is_connected), {
        let command = command.clone();
        move |&(must_pause, must_resume)| match (must_pause, must_resume) {
            (true, _) => command("pause"),
            (_, true) => command("resume"),
            _ => {}
        }
    });
    use_effect_with(is_paused.is_some(), move |&can_pause| {
        let (page, on_close) = (routes::path(), command.clone());
        let listener =
            can_pause.then(|| EventListener::new(&window(), "pagehide", move |_| on_close("pause")));
        // The board also goes when the match ends, and then the address stays.
        move || {
            if listener.is_some() && routes::path() != page {
                command("pause");
            }
        }
    });
}

fn next_steps(view: &SudokuView, action: &Action) -> Html {
    // Release 0.1.0 played the daily here, and it is the only solo match without hints.
    if !view.hints_allowed {
        return html! { <a class="button primary" href={routes::daily(&Sudoku::ID, None)}>{ t!("solo.daily_table") }</a> };
    }
    start::another_button(view.difficulty, false, action)
}
