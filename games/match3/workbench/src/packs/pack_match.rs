//! One level of a pack, played on the server, and the way on to the next.

use catalogue::t;
use futures::FutureExt;
use futures::future::try_join;
use kit::chunk::use_chunk;
use kit::failure::Result;
use kit::hooks::{use_action, use_fetch, use_load};
use kit::listing::Game;
use kit::live::LiveMatch;
use kit::page::use_title;
use kit::solo::SoloRoom;
use kit::storage::Slot;
use kit::widgets::icon;
use kit::{api, routes, session};
use match3::{Level, Status};
use match3_online::Match3View;
use match3_online::packs::{PackMatchRequest, stars_for};
use protocol::{BoardState, ErrorCode, SoloMatch};
use yew::prelude::*;
use yew_router::Routable;

use super::{fetch_pack, pack_title};
use crate::play::{AGAIN, stars};
use crate::route::{Route, pack_path};

/// The clock runs from the deal, so the board is downloaded first.
pub async fn start(game: &'static Game, id: String, place: u32) -> Result<()> {
    try_join(session::ensure(None), game.room.load()).await?;
    let match_id = match unfinished_match(&id, place).await {
        Some(match_id) => match_id,
        None => new_match(&id, place).await?,
    };
    let is_between_levels = matches!(Route::current(), Some(Route::PackMatch { .. }));
    let path = Route::PackMatch { id, place, match_id }.to_path();
    // Back then leads to the pack, and not through every attempt.
    if is_between_levels {
        routes::redirect(&path)
    } else {
        routes::go(&path)
    }
    Ok(())
}

/// The pack, the place and the id of the match that this device began last.
fn latest_slot() -> Slot {
    Slot::device("match3-pack-match", 1)
}

async fn unfinished_match(id: &str, place: u32) -> Option<String> {
    let (_, _, match_id) =
        latest_slot().load::<(String, u32, String)>().filter(|latest| latest.0 == id && latest.1 == place)?;
    let state: BoardState = api::get(format!("/api/matches/{match_id}")).json().await.ok()?;
    (state.result.is_none() && state.your_seat.is_some()).then_some(match_id)
}

async fn new_match(id: &str, place: u32) -> Result<String> {
    let request = PackMatchRequest { pack_id: Some(id.to_owned()), pack_level: Some(place) };
    let started = api::post("/api/matches").body(&request).json::<SoloMatch>().await.map_err(|failure| {
        failure
            .reworded(ErrorCode::NotFound, t!("pack.gone"))
            .reworded(ErrorCode::InvalidInput, t!("pack.shortened"))
    })?;
    latest_slot().save(&(id, place, &started.id));
    Ok(started.id)
}

#[derive(Clone, PartialEq, Properties)]
pub struct PackMatchProps {
    pub game: &'static Game,
    pub id: String,
    pub place: u32,
    pub match_id: String,
}

#[kit::component]
pub fn PackMatch(props: &PackMatchProps) -> Html {
    let pack = use_load(props.id.clone(), |id| fetch_pack(id).boxed_local());
    let parts = use_chunk(props.game.room);
    use_title(pack.value().map_or(t!("packs.one"), |pack| pack_title(&pack.id, &pack.title)));
    let levels = pack.value().map_or(&[][..], |pack| &pack.levels);
    let has_next = props.place as usize + 1 < levels.len();
    let budget = levels
        .get(props.place as usize)
        .and_then(|level| Level::parse(&level.text).ok())
        .map(|level| level.moves());
    let caption = pack.value().map(|pack| {
        t!(
            "pack.place",
            pack = pack_title(&pack.id, &pack.title),
            number = props.place + 1,
            all = levels.len()
        )
    });
    parts.view(|&parts| {
        let next_steps = html! { <NextSteps of={props.clone()} {caption} {budget} {has_next} /> };
        let show =
            move |live: LiveMatch| html! { <div>{ (parts.show_match)(live, next_steps.clone()) }</div> };
        html! { <SoloRoom match_id={props.match_id.clone()} elsewhere="/match3" {show} /> }
    })
}

#[derive(PartialEq, Properties)]
struct NextStepsProps {
    of: PackMatchProps,
    caption: Option<String>,
    /// The level's moves.
    budget: Option<u32>,
    has_next: bool,
}

/// It is drawn once the match is over.
#[kit::component]
fn NextSteps(NextStepsProps { of, caption, budget, has_next }: &NextStepsProps) -> Html {
    let (ended, action) = (use_fetch::<Match3View>(format!("/api/matches/{}", of.match_id)), use_action());
    if ended.result.is_none() {
        return Html::default();
    }
    let win = ended.value().and_then(|view| view.position.as_ref()).filter(|end| end.status == Status::Won);
    let play = |place: u32| {
        let (game, id) = (of.game, of.id.clone());
        action.on(move |_| start(game, id.clone(), place))
    };
    html! {
        <>
            <p class="small muted pack-place">{ caption.clone() }</p>
            if let Some((end, moves)) = win.zip(*budget) {
                <div class="pack-earned">{ stars(stars_for(end.moves_left, moves)) }</div>
            }
            { action.notice() }
            if win.is_some() && *has_next {
                <button class="button primary" onclick={play(of.place + 1)}>{ t!("pack.next") }</button>
            }
            <button class={classes!("button", win.is_none().then_some("primary"))} onclick={play(of.place)}>
                { icon(AGAIN) }{ t!("pack.again") }
            </button>
            <a class="button" href={pack_path(&of.id)}>{ t!("pack.all_levels") }</a>
        </>
    }
}
