//! A game's review: where the player stalled, and what was there to find.

mod pace_table;
mod profile;

use catalogue::t;
use kit::format;
use kit::hooks::setter;
use kit::language;
use kit::review::{self, ReviewProps};
use kit::widgets::error_notice;
use sudoku::{Grid, Technique};
use yew::prelude::*;

use self::pace_table::pace_table;
pub use self::profile::OwnPace;
use crate::grid::GridView;
use crate::hints::{hint_steps, technique_name};
use crate::marks::Marks;
use crate::notes::Notes;
use crate::solving::{Solving, Step};
use crate::{paths, techniques};

const STALLS_SHOWN: usize = 3;

#[kit::component]
pub fn Review(ReviewProps { played, seat }: &ReviewProps) -> Html {
    let solving = use_memo((), |()| Solving::of(played, *seat));
    let chosen = use_state(|| 0);
    let Some(solving) = &*solving else { return error_notice(&review::failed()) };
    let stalls = solving.stalls(STALLS_SHOWN);
    let Some(&step) = stalls.get(*chosen) else { return error_notice(&review::failed()) };
    let moments = stalls.iter().map(|step| {
        let at = format::clock((step.began_ms / 1_000) as u32);
        let took = format::duration(step.took_ms.div_ceil(1_000) as u32);
        (
            if step.was_solved { took } else { t!("review.last_position").to_owned() },
            t!("review.at", time = at),
        )
    });
    let moments = review::moments(t!("review.stalls"), moments, *chosen, setter(&chosen));
    let overview = html! {
        <section class="card stack" aria-label={t!("review.pace")}>
            <h2>{ t!("review.pace") }</h2>
            { pace_table(|technique| solving.time_on(technique)) }
        </section>
    };
    html! { <Stall givens={solving.givens} step={step.clone()} {moments} {overview} /> }
}

#[derive(PartialEq, Properties)]
struct StallProps {
    givens: Grid,
    step: Step,
    moments: Html,
    overview: Html,
}

#[kit::component]
fn Stall(StallProps { givens, step, moments, overview }: &StallProps) -> Html {
    // A hint begins by saying only where to look, which the deductions show anyway.
    let deductions = use_memo((step.grid, language::current()), |(grid, _)| {
        hint_steps(grid).into_iter().skip(1).collect::<Vec<_>>()
    });
    let reached = use_state(|| (step.grid, 0));
    let index = if reached.0 == step.grid { reached.1 } else { 0 };
    let Some(shown) = deductions.get(index) else { return Html::default() };
    let candidates = if step.technique > Technique::HiddenSingle {
        Notes::candidates(&step.grid)
    } else {
        Notes::default()
    };
    let board = html! {
        <GridView givens={*givens} entries={step.grid} marks={Marks::with_corners(candidates)} highlights={shown.highlights.clone()} />
    };
    let next = deductions.get(index + 1).map_or(t!("review.again"), |next| next.prompt);
    let after = (step.grid, (index + 1) % deductions.len());
    let explanation = html! {
        <>
            <h2>{ shown.title }</h2>
            <p>{ &shown.text }</p>
            if step.mistakes > 0 {
                <p class="small muted">{ t!("review.mistakes_here", count = step.mistakes) }</p>
            }
            <div class="row">
                <button class="button" onclick={setter(&reached).reform(move |_| after)}>{ next }</button>
                if techniques::DRILLED.contains(&step.technique) {
                    <a class="button primary" href={paths::drill(&techniques::id(step.technique))}>
                        { t!("review.drill", technique = technique_name(step.technique)) }
                    </a>
                }
            </div>
        </>
    };
    review::layout(moments.clone(), board, explanation, overview.clone())
}
