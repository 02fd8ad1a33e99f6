//! Running a curve's measurements, and showing them as they come in.

use std::cell::Cell;
use std::rc::Rc;

use catalogue::t;
use js_sys::Date;
use kit::files::download;
use kit::task::Task;
use kit::widgets::icon;
use web_worker::Broken;
use yew::prelude::*;

use super::chart::chart;
use super::plan::{Plan, Row};
use super::table::table;
use crate::controls::{SAVE, games_progress, sets};
use crate::simulator::{Simulator, use_simulator};

/// Drawing a row can take longer than playing its games, and the workers would then wait for the page.
const REDRAW_MS: f64 = 250.0;

/// How far a plan has come.
struct Progress {
    plan: Plan,
    rows: Rc<[Row]>,
    played: u64,
}

/// This plan is not run until the designer asks again.
#[derive(Clone)]
struct Stopped {
    plan: Plan,
    why: &'static str,
}

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    pub plan: Plan,
    /// To each of the plan's files in the editor.
    pub links: Rc<[AttrValue]>,
    /// Is told the titles of the levels that no bot has won, once all are measured. Until then there are none.
    #[prop_or_default]
    pub onunwon: Callback<Vec<String>>,
}

#[kit::component]
pub fn Results(ResultsProps { plan, links, onunwon }: &ResultsProps) -> Html {
    let simulator = use_simulator();
    let progress = use_state(|| None::<Progress>);
    let stopped = use_state(|| None::<Stopped>);
    let why_stopped = stopped.as_ref().filter(|stopped| stopped.plan == *plan).map(|stopped| stopped.why);
    use_effect_with((plan.clone(), why_stopped.is_some()), {
        let (progress, stopped) = (progress.setter(), stopped.setter());
        move |(plan, is_stopped)| {
            let plan = plan.clone();
            let work = async move {
                stopped.set(None);
                if run(&plan, &simulator, |now| progress.set(Some(now))).await.is_err() {
                    stopped.set(Some(Stopped { plan, why: t!("simulator.broken") }));
                }
            };
            let running = (!is_stopped).then(|| Task::spawn(work));
            move || drop(running)
        }
    });

    let (rows, played) = match &*progress {
        Some(progress) if progress.plan == *plan => (progress.rows.clone(), progress.played),
        _ => (Rc::default(), 0),
    };
    let is_done = rows.len() == plan.row_count();
    let is_unwon = |place: usize| is_done && rows.iter().all(|row| row.file != place || row.totals.wins == 0);
    let unwon = plan.files.iter().enumerate().filter(|(place, _)| is_unwon(*place));
    let onunwon = onunwon.clone();
    use_effect_with(unwon.map(|(_, file)| file.title().to_owned()).collect(), move |titles: &Vec<String>| {
        onunwon.emit(titles.clone());
    });
    let status = match why_stopped {
        _ if is_done => t!("curve.done", count = plan.total_games()),
        Some(why) => why.to_owned(),
        None => t!("curve.playing").to_owned(),
    };
    let export = {
        let (plan, rows) = (plan.clone(), rows.clone());
        move |_| download("curve.csv", "text/csv", plan.csv(&rows).as_bytes())
    };
    let cancel = sets(&stopped, Some(Stopped { plan: plan.clone(), why: t!("curve.cancelled") }));
    html! {
        <>
            <div class="row spread curve-status">
                <p class="small muted" role="status">{ status }</p>
                if is_done {
                    <button class="button" onclick={export}>{ icon(SAVE) }{ t!("curve.export") }</button>
                } else if why_stopped.is_some() {
                    <button class="button" onclick={sets(&stopped, None)}>{ t!("curve.start_again") }</button>
                } else {
                    { games_progress(played, plan.total_games()) }
                    <button class="button" onclick={cancel}>{ t!("curve.cancel") }</button>
                }
            </div>
            <Figures plan={plan.clone()} {rows} links={links.clone()} />
        </>
    }
}

async fn run(plan: &Plan, simulator: &Simulator, report: impl Fn(Progress)) -> Result<(), Broken> {
    let reported_at = Cell::new(0.0);
    let report = |rows: &Rc<[Row]>, played_since: u64| {
        if rows.len() == plan.row_count() || Date::now() - reported_at.get() >= REDRAW_MS {
            reported_at.set(Date::now());
            let played = rows.len() as u64 * plan.games + played_since;
            report(Progress { plan: plan.clone(), rows: rows.clone(), played });
        }
    };
    let mut rows: Rc<[Row]> = Rc::default();
    report(&rows, 0);
    // Otherwise the first row's speed would count the workers' download.
    simulator.start().await?;
    reported_at.set(Date::now());
    for (file, games) in plan.measurements() {
        let started = Date::now();
        let totals =
            simulator.measure(&plan.files[file].level, games, |played| report(&rows, played)).await?;
        let row = Row { file, bot: games.bot, totals, elapsed_ms: Date::now() - started };
        rows = rows.iter().cloned().chain([row]).collect();
        report(&rows, 0);
    }
    Ok(())
}

#[derive(PartialEq, Properties)]
struct FiguresProps {
    plan: Plan,
    rows: Rc<[Row]>,
    links: Rc<[AttrValue]>,
}

/// A component, so that the progress bar moves without redrawing it.
#[kit::component]
fn Figures(FiguresProps { plan, rows, links }: &FiguresProps) -> Html {
    html! {
        <>
            { chart(plan, rows, links) }
            if !rows.is_empty() {
                { table(plan, rows, links) }
            }
        </>
    }
}
