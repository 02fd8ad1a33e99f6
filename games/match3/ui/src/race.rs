//! A race as one viewer sees it.

use catalogue::{t, t_html};
use kit::live::{LiveGame, use_answers};
use kit::page::{announce, focus};
use kit::play::{use_lesson, use_race};
use kit::sound::SoundSwitch;
use kit::widgets::error_notice;
use match3::{Move, Snapshot, Status};
use match3_board::{Board, CURSOR, Player, instructions, use_scene, use_sound, words};
use match3_online::Match3;
use yew::prelude::*;

use crate::rivals::{final_boards, scoreboards};
use crate::standings::standings;

/// Quicker than usual, since the clock runs while pieces fall.
const ANIMATION_SPEED: f64 = 1.4;

#[derive(PartialEq, Properties)]
pub struct RaceProps {
    pub live: LiveGame<Match3>,
}

#[kit::component]
pub fn Race(RaceProps { live }: &RaceProps) -> Html {
    let standings = use_race(live, standings(live));
    let (lesson, hint) = use_first_steps(live).unzip();
    html! {
        <>
            <div class="match-standings">{ lesson }{ standings }</div>
            <div class="match-board stack tight">
                if let Some(position) = &live.view.position {
                    <OwnBoard live={live.clone()} position={position.clone()} hint={hint.flatten()} />
                } else if live.is_over() {
                    { final_boards(live) }
                } else {
                    { scoreboards(live) }
                }
            </div>
            <div class="match-controls">{ beside_the_board(live) }</div>
        </>
    }
}

/// How a first race teaches itself, a step for each move: the step, and the move that it points at.
#[hook]
fn use_first_steps(live: &LiveGame<Match3>) -> Option<(Html, Option<Move>)> {
    let steps = [t!("lesson.swap"), t!("lesson.goals"), t!("lesson.specials")];
    let moves_left = live.view.position.as_ref().map_or(0, |position| position.moves_left);
    let at_first = use_memo((), |()| moves_left);
    let moves_made = at_first.saturating_sub(moves_left) as usize;
    let lesson = use_lesson(live, moves_made >= steps.len());
    let hint = live.view.legal_moves.first().copied().filter(|_| moves_made == 0);
    Some((lesson?.view(moves_made + 1, steps.len(), steps.get(moves_made)?), hint))
}

fn beside_the_board(live: &LiveGame<Match3>) -> Html {
    let has_board = live.view.position.is_some();
    let title = html! { <bdi>{ match3_board::level_name(&live.view.level_title) }</bdi> };
    let refusal = live.last_answer().and_then(|answer| answer.outcome.as_ref().err());
    html! {
        <>
            <div class="row">
                <p class="eyebrow grow">{ t_html!("race.level", title) }</p>
                if has_board {
                    <SoundSwitch />
                }
            </div>
            if live.is_playing() {
                { refusal.map(error_notice) }
                { instructions(false) }
            } else if has_board {
                { final_boards(live) }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OwnBoardProps {
    live: LiveGame<Match3>,
    position: Snapshot,
    hint: Option<Move>,
}

#[kit::component]
fn OwnBoard(OwnBoardProps { live, position, hint }: &OwnBoardProps) -> Html {
    let last_outcome = live.last_answer().and_then(|answer| answer.outcome.as_ref().ok());
    let events = last_outcome.map(|outcome| outcome.events.as_slice()).unwrap_or_default();
    let scene = use_scene(position, events, ANIMATION_SPEED);
    use_sound(&scene);
    use_answers(live, |answer| {
        if let Ok(outcome) = &answer.outcome {
            announce(&words::outcome(&outcome.events, &outcome.position));
        }
    });
    use_effect_with(live.is_playing(), |&is_playing| {
        if is_playing {
            focus(CURSOR);
        }
    });

    let may_move = live.is_playing() && position.status == Status::Playing;
    let player =
        may_move.then(|| Player { legal_moves: live.view.legal_moves.clone(), onmove: live.play.clone() });
    let pending = live.pending.first().copied();
    let notice = why_waiting(live, scene.shown.status);
    html! {
        <>
            { scene.scoreboard() }
            <Board {scene} label={t!("race.your_board")} {player} {pending} hint={*hint}>
                if let Some(notice) = notice {
                    <div class="m3-curtain"><p class="card" role="status">{ notice }</p></div>
                }
            </Board>
        </>
    }
}

/// Why the viewer can only wait for the race to end. The `shown` status lets their last move play out first.
fn why_waiting(live: &LiveGame<Match3>, shown: Status) -> Option<&'static str> {
    if live.is_over() {
        return None;
    }
    if shown == Status::Won {
        return Some(t!("race.finished"));
    }
    if shown == Status::Lost {
        return Some(t!("race.out_of_moves"));
    }
    let has_resigned = live.state.resigned_user_ids.contains(&live.me()?.user_id);
    has_resigned.then_some(t!("race.resigned"))
}
