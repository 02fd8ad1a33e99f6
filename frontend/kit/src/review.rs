//! What the games' reviews have in common: the game that they are given, and their layout.

use std::rc::Rc;

use crate::format;
use catalogue::t;
use protocol::{ErrorCode, GameData, GameId, Replay, ReplayMoveKind, Seat};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use yew::prelude::*;
use yew_router::Routable;

use crate::failure::Failure;
use crate::routes::{self, Route};
use crate::storage::Slot;
use crate::widgets::{Icon, icon};

/// Draws one player's review. It is mounted afresh for another player.
pub type ShowReview = fn(ReviewProps) -> Html;

#[derive(Clone, PartialEq, Properties)]
pub struct ReviewProps {
    pub played: Rc<PlayedGame>,
    pub seat: Seat,
}

/// A finished game, from the server or from this device.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub game: GameId,
    pub setup: GameData,
    /// In seat order.
    pub names: Vec<String>,
    pub moves: Vec<PlayedMove>,
    pub duration_ms: u64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlayedMove {
    pub seat: Seat,
    pub time_ms: u64,
    pub play: GameData,
}

impl PlayedGame {
    pub fn of(replay: &Replay) -> Self {
        let moves = replay.moves.iter().filter(|recorded| recorded.kind == ReplayMoveKind::Move);
        Self {
            game: replay.game.clone(),
            setup: replay.setup.clone(),
            names: replay.players.iter().map(|player| format::name(&player.display_name)).collect(),
            moves: moves
                .map(|recorded| PlayedMove {
                    seat: recorded.seat,
                    time_ms: recorded.time_ms,
                    play: recorded.play.clone(),
                })
                .collect(),
            duration_ms: ((replay.result.ended_at - replay.started_at) * 1_000.0) as u64,
        }
    }

    /// That seat's moves, with their times.
    pub fn moves_of<Move: DeserializeOwned>(&self, seat: Seat) -> Vec<(u64, Move)> {
        let own = self.moves.iter().filter(|played| played.seat == seat);
        own.filter_map(|played| Some((played.time_ms, played.play.read().ok()?))).collect()
    }
}

/// The game from this device that was last opened for review in this tab, and whose review it is.
pub fn local_game() -> Option<(PlayedGame, Seat)> {
    local_slot().load()
}

fn local_slot() -> Slot {
    Slot::tab("reviewed-game", 1)
}

/// Opens the review of a game that the server knows nothing of.
pub fn local_review_button(game: PlayedGame, seat: Seat) -> Html {
    let onclick = move |_| {
        local_slot().save(&(&game, seat));
        routes::go(&Route::LocalReview.to_path());
    };
    html! { <button class="button" {onclick}>{ icon(Icon::BULB) }{ t!("result.review") }</button> }
}

pub fn failed() -> Failure {
    Failure::new(ErrorCode::Unavailable, t!("review.failed"))
}

/// The moments worth a look, the board at the chosen one with what there is to say of it, and the whole game.
pub fn layout(moments: Html, board: Html, explanation: Html, overview: Html) -> Html {
    html! {
        <div class="review">
            <div class="review-moments">{ moments }</div>
            <div class="review-board">{ board }</div>
            <div class="review-explanation card stack" aria-live="polite">{ explanation }</div>
            <div class="review-overview">{ overview }</div>
        </div>
    }
}

/// Each moment is a headline and a detail.
pub fn moments(
    heading: &'static str,
    moments: impl IntoIterator<Item = (String, String)>,
    chosen: usize,
    pick: Callback<usize>,
) -> Html {
    html! {
        <section class="stack tight" aria-label={heading}>
            <h2 class="eyebrow">{ heading }</h2>
            <div class="review-choices">
                for (index, (headline, detail)) in moments.into_iter().enumerate() {
                    <button key={index} class="button" aria-pressed={(index == chosen).to_string()} onclick={pick.reform(move |_| index)}>
                        <b>{ headline }</b>{ " " }<span class="small">{ detail }</span>
                    </button>
                }
            </div>
        </section>
    }
}
