//! The page behind a replay link: every board on one timeline, a progress chart and the result.
//!
//! As with the room page, a bundle builds this page around its own game, here as a [`Stage`], and hands over
//! when the match turns out to be of another.

mod film;
mod playback;
mod theatre;
mod transport;

use std::rc::Rc;

use futures::FutureExt;
use protocol::{ErrorCode, Game, Replay};
use ui::hooks::use_load;
use ui::page::use_title;
use ui::widgets::{dead_end, loading};
use ui::{api, bundle, format, session};
use yew::prelude::*;

use crate::film::Film;
pub use crate::film::{Progress, Stage};
use crate::theatre::Theatre;

#[derive(PartialEq, Properties)]
pub struct ReplayPageProps {
    pub match_id: AttrValue,
    /// The game that `stage` knows.
    pub game: Game,
    /// Sets a match up as it was dealt. `None` if its record makes no sense.
    pub stage: Callback<Rc<Replay>, Option<Box<dyn Stage>>>,
}

#[component]
pub fn ReplayPage(ReplayPageProps { match_id, game, stage }: &ReplayPageProps) -> Html {
    use_title("Replay");
    let record = use_load(match_id.to_string(), |id| load(id).boxed_local());
    let played = record.value().map(|replay| replay.setup.game());
    let unplayable = bundle::use_hand_over(*game, played);
    let film = use_memo(record.value().cloned(), |replay| {
        let replay = replay.clone()?;
        Film::shoot(replay.clone(), stage.emit(replay)?).map(Rc::new)
    });
    match record.error().map(|error| (error.code, error)) {
        Some((ErrorCode::NotFound, _)) => {
            dead_end("No such replay", "No finished match has this address. Part of the link may be missing.")
        }
        Some((ErrorCode::NotFinished | ErrorCode::StillCounts, error)) => {
            dead_end("Too early for a replay", &format::error(error))
        }
        _ => record.view(|_| match &*film {
            Some(film) => html! { <Theatre film={film.clone()} /> },
            None if played != Some(*game) && !unplayable => loading("Fetching the boards…"),
            None => {
                dead_end("This replay cannot be shown", "This page cannot read its record. Try reloading.")
            }
        }),
    }
}

async fn load(match_id: String) -> api::Result<Rc<Replay>> {
    let request = api::get(format!("/api/matches/{match_id}/replay"));
    match request.clone().anonymous().json().await {
        // Today's daily puzzle opens only to its own player.
        Err(error) if error.code == ErrorCode::StillCounts && session::restore().await?.is_some() => {
            request.json().await
        }
        reply => reply,
    }
    .map(Rc::new)
}
