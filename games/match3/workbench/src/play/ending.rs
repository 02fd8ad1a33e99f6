//! The card over the board when a game is over.

use catalogue::t;
use kit::review::{PlayedGame, PlayedMove, local_review_button};
use match3::Status;
use match3_board::goals;
use match3_online::{Match3, Match3Setup};
use protocol::{GameData, GameTypes, Seat};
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
                    { local_review_button(as_played(attempt), Seat::FIRST) }
                </div>
            </section>
        </div>
    }
}

fn as_played(Attempt { level, history, .. }: &Attempt) -> PlayedGame {
    let setup = Match3Setup {
        level: None,
        level_text: level.to_string(),
        seed: history.seed.to_string(),
        time_limit_s: 0.0,
        pack_id: None,
    };
    let moves = history.moves.iter().map(|play| PlayedMove {
        seat: Seat::FIRST,
        time_ms: 0,
        play: GameData::of(play),
    });
    PlayedGame {
        game: Match3::ID,
        setup: GameData::of(&setup),
        names: Vec::new(),
        moves: moves.collect(),
        duration_ms: 0,
    }
}
