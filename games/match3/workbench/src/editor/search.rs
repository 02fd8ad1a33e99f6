//! Letting the simulator bring a level into its band, by its moves or by its layout.

use std::rc::Rc;

use match3::{Evolution, Level, WinRange, evolve, tune};
use ui::format::count;
use ui::widgets::Dialog;
use yew::prelude::*;

use super::difficulty::measure;
use super::document::Edit;
use super::proposal::proposal;
use crate::page::sets;
use crate::simulator::{self, Broken};
use crate::verdict::percent;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Tune,
    Evolve,
}

/// What a search came to, and the level that it is about.
type Report = Option<(Rc<Level>, String)>;

#[derive(PartialEq, Properties)]
pub struct SearchProps {
    pub level: Rc<Level>,
    pub edit: Callback<Edit>,
}

#[component]
pub fn Search(SearchProps { level, edit }: &SearchProps) -> Html {
    let asked = use_state(|| None::<(Method, Rc<Level>)>);
    let step = use_state(String::new);
    let report = use_state(|| Report::None);
    let proposed = use_state(|| None::<Rc<Evolution>>);
    let evolver_seed = use_mut_ref(|| 0);
    // An edit makes the search pointless, and so ends it.
    let method = asked.as_ref().filter(|(_, of)| of == level).map(|&(method, _)| method);
    use_effect_with((method, level.clone()), {
        let (asked, step, report, proposed, edit) =
            (asked.setter(), step.setter(), report.setter(), proposed.setter(), edit.clone());
        move |(method, level)| {
            let level = level.clone();
            let running = match *method {
                Some(method) => Some(simulator::start(async move {
                    step.set("Starting…".to_owned());
                    let found = match method {
                        Method::Tune => tune_moves(&level, &step, &edit).await,
                        Method::Evolve => {
                            let seed = evolver_seed.replace_with(|seed| *seed + 1) + 1;
                            evolve_layout(&level, seed, &step, &proposed).await
                        }
                    };
                    report.set(found.unwrap_or_else(|Broken| Some((level, Broken::MESSAGE.to_owned()))));
                    asked.set(None);
                })),
                None => {
                    asked.set(None);
                    None
                }
            };
            move || drop(running)
        }
    });

    let button = |wanted, label, title| {
        let is_running = method == Some(wanted);
        let onclick = sets(&asked, (!is_running).then(|| (wanted, level.clone())));
        html! { <button class="button" {title} {onclick}>{ if is_running { "Cancel" } else { label } }</button> }
    };
    let status = match method {
        Some(_) => Some(&*step),
        None => report.as_ref().filter(|(of, _)| of == level).map(|(_, words)| words),
    };
    let dialog = proposed.as_ref().map(|evolution| {
        let (reject, edit, evolved) = (sets(&proposed, None), edit.clone(), evolution.level.clone());
        let accept = reject.reform(move |()| replace(&edit, &evolved));
        html! { <Dialog title="Evolved layout" onclose={&reject}>{ proposal(level, evolution, accept, reject.clone()) }</Dialog> }
    });
    html! {
        <>
            <div class="row tools">
                { button(Method::Tune, "Tune moves", "Find the number of moves that fits the band") }
                { button(Method::Evolve, "Evolve layout", "Change tiles and goals until the level fits the band") }
            </div>
            <p class="small search-status" role="status" aria-busy={method.is_some().to_string()}>{ status.cloned() }</p>
            { dialog }
        </>
    }
}

fn replace(edit: &Callback<Edit>, level: &Level) {
    let new = level.draft().clone();
    Edit::draft(|draft| *draft = new).make_alone(edit);
}

async fn tune_moves(
    level: &Rc<Level>,
    step: &UseStateSetter<String>,
    edit: &Callback<Edit>,
) -> Result<Report, Broken> {
    let range = WinRange::of(level);
    let tuning = tune(level, range, async |level| {
        let trying = |games| step.set(format!("Trying {}: {games} games…", count(level.moves(), "move")));
        Ok(measure(level, trying).await?.win_rate())
    });
    Ok(Some(match tuning.await?.moves {
        Ok(moves) if moves == level.moves() => {
            (level.clone(), format!("The level is already within {range}."))
        }
        Ok(moves) => {
            let tuned = level.with_moves(moves);
            replace(edit, &tuned);
            (
                tuned.into(),
                format!("Tuned from {} to {}, which fits {range}.", level.moves(), count(moves, "move")),
            )
        }
        Err(failure) => {
            (level.clone(), format!("No number of moves fits {range}: {failure}. Try evolving the layout."))
        }
    }))
}

async fn evolve_layout(
    level: &Rc<Level>,
    seed: u64,
    step: &UseStateSetter<String>,
    proposed: &UseStateSetter<Option<Rc<Evolution>>>,
) -> Result<Report, Broken> {
    let (range, mut layouts) = (WinRange::of(level), 0);
    let evolution = evolve(level, range, seed, async |level| {
        let rate = measure(level, drop).await?.win_rate();
        layouts += 1;
        step.set(format!("Layout {layouts} wins {}…", percent(rate)));
        Ok(rate)
    });
    let words = match evolution.await? {
        evolution if evolution.level != **level => {
            proposed.set(Some(evolution.into()));
            return Ok(None);
        }
        Evolution { in_band: true, .. } => format!("The level is already within {range}."),
        _ => format!("No small change brought the level closer to {range}. Try tuning the moves."),
    };
    Ok(Some((level.clone(), words)))
}
