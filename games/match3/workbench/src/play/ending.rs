//! The card over the board when a game is over.

use catalogue::t;
use match3::Status;
use match3_board::goals;
use yew::prelude::*;

use super::attempt::Attempt;
use super::records::{Record, stars};

/// Selects the card's heading.
pub const HEADING: &str = "#ending";

/// `next` is where to go after a win.
pub fn ending(attempt: &Attempt, next: Option<Html>, play_again: Callback<MouseEvent>) -> Html {
    let end = attempt.game.snapshot();
    let is_won = end.status == Status::Won;
    let heading = match is_won {
        true if attempt.history.bot_helped => t!("ending.bot_won"),
        true => t!("ending.won"),
        false if end.moves_left == 0 => t!("ending.out_of_moves"),
        false => t!("ending.stuck"),
    };
    let next = next.filter(|_| is_won);
    let again_class = classes!("button", next.is_none().then_some("primary"));
    let again_text = if is_won { t!("ending.play_again") } else { t!("ending.try_again") };
    html! {
        <div class="m3-curtain">
            <section class="card stack level-ending" aria-labelledby="ending">
                { Record::earned_by(attempt).map(|record| stars(record.stars)) }
                <h2 id="ending" tabindex="-1">{ heading }</h2>
                if is_won {
                    <p>{ t!("ending.score", score = end.score, count = end.moves_left) }</p>
                } else {
                    <div class="row centred"><span>{ t!("ending.still_to_go") }</span>{ goals(&end.goals) }</div>
                }
                <div class="row centred">
                    { next }
                    <button class={again_class} onclick={play_again}>{ again_text }</button>
                </div>
            </section>
        </div>
    }
}
