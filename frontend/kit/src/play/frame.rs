use yew::prelude::*;

use super::bar::MatchBar;
use super::clocks::Countdown;
use super::result::{ResultCard, ResultProps};
use crate::chunk::{Chunk, use_chunk_if};
use crate::game::Card;
use crate::hooks::use_tap_guard;
use crate::live::LiveMatch;

type ShowResult = fn(ResultProps) -> Html;

const RESULT: Chunk<ShowResult> = crate::chunk!(result, ShowResult, |props| html! { <ResultCard ..props /> });

/// Lays a match out: the bar, the countdown or else `board`, and the result with its `next_steps`.
///
/// A board renders up to three siblings, with the classes `match-board`, `match-standings` and `match-controls`.
/// They go one above the other on a phone, and side by side on a wide screen.
pub fn match_frame(card: &Card, live: &LiveMatch, board: Html, next_steps: Html) -> Html {
    let phase = if live.is_over() { "over" } else { "playing" };
    html! {
        <div class={classes!("match", phase, card.class())}>
            <h1 class="sr-only">{ card.title }</h1>
            <MatchBar live={live.clone()} />
            <LazyResult card={card.clone()} live={live.clone()}>{ next_steps }</LazyResult>
            if live.state.counting_down {
                <Countdown live={live.clone()} />
            } else {
                { board }
            }
        </div>
    }
}

/// The result's code is fetched once somebody has moved, so that the board does not wait for it.
#[kit::component]
fn LazyResult(props: &ResultProps) -> Html {
    let is_over = props.live.is_over();
    let chunk = use_chunk_if(is_over || !props.live.feed.events.is_empty(), RESULT);
    use_tap_guard(is_over);
    html! { if is_over { { chunk.view(|show| show(props.clone())) } } }
}
