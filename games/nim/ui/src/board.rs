//! A match as a player or a spectator sees it.

use catalogue::t;
use kit::format;
use kit::live::LiveGame;
use kit::widgets::error_notice;
use nim_online::{MAX_TAKE, Nim, NimMove};
use yew::prelude::*;

use crate::pile::pile;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub live: LiveGame<Nim>,
}

#[kit::component]
pub fn Board(BoardProps { live }: &BoardProps) -> Html {
    let refusal = live.last_answer().and_then(|answer| answer.outcome.as_ref().err());
    html! {
        <>
            <p class="match-standings" role="status">{ whose_turn(live) }</p>
            <div class="match-board">{ pile(live.view.sticks_left) }</div>
            if live.is_playing() {
                <div class="match-controls">
                    <div class="row centred">{ for (1..=MAX_TAKE).map(|take| take_button(live, take)) }</div>
                    if let Some(refusal) = refusal {
                        { error_notice(refusal) }
                    }
                </div>
            }
        </>
    }
}

fn is_my_turn(live: &LiveGame<Nim>) -> bool {
    live.state.your_seat == Some(live.view.to_move)
}

fn whose_turn(live: &LiveGame<Nim>) -> Option<String> {
    if live.is_over() {
        return None;
    }
    let count = live.view.sticks_left;
    if is_my_turn(live) {
        return Some(t!("turn.yours", count));
    }
    let mover = live.state.players.iter().find(|player| player.seat == live.view.to_move)?;
    Some(t!("turn.theirs", name = format::name(&mover.display_name), count))
}

fn take_button(live: &LiveGame<Nim>, take: u8) -> Html {
    let may_take = is_my_turn(live) && live.pending.is_empty() && take <= live.view.sticks_left;
    let onclick = live.play.reform(move |_| NimMove { take });
    html! {
        <button key={take} class="button primary" disabled={!may_take} {onclick}>
            { t!("turn.take", count = take) }
        </button>
    }
}
