//! A game's review: who led, the turns that lost most, and the better move to try out.

use std::cmp::Reverse;
use std::rc::Rc;

use catalogue::t;
use futures::FutureExt;
use kit::chart::{Chart, Line};
use kit::format;
use kit::hooks::{setter, use_load};
use kit::review::{self, PlayedGame, ReviewProps};
use kit::widgets::{error_notice, loading};
use territory::{Cell, Player};
use territory_online::{TerritoryMove, TerritorySetup};
use territory_web_worker::{self as analysis, ReviewMoves, Slip};
use web_worker::Worker;
use yew::prelude::*;

use crate::board::Board;
use crate::scene::{Scene, coordinates};
use crate::side::{side_class, side_of};

const SLIPS_SHOWN: usize = 3;

#[derive(PartialEq)]
struct Course {
    /// With any opening that the game was dealt.
    cells: Vec<u8>,
    /// Before each of them, and after the last.
    scenes: Vec<Scene>,
    /// The first that was the players' own.
    first_played: usize,
}

impl Course {
    fn of(played: &PlayedGame) -> Option<Self> {
        let TerritorySetup { opening: mut cells, .. } = played.setup.read().ok()?;
        let first_played = cells.len();
        for recorded in &played.moves {
            cells.push(recorded.play.read::<TerritoryMove>().ok()?.cell.index() as u8);
        }
        let scenes = (0..=cells.len()).map(|count| Scene::after(&cells[..count])).collect::<Option<_>>()?;
        Some(Self { cells, scenes, first_played })
    }

    fn moves_of(&self, side: Player) -> Vec<usize> {
        (self.first_played..self.cells.len())
            .filter(|&index| self.scenes[index].position.to_move() == side)
            .collect()
    }
}

#[kit::component]
pub fn Review(ReviewProps { played, seat }: &ReviewProps) -> Html {
    let course = use_memo((), |()| Course::of(played).map(Rc::new));
    html! {
        if let (Some(course), Some(side)) = (&*course, side_of(*seat)) {
            <Reviewed {course} {side} names={[0, 1].map(|seat| played.names.get(seat).cloned().unwrap_or_default())} />
        } else {
            { error_notice(&review::failed()) }
        }
    }
}

#[derive(PartialEq, Properties)]
struct ReviewedProps {
    course: Rc<Course>,
    side: Player,
    names: [String; 2],
}

#[kit::component]
fn Reviewed(ReviewedProps { course, side, names }: &ReviewedProps) -> Html {
    let request = analysis::PlayedGame { moves: course.cells.clone(), reviewed: course.moves_of(*side) };
    let slips = use_load(String::new(), |_| {
        Worker::<ReviewMoves>::ask_once(request)
            .map(|slips| slips.map(worst).map_err(|_| review::failed()))
            .boxed_local()
    });
    let chosen = use_state(|| 0);
    // What has been tried out, and from which of the slips.
    let trial = use_state(|| None::<(usize, Scene)>);
    if slips.result.is_none() {
        return loading(t!("review.thinking"));
    }
    slips.view(|slips| {
        let overview = lead_chart(course, *side, &names[*side as usize]);
        let Some(slip) = slips.get(*chosen) else {
            let board = html! { <Board scene={course.scenes.last().cloned().unwrap_or_default()} /> };
            return review::layout(
                Html::default(),
                board,
                html! { <p>{ t!("review.no_slips") }</p> },
                overview,
            );
        };
        let moments = slips.iter().map(|slip| {
            let turn = course.scenes[slip.index].position.move_number() + 1;
            (t!("review.turn", turn), t!("review.tiles_lost", count = slip.tiles_lost))
        });
        let moments = review::moments(t!("review.slips"), moments, *chosen, setter(&chosen));
        let (from, before) = (*chosen, &course.scenes[slip.index]);
        let tried = trial.as_ref().filter(|(of, _)| *of == from).map(|(_, scene)| scene.clone());
        let try_out = setter(&trial).reform(move |scene: Option<Scene>| scene.map(|scene| (from, scene)));
        let scene = tried.clone().unwrap_or(Scene { position: before.position, last: None });
        let onplay = scene.position.outcome().is_none().then(|| {
            let scene = scene.clone();
            try_out.reform(move |cell| scene.then(cell).ok())
        });
        let marked = Cell::new(slip.better_cell).filter(|_| tried.is_none());
        let explanation = explain(before, course.cells[slip.index], slip, tried.as_ref(), &try_out, names);
        review::layout(moments, html! { <Board {scene} {onplay} {marked} /> }, explanation, overview)
    })
}

/// In the order of play.
fn worst(mut slips: Vec<Slip>) -> Vec<Slip> {
    slips.sort_by_key(|slip| Reverse(slip.tiles_lost));
    slips.truncate(SLIPS_SHOWN);
    slips.sort_by_key(|slip| slip.index);
    slips
}

fn explain(
    before: &Scene,
    played: u8,
    slip: &Slip,
    tried: Option<&Scene>,
    try_out: &Callback<Option<Scene>>,
    names: &[String; 2],
) -> Html {
    let (Some(played), Some(better)) = (Cell::new(played), Cell::new(slip.better_cell)) else {
        return Html::default();
    };
    let [played_at, better_at] =
        [played, better].map(coordinates).map(|(row, column)| t!("review.cell", row, column));
    let button = |class: &'static str, label: &'static str, scene: Option<Scene>| {
        html! { <button {class} onclick={try_out.reform(move |_| scene.clone())}>{ label }</button> }
    };
    let shown = &tried.unwrap_or(before).position;
    html! {
        <>
            <p>{ t!("review.better", played = played_at, better = better_at, count = slip.tiles_lost) }</p>
            <div class="row">
                { button("button primary", t!("review.try_better"), before.then(better).ok()) }
                { button("button", t!("review.show_played"), before.then(played).ok()) }
                if tried.is_some() {
                    { button("button quiet", t!("review.back"), None) }
                }
            </div>
            <p class="small muted">{ t!("review.play_on", first = names[0], first_tiles = shown.score(Player::One), second = names[1], second_tiles = shown.score(Player::Two)) }</p>
        </>
    }
}

fn lead_chart(course: &Course, side: Player, name: &str) -> Html {
    let positions: Vec<_> = course.scenes[course.first_played..].iter().map(|scene| scene.position).collect();
    let leads: Vec<i32> = positions
        .iter()
        .map(|position| i32::from(position.score(side)) - i32::from(position.score(side.other())))
        .collect();
    let widest =
        leads.iter().map(|lead| lead.unsigned_abs()).max().unwrap_or(0).max(1).next_multiple_of(5) as i32;
    let across = |index: usize| index as f64 / (leads.len() - 1).max(1) as f64;
    let figure = |lead: Option<&i32>| format::signed(lead.copied().unwrap_or(0));
    let chart = Chart {
        description: t!(
            "review.chart",
            best = figure(leads.iter().max()),
            worst = figure(leads.iter().min()),
            last = figure(leads.last())
        ),
        lines: vec![Line {
            class: side_class(side),
            points: leads.iter().enumerate().map(|(index, &lead)| (across(index), lead.into())).collect(),
        }],
        range: -widest..=widest,
        ends: [positions.first(), positions.last()]
            .map(|position| t!("review.turn", turn = position.map_or(0, |position| position.move_number()))),
    };
    html! {
        <section class="card stack" aria-label={t!("review.lead")}>
            <h2>{ t!("review.lead") }</h2>
            <p class="small muted">{ t!("review.lead_of", name = format::name(name)) }</p>
            { chart.view() }
        </section>
    }
}
