//! A game's review: the moves for which the expert bot finds much better.

use catalogue::t;
use futures::FutureExt;
use kit::hooks::{setter, use_load};
use kit::review::{self, PlayedGame, ReviewProps};
use kit::widgets::{choice, loading};
use match3::{Game, Improvement, Level, Move, Snapshot};
use match3_board::{Board, use_scene, words};
use match3_online::Match3Setup;
use match3_web_worker::{self as analysis, ReviewMoves};
use protocol::Seat;
use web_worker::Worker;
use yew::prelude::*;

const SLIPS_SHOWN: usize = 3;
/// Of all the goals. A smaller gain is no more than luck decides on any move.
const LEAST_GAIN: f64 = 0.04;

struct Reviewed {
    slips: Vec<Slip>,
    moves_made: usize,
    good_moves: usize,
    end: Snapshot,
}

struct Slip {
    /// From 1.
    number: usize,
    before: Snapshot,
    played: Move,
    improvement: Improvement,
}

async fn work_out(played: &PlayedGame, seat: Seat) -> Option<Reviewed> {
    let setup: Match3Setup = played.setup.read().ok()?;
    let seed = setup.seed.parse().ok()?;
    let mut game = Game::new(&Level::parse(&setup.level_text).ok()?, seed);
    let moves: Vec<Move> = played.moves_of(seat).into_iter().map(|(_, play)| play).collect();
    let request = analysis::PlayedGame { level: setup.level_text, seed, moves: moves.clone() };
    let improvements = Worker::<ReviewMoves>::ask_once(request).await.ok()??;
    let mut slips = Vec::new();
    for ((number, &played), improvement) in (1..).zip(&moves).zip(improvements) {
        if let Some(improvement) = improvement.filter(|improvement| improvement.gain >= LEAST_GAIN) {
            slips.push(Slip { number, before: game.snapshot(), played, improvement });
        }
        game.play(played).ok()?;
    }
    let good_moves = moves.len() - slips.len();
    slips.sort_by(|one, other| other.improvement.gain.total_cmp(&one.improvement.gain));
    slips.truncate(SLIPS_SHOWN);
    slips.sort_by_key(|slip| slip.number);
    Some(Reviewed { slips, moves_made: moves.len(), good_moves, end: game.snapshot() })
}

#[kit::component]
pub fn Review(ReviewProps { played, seat }: &ReviewProps) -> Html {
    let (played, seat) = (played.clone(), *seat);
    let reviewed = use_load(String::new(), move |_| {
        async move { work_out(&played, seat).await.ok_or_else(review::failed) }.boxed_local()
    });
    let chosen = use_state(|| 0);
    let shows_better = use_state(|| true);
    if reviewed.result.is_none() {
        return loading(t!("review.thinking"));
    }
    reviewed.view(|Reviewed { slips, moves_made, good_moves, end }| {
        let overview =
            html! { <p class="muted">{ t!("review.summary", good = good_moves, count = *moves_made) }</p> };
        let Some(Slip { before, played, improvement, .. }) = slips.get(*chosen) else {
            let board = html! { <StillBoard position={end.clone()} /> };
            return review::layout(
                Html::default(),
                board,
                html! { <p>{ t!("review.no_slips") }</p> },
                overview,
            );
        };
        let moments = slips.iter().map(|slip| {
            (
                t!("review.move", number = slip.number),
                t!("review.gain", percent = (slip.improvement.gain * 100.0).round() as u32),
            )
        });
        let moments = review::moments(t!("review.slips"), moments, *chosen, setter(&chosen));
        let shown = if *shows_better { improvement.better } else { *played };
        let options = [(true, t!("review.better")), (false, t!("review.played"))];
        let explanation = html! {
            <>
                { choice(t!("review.marked"), options, &*shows_better, setter(&shows_better)) }
                <p>{ words::instruction(shown) }</p>
            </>
        };
        review::layout(
            moments,
            html! { <StillBoard position={before.clone()} hint={shown} /> },
            explanation,
            overview,
        )
    })
}

#[derive(PartialEq, Properties)]
struct StillBoardProps {
    position: Snapshot,
    #[prop_or_default]
    hint: Option<Move>,
}

#[kit::component]
fn StillBoard(StillBoardProps { position, hint }: &StillBoardProps) -> Html {
    let scene = use_scene(position, &[], 1.0);
    let scoreboard = scene.scoreboard();
    html! { <div class="stack tight">{ scoreboard }<Board {scene} hint={*hint} /></div> }
}
