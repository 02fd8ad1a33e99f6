//! A race as one viewer sees it.

use match3::{Move, Snapshot, Status};
use match3_board::{Board, Player, instructions, use_scene, use_sound, words};
use protocol::{GameView, MoveOutcome};
use ui::live::{LiveMatch, use_answers};
use ui::page::{announce, focus};
use ui::play::{MatchProps, racers, use_rival_news};
use ui::sound::SoundSwitch;
use ui::widgets::error_notice;
use yew::prelude::*;

use crate::rivals::{final_boards, scoreboards};
use crate::standings::standings;

/// The clock runs while pieces fall.
const SPEED: f64 = 1.4;

#[component]
pub fn Race(MatchProps { live }: &MatchProps) -> Html {
    let view = match &live.state.view {
        GameView::Match3(view) => Some(view),
        _ => None,
    };
    let standings = view.map(|view| standings(live, view)).unwrap_or_default();
    use_rival_news(&standings);
    let Some(view) = view else { return Html::default() };
    let refusal = live.last_answer().and_then(|answer| answer.outcome.as_ref().err());
    html! {
        <>
            <div class="match-standings">{ racers(standings) }</div>
            <div class="match-board stack tight">
                if let Some(position) = &view.position {
                    <OwnBoard live={live.clone()} position={position.clone()} legal_moves={view.legal_moves.clone()} />
                } else if live.is_over() {
                    { final_boards(live, view) }
                } else {
                    { scoreboards(live, view) }
                }
            </div>
            <div class="match-controls">
                <div class="row">
                    <p class="eyebrow grow">{ "Level: " }<bdi>{ &view.level_title }</bdi></p>
                    { view.position.as_ref().map(|_| html! { <SoundSwitch /> }) }
                </div>
                if live.is_playing() {
                    { refusal.map(error_notice) }
                    { instructions(false) }
                } else if view.position.is_some() {
                    { final_boards(live, view) }
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OwnBoardProps {
    live: LiveMatch,
    position: Snapshot,
    legal_moves: Vec<Move>,
}

#[component]
fn OwnBoard(OwnBoardProps { live, position, legal_moves }: &OwnBoardProps) -> Html {
    let events = match live.last_answer().map(|answer| &answer.outcome) {
        Some(Ok(MoveOutcome::Match3(outcome))) => outcome.events.as_slice(),
        _ => &[],
    };
    let scene = use_scene(position, events, SPEED);
    use_sound(&scene);
    use_answers(live, |answer| {
        if let Ok(MoveOutcome::Match3(outcome)) = &answer.outcome {
            announce(&words::outcome(&outcome.events, &outcome.position));
        }
    });
    use_effect_with(live.is_playing(), |&is_playing| {
        if is_playing {
            focus(match3_board::CURSOR);
        }
    });

    let onmove =
        live.play.reform(|Move { from, to }| protocol::Move { from: Some(from), to, ..Default::default() });
    let player = (live.is_playing() && position.status == Status::Playing)
        .then(|| Player { legal_moves: legal_moves.clone(), onmove });
    let pending = live.pending.first().and_then(|play| Some(Move { from: play.from?, to: play.to }));
    let why_waiting = match scene.shown.status {
        _ if live.is_over() => None,
        Status::Lost => Some("Out of moves."),
        _ => {
            live.me().filter(|me| live.state.resigned_user_ids.contains(&me.user_id)).map(|_| "You resigned.")
        }
    };
    html! {
        <>
            { scene.scoreboard() }
            <Board {scene} label="Your board" {player} {pending}>
                if let Some(why) = why_waiting {
                    <div class="m3-curtain"><p class="card" role="status">{ why }{ " The others are still playing." }</p></div>
                }
            </Board>
        </>
    }
}
