//! The latest games that people did not win, played again one after another.

use std::rc::Rc;

use catalogue::t;
use futures::FutureExt;
use gloo::timers::callback::Timeout;
use kit::api;
use kit::failure::Result;
use kit::hooks::{use_flag, use_load};
use match3::{Level, Move, Plays, RecordedGame, Status};
use match3_board::{Board, use_scene};
use yew::prelude::*;

use crate::controls::sets;
use crate::packs::api_path;
use crate::play::{Action, Attempt};

const PAUSE_MS: u32 = 700;

#[derive(PartialEq, Properties)]
pub struct LostGamesProps {
    pub pack_id: String,
    pub version: String,
    pub level: Level,
}

#[derive(Clone, PartialEq, Properties)]
struct LostGame {
    level: Rc<Level>,
    seed: u64,
    moves: Vec<Move>,
}

#[kit::component]
pub fn LostGames(LostGamesProps { pack_id, version, level }: &LostGamesProps) -> Html {
    let level = Rc::new(level.clone());
    let games = use_load(format!("{}/plays?version={version}", api_path(pack_id)), |path| {
        fetch(path, level).boxed_local()
    });
    let shown = use_state(|| 0);
    games.view(|games| {
        let Some(game) = games.get(*shown) else { return html! { <p>{ t!("lost.none") }</p> } };
        html! {
            <div class="stack tight report-game">
                <Watched key={*shown} ..game.clone() />
                <div class="row">
                    <p class="small muted grow" role="status">{ t!("lost.which", number = *shown + 1, all = games.len()) }</p>
                    if games.len() > 1 {
                        <button class="button small" onclick={sets(&shown, (*shown + 1) % games.len())}>{ t!("lost.next") }</button>
                    }
                </div>
            </div>
        }
    })
}

async fn fetch(path: String, level: Rc<Level>) -> Result<Vec<LostGame>> {
    let plays: Plays = api::get(path).json().await?;
    let if_lost = |RecordedGame { seed, moves }: RecordedGame| {
        let seed = seed.parse().ok()?;
        let mut game = match3::Game::new(&level, seed);
        moves.iter().try_for_each(|&played| game.play(played).map(drop)).ok()?;
        (game.status() != Status::Won).then(|| LostGame { level: level.clone(), seed, moves })
    };
    Ok(plays.levels.into_iter().flat_map(|version| version.games).filter_map(if_lost).collect())
}

#[kit::component]
fn Watched(LostGame { level, seed, moves }: &LostGame) -> Html {
    let attempt = use_reducer(|| Attempt::new(level.clone(), *seed, false));
    let (is_paused, set_paused) = use_flag();
    let scene = use_scene(&attempt.game.snapshot(), &attempt.events, 1.5);
    let made = attempt.history.moves.len();
    let next = moves.get(made).copied();
    let act = attempt.dispatcher().to_callback();
    use_effect_with((next.filter(|_| scene.is_settled() && !is_paused), made), {
        let act = act.clone();
        move |&(due, _)| {
            let timer = due.map(|played| Timeout::new(PAUSE_MS, move || act.emit(Action::Play(played))));
            move || drop(timer)
        }
    });
    let seed = *seed;
    let (label, onclick) = match next {
        None => (t!("lost.again"), act.reform(move |_| Action::Restart { seed })),
        Some(_) => (
            if is_paused { t!("lost.resume") } else { t!("lost.pause") },
            set_paused.reform(move |_| !is_paused),
        ),
    };
    let progress = match (next, attempt.game.status()) {
        (None, Status::Playing) => t!("lost.given_up", count = made),
        (None, _) => t!("lost.out_of_moves").to_owned(),
        _ => t!("lost.move", number = made + 1, all = moves.len()),
    };
    html! {
        <>
            { scene.scoreboard() }
            <Board {scene} hint={next} />
            <div class="row">
                <p class="small grow">{ progress }</p>
                <button class="button small" {onclick}>{ label }</button>
            </div>
        </>
    }
}
