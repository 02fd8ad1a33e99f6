use yew::prelude::*;

use super::bar::MatchBar;
use super::clocks::Countdown;
use super::result::ResultCard;
use crate::game::Card;
use crate::live::LiveMatch;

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
            <ResultCard card={card.clone()} live={live.clone()}>{ next_steps }</ResultCard>
            if live.state.counting_down {
                <Countdown live={live.clone()} />
            } else {
                { board }
            }
        </div>
    }
}
