//! Fetching a finished match, for its replay or its review.

use std::rc::Rc;

use catalogue::t;
use futures::FutureExt;
use kit::failure::{Failure, Result};
use kit::hooks::{Fetch, use_load};
use kit::listing::Game;
use kit::widgets::dead_end;
use kit::{api, routes, session};
use protocol::{ErrorCode, Replay};
use yew::prelude::*;

use crate::game_list;
use crate::lazy::MissingGame;

#[hook]
pub fn use_record(match_id: &str) -> Fetch<Rc<Replay>> {
    use_load(match_id.to_owned(), |id| load(id).boxed_local())
}

/// The record through `show`, or else why there is none.
pub fn view_record(
    record: &Fetch<Rc<Replay>>,
    show: impl FnOnce(&'static Game, &Rc<Replay>) -> Html,
) -> Html {
    match record.error() {
        Some(failure) if failure.code == ErrorCode::NotFound => {
            dead_end(t!("replay.missing.title"), t!("replay.missing.explanation"))
        }
        Some(failure) if matches!(failure.code, ErrorCode::NotFinished | ErrorCode::StillCounts) => {
            dead_end(t!("replay.too_early"), &failure.text)
        }
        _ => record.view(|replay| match game_list::find(&replay.game) {
            Some(game) => show(game, replay),
            None => html! { <MissingGame /> },
        }),
    }
}

async fn load(match_id: String) -> Result<Rc<Replay>> {
    let match_id = routes::id_in_link(&match_id)
        .ok_or_else(|| Failure::new(ErrorCode::NotFound, t!("replay.missing.title")))?;
    let request = api::get(format!("/api/matches/{match_id}/replay"));
    let reply = match request.clone().anonymous().json().await {
        // A puzzle that still counts opens only to its own player.
        Err(failure) if failure.code == ErrorCode::StillCounts && session::restore().await?.is_some() => {
            request.json().await
        }
        reply => reply,
    };
    reply.map(Rc::new)
}
