//! The page behind a replay link: every board on one timeline, a progress chart and the result.

mod controls;
mod playback;
mod progress_chart;
mod timeline;
mod viewer;

use std::rc::Rc;

use catalogue::t;
use futures::FutureExt;
use kit::chunk::use_chunk;
use kit::failure::{Failure, Result};
use kit::hooks::use_load;
use kit::listing::Game;
use kit::page::use_title;
use kit::widgets::dead_end;
use kit::{api, routes, session};
use protocol::{ErrorCode, Replay};
use yew::prelude::*;

use self::timeline::Timeline;
use self::viewer::Viewer;
use crate::game_list;
use crate::lazy::MissingGame;

#[derive(PartialEq, Properties)]
pub struct ReplayPageProps {
    pub match_id: AttrValue,
}

#[component]
pub fn ReplayPage(ReplayPageProps { match_id }: &ReplayPageProps) -> Html {
    use_title(t!("replay.title"));
    let record = use_load(match_id.to_string(), |id| load(id).boxed_local());
    match record.error() {
        Some(failure) if failure.code == ErrorCode::NotFound => {
            dead_end(t!("replay.missing.title"), t!("replay.missing.explanation"))
        }
        Some(failure) if matches!(failure.code, ErrorCode::NotFinished | ErrorCode::StillCounts) => {
            dead_end(t!("replay.too_early"), &failure.text)
        }
        _ => record.view(|replay| match game_list::find(&replay.game) {
            Some(game) => html! { <Replayed {game} replay={replay.clone()} /> },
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

#[derive(PartialEq, Properties)]
struct ReplayedProps {
    game: &'static Game,
    replay: Rc<Replay>,
}

/// Fetches the game's rules, and plays the record through them once.
#[component]
fn Replayed(ReplayedProps { game, replay }: &ReplayedProps) -> Html {
    let chunk = use_chunk(game.replay);
    let start = chunk.value().copied();
    let timeline = use_memo(start.is_some(), |_| {
        let replayer = start?(replay)?;
        Timeline::new(replay.clone(), replayer).map(Rc::new)
    });
    chunk.view(|_| match &*timeline {
        Some(timeline) => html! { <Viewer card={(game.card)()} timeline={timeline.clone()} /> },
        None => dead_end(t!("replay.unreadable.title"), t!("replay.unreadable.explanation")),
    })
}
