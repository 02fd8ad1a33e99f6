//! The page behind a replay link: every board on one timeline, a progress chart and the result.

mod controls;
mod playback;
mod progress_chart;
mod timeline;
mod viewer;

use std::rc::Rc;

use catalogue::t;
use kit::chunk::use_chunk;
use kit::language;
use kit::listing::Game;
use kit::page::use_title;
use kit::widgets::dead_end;
use protocol::Replay;
use yew::prelude::*;

use self::timeline::Timeline;
use self::viewer::Viewer;
use crate::record::{use_record, view_record};

#[derive(PartialEq, Properties)]
pub struct ReplayPageProps {
    pub match_id: AttrValue,
}

#[kit::component]
pub fn ReplayPage(ReplayPageProps { match_id }: &ReplayPageProps) -> Html {
    use_title(t!("replay.title"));
    let record = use_record(match_id);
    view_record(&record, |game, replay| html! { <Replayed {game} replay={replay.clone()} /> })
}

#[derive(PartialEq, Properties)]
struct ReplayedProps {
    game: &'static Game,
    replay: Rc<Replay>,
}

/// Fetches the game's rules, and plays the record through them once.
#[kit::component]
fn Replayed(ReplayedProps { game, replay }: &ReplayedProps) -> Html {
    let chunk = use_chunk(game.replay);
    let start = chunk.value().copied();
    let timeline = use_memo((start.is_some(), language::current()), |_| {
        let replayer = start?(replay)?;
        Timeline::new(replay.clone(), replayer).map(Rc::new)
    });
    chunk.view(|_| match &*timeline {
        Some(timeline) => html! { <Viewer card={(game.card)()} timeline={timeline.clone()} /> },
        None => dead_end(t!("replay.unreadable.title"), t!("replay.unreadable.explanation")),
    })
}
