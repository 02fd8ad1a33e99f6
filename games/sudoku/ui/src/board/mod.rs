//! A live match, in a room or alone.

mod final_grids;
mod lesson;
mod standings;

use catalogue::t;
use kit::live::{LiveGame, use_answers};
use kit::page::announce;
use kit::play::{use_lesson, use_race};
use kit::widgets::{Icon, icon};
use protocol::{Mode, Occasion};
use sudoku::Cell;
use sudoku_online::Sudoku;
use yew::prelude::*;

use self::final_grids::FinalGrids;
use self::standings::standings;
use crate::grid::Highlight;
use crate::marks::Marks;
use crate::pad::{self, Request, Sheet, Verdict, use_pad};
use crate::view;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub live: LiveGame<Sudoku>,
    #[prop_or_default]
    pub highlights: Vec<(Cell, Highlight)>,
    /// More buttons beside "Notes" and "Erase".
    #[prop_or_default]
    pub tools: Html,
    /// Shown in place of the grid, which then takes no input.
    #[prop_or_default]
    pub cover: Option<Html>,
    /// Shown below the keypad.
    #[prop_or_default]
    pub children: Html,
}

/// The board of one match, for [`kit::play::match_frame`]. Another match needs another instance.
#[kit::component]
pub fn SudokuBoard(BoardProps { live, highlights, tools, cover, children }: &BoardProps) -> Html {
    let is_eliminated = live.me().is_some_and(|me| live.view.eliminated_user_ids.contains(&me.user_id));
    let can_move = live.is_playing() && !is_eliminated;
    let pad =
        use_pad(sheet(live), Marks::default(), (can_move && cover.is_none()).then(|| send_to_room(live)));
    let take_verdict = pad.onverdict();
    use_answers(live, move |answer| {
        let verdict = match &answer.outcome {
            Ok(outcome) if outcome.correct => Verdict::Right,
            Ok(_) => Verdict::Wrong,
            Err(refusal) => {
                announce(&refusal.text);
                Verdict::NotCounted
            }
        };
        take_verdict(answer.play, verdict);
    });
    let standings = use_race(live, standings(live));
    let lesson = use_lesson(live, lesson::has_learnt(&live.view));

    if live.is_over() {
        return html! { <FinalGrids live={live.clone()} /> };
    }
    if live.is_waiting_for_others() {
        return html! { <><div class="match-standings">{ standings }</div><FinalGrids live={live.clone()} /></> };
    }
    let (lesson, pointed_at) = lesson.map(|lesson| lesson::step(&lesson, &live.view, pad.cursor())).unzip();
    let highlights = highlights
        .iter()
        .copied()
        .chain(pointed_at.flatten().map(|cell| (cell, Highlight::Target)))
        .collect();
    let is_seated = live.me().is_some();
    html! {
        <>
            <div class="match-standings">{ lesson }{ standings }</div>
            <div class="match-board">
                if let Some(cover) = cover {
                    { cover.clone() }
                } else if is_seated {
                    { pad.grid(live.pending.clone(), highlights) }
                } else {
                    <div class="sudoku-veil">
                        <p class="card">{ icon(Icon::EYE) }{ " " }{ t!("board.hidden") }</p>
                    </div>
                }
            </div>
            <div class="match-controls" inert={cover.is_some()}>
                if can_move {
                    { pad.keypad(tools.clone()) }
                } else if is_seated {
                    <p class="notice" role="status">{ t!("board.out") }</p>
                }
                { children.clone() }
            </div>
        </>
    }
}

fn sheet(live: &LiveGame<Sudoku>) -> Sheet {
    let is_for_a_table = matches!(live.state.occasion, Some(Occasion::Daily { counts: true, .. }));
    Sheet {
        id: Some(live.state.match_id.as_str().into()),
        givens: view::to_grid(&live.view.givens),
        entries: view::to_grid(&live.view.board_state),
        is_checked: true,
        allows_aids: live.state.mode == Mode::Casual && !is_for_a_table,
    }
}

fn send_to_room(live: &LiveGame<Sudoku>) -> pad::Game {
    let (send, take_back) = (live.play.clone(), live.take_back.clone());
    Callback::from(move |request| {
        match request {
            Request::Play(play) => send.emit(play),
            Request::TakeBack(play) if take_back.emit(play) => {
                announce(&t!("announce.taken_back", digit = play.digit.get()));
                return Some(Verdict::NotCounted);
            }
            Request::TakeBack(play) => announce(&t!("announce.already_sent", digit = play.digit.get())),
            Request::RubOut(_) => {}
        }
        None
    })
}
