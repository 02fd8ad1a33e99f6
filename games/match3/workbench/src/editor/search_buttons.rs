//! Starting and cancelling a search, and showing what it finds.

use std::rc::Rc;

use catalogue::t;
use kit::task::Task;
use match3::{Evolution, Level, Tester};
use web_worker::Broken;
use yew::prelude::*;

use super::document::Edit;
use super::proposal::proposal;
use super::search::{Finding, evolve_layout, tune_moves};
use crate::controls::sets;
use crate::simulator::{Games, Simulator};
use crate::verdict::percent;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Tune,
    Evolve,
}

/// Something that holds for one level only, and that an edit makes pointless.
#[derive(Clone)]
struct About<T> {
    level: Rc<Level>,
    value: T,
}

fn about<T: Clone>(level: &Rc<Level>, state: &Option<About<T>>) -> Option<T> {
    state.as_ref().filter(|state| state.level == *level).map(|state| state.value.clone())
}

#[derive(PartialEq, Properties)]
pub struct SearchButtonsProps {
    pub level: Rc<Level>,
    pub simulator: Simulator,
    pub tester: Tester,
    pub edit: Callback<Edit>,
}

#[kit::component]
pub fn SearchButtons(SearchButtonsProps { level, simulator, tester, edit }: &SearchButtonsProps) -> Html {
    let asked = use_state(|| None::<About<Method>>);
    let progress = use_state(String::new);
    let report = use_state(|| None::<About<String>>);
    let proposed = use_state(|| None::<About<Rc<Evolution>>>);
    let evolutions = use_mut_ref(|| 0);
    let running = about(level, &asked);

    let onfinding = {
        let (searched, edit) = (level.clone(), edit.clone());
        let (asked, report, proposed) = (asked.setter(), report.setter(), proposed.setter());
        move |finding: Finding| {
            asked.set(None);
            match finding {
                Finding::Nothing(reason) => report.set(Some(About { level: searched, value: reason })),
                Finding::Tuned { level, report: words } => {
                    report.set(Some(About { level: level.clone().into(), value: words }));
                    edit.emit(Edit::Improve { searched, found: level });
                }
                Finding::Evolved(evolution) => {
                    report.set(None);
                    proposed.set(Some(About { level: searched, value: evolution.into() }));
                }
            }
        }
    };
    use_effect_with((running, level.clone()), {
        let (simulator, asked, progress) = (simulator.clone(), asked.setter(), progress.setter());
        let games = Games::check(*tester);
        move |(running, level)| {
            let level = level.clone();
            let task = running.map(|method| {
                // Each evolution has a seed of its own, so that asking again tries other changes.
                *evolutions.borrow_mut() += u64::from(method == Method::Evolve);
                let seed = *evolutions.borrow();
                Task::spawn(async move {
                    onfinding(search(method, &level, seed, games, &simulator, &progress).await)
                })
            });
            if task.is_none() {
                // Otherwise undoing the edit that ended a search would start it again.
                asked.set(None);
            }
            move || drop(task)
        }
    });

    let button = |method: Method, label: &'static str, title: &'static str| {
        let (label, wanted) = if running == Some(method) {
            (t!("search.cancel"), None)
        } else {
            (label, Some(About { level: level.clone(), value: method }))
        };
        html! { <button class="button" {title} onclick={sets(&asked, wanted)}>{ label }</button> }
    };
    let status = if running.is_some() { Some(String::clone(&progress)) } else { about(level, &report) };
    let dialog = about(level, &proposed).map(|evolution| {
        let close = sets(&proposed, None);
        let accept = {
            let (searched, found, edit) = (level.clone(), evolution.level.clone(), edit.clone());
            close.reform(move |()| {
                edit.emit(Edit::Improve { searched: searched.clone(), found: found.clone() })
            })
        };
        proposal(level, &evolution, accept, close)
    });
    html! {
        <>
            <div class="row bench-tools">
                { button(Method::Tune, t!("search.tune"), t!("search.tune_explanation")) }
                { button(Method::Evolve, t!("search.evolve"), t!("search.evolve_explanation")) }
            </div>
            <p class="small editor-status" role="status" aria-busy={running.is_some().to_string()}>{ status }</p>
            { dialog.unwrap_or_default() }
        </>
    }
}

/// Runs a search in the simulator, and tells `progress` of each step.
async fn search(
    method: Method,
    level: &Level,
    seed: u64,
    games: Games,
    simulator: &Simulator,
    progress: &UseStateSetter<String>,
) -> Finding {
    progress.set(t!("search.starting").to_owned());
    let mut layouts = 0;
    let try_moves = async |level: &Level| {
        let tell = |games: u64| progress.set(t!("search.trying_moves", count = level.moves(), games));
        Ok(simulator.measure(level, games, tell).await?.win_rate())
    };
    let try_layout = async |level: &Level| {
        let rate = simulator.measure(level, games, drop).await?.win_rate();
        layouts += 1;
        progress.set(t!("search.tried_layout", number = layouts, rate = percent(rate)));
        Ok(rate)
    };
    let finding = match method {
        Method::Tune => tune_moves(level, try_moves).await,
        Method::Evolve => evolve_layout(level, seed, try_layout).await,
    };
    finding.unwrap_or_else(|Broken| Finding::Nothing(t!("simulator.broken").to_owned()))
}
