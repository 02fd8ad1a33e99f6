//! A published pack, whose levels open one after another.

use catalogue::t;
use futures::FutureExt;
use kit::failure::Result;
use kit::hooks::{Action, use_action, use_load};
use kit::listing::Game;
use kit::page::use_title;
use kit::widgets::{Icon, dead_end, icon};
use kit::{api, room, routes, session};
use match3::Level;
use match3_board::picture;
use match3_online::Match3SettingsChange;
use match3_online::packs::{Pack, PackLevel};
use protocol::{ErrorCode, SettingsRequest, Tournament, TournamentOptions, TournamentRequest};
use yew::prelude::*;

use super::pack_match::start;
use super::{fetch_pack, level_title, pack_title};
use crate::play::stars;
use crate::route::{builder_path, report_path};
use crate::sharing::race_request;

/// The organiser can change both.
const MOST_ROUNDS: usize = 5;
const COUNTDOWN_S: u8 = 5;

#[derive(PartialEq, Properties)]
pub struct PackPageProps {
    pub game: &'static Game,
    pub id: String,
}

#[kit::component]
pub fn PackPage(PackPageProps { game, id }: &PackPageProps) -> Html {
    let pack = use_load(id.clone(), |id| fetch_pack(id).boxed_local());
    let action = use_action();
    use_title(pack.value().map_or(t!("packs.one"), |pack| pack_title(&pack.id, &pack.title)));
    match pack.error() {
        Some(failure) if failure.code == ErrorCode::NotFound => {
            dead_end(t!("pack.gone_title"), &failure.text)
        }
        _ => pack.view(|pack| page(game, pack, &action)),
    }
}

fn page(game: &'static Game, pack: &Pack, action: &Action) -> Html {
    let won = pack.levels.iter().filter(|level| level.stars > 0).count();
    // An update can put a level that is not won before those that are, and must not lock them.
    let reached = pack.levels.iter().rposition(|level| level.stars > 0).map_or(0, |place| place + 1);
    let next = (reached < pack.levels.len())
        .then_some(reached)
        .or(pack.levels.iter().position(|level| level.stars == 0));
    let play = |place: usize| {
        let id = pack.id.clone();
        action.on(move |_: MouseEvent| start(game, id.clone(), place as u32))
    };
    let cards = pack.levels.iter().enumerate().map(|(place, level)| {
        let is_open = pack.is_own || place <= reached;
        let settings = from_pack(pack, place);
        let race = action.on(move |_| room::open(settings.clone()));
        card(level, place, Some(place) == next, is_open.then(|| play(place)), race)
    });
    let organise = {
        let request = tournament_request(pack);
        action.on(move |_| open_tournament(request.clone()))
    };
    html! {
        <div class="bench stack game-match3">
            <h1 class="pack-title"><bdi>{ pack_title(&pack.id, &pack.title) }</bdi></h1>
            <div class="row spread">
                <p class="muted grow pack-pitch">{ t!("pack.won", won, count = pack.levels.len()) }</p>
                if let Some(place) = next {
                    <button class="button primary" onclick={play(place)}>
                        { icon(Icon::PLAY) }{ if won == 0 { t!("levels.play") } else { t!("levels.continue") } }
                    </button>
                }
            </div>
            <p class="small muted">{ if pack.is_own { t!("pack.not_counted") } else { t!("pack.counted") } }</p>
            { action.notice() }
            <ol class="level-cards">{ for cards }</ol>
            <div class="row">
                <button class="button" onclick={organise}>{ icon(Icon::TROPHY) }{ t!("pack.tournament") }</button>
                if pack.is_own {
                    <a class="button" href={builder_path(&pack.id)}>{ icon(Icon::PENCIL) }{ t!("pack.edit") }</a>
                    <a class="button" href={report_path(&pack.id)}>{ t!("packs.report") }</a>
                }
            </div>
        </div>
    }
}

/// Without `play`, the level can only be raced.
fn card(
    level: &PackLevel,
    place: usize,
    is_next: bool,
    play: Option<Callback<MouseEvent>>,
    race: Callback<MouseEvent>,
) -> Html {
    let sample_deal = Level::parse(&level.text).map(|level| match3::Game::new(&level, 1).snapshot());
    let title = level_title(&level.title, place);
    let (text, label) = match play {
        Some(_) => (t!("levels.play"), t!("pack.play_level", level = title)),
        None => (t!("pack.locked"), t!("pack.locked_level", level = title)),
    };
    html! {
        <li key={place} class={classes!("card", "level-card", "pack-card", is_next.then_some("next"))}>
            <div class="level-picture">{ sample_deal.ok().map(|deal| picture(&deal.board)) }</div>
            <div>
                <h2><span class="muted">{ place + 1 }{ " " }</span><bdi>{ &title }</bdi></h2>
                { stars(level.stars) }
            </div>
            <div class="pack-card-buttons">
                <button class="button small" disabled={play.is_none()} aria-label={label} onclick={play}>{ text }</button>
                <button class="button small" aria-label={t!("pack.race_level", level = title)} onclick={race}>{ t!("sharing.race") }</button>
            </div>
        </li>
    }
}

fn from_pack(pack: &Pack, place: usize) -> SettingsRequest {
    race_request(&Match3SettingsChange {
        pack_id: Some(pack.id.clone()),
        pack_level: Some(place as u32),
        ..Default::default()
    })
}

/// Each round takes the pack's next level.
fn tournament_request(pack: &Pack) -> TournamentRequest {
    TournamentRequest {
        options: TournamentOptions {
            name: Some(pack.title.clone()),
            rounds: Some(pack.levels.len().min(MOST_ROUNDS) as u8),
            rising: Some(true),
            ..TournamentOptions::default()
        },
        settings: SettingsRequest { countdown_s: Some(COUNTDOWN_S), ..from_pack(pack, 0) },
    }
}

async fn open_tournament(request: TournamentRequest) -> Result<()> {
    session::ensure(None).await?;
    let created: Tournament = api::post("/api/tournaments").body(&request).json().await?;
    routes::go(&routes::tournament(&created.code));
    Ok(())
}
