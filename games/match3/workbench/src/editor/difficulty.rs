//! A bot's win rate, measured again after every edit.

use std::rc::Rc;

use catalogue::t;
use gloo::timers::future::TimeoutFuture;
use kit::format;
use kit::task::Task;
use kit::widgets::{Icon, icon};
use match3::{Band, Goal, GoalTotals, Level, Tester, Totals};
use match3_board::{art, words};
use web_worker::Broken;
use yew::prelude::*;

use crate::controls::{games_progress, sets};
use crate::curve::bot_name;
use crate::simulator::{Games, Simulator};
use crate::verdict;

/// Long enough that a stroke of the brush starts one measurement, not one for each tile.
const SETTLE_MS: u32 = 120;

#[derive(PartialEq, Properties)]
pub struct DifficultyProps {
    pub level: Rc<Level>,
    pub simulator: Simulator,
    pub tester: Tester,
    /// Given the seed of a game that the greedy bot lost.
    pub onwatch: Callback<u64>,
}

struct Measured {
    rules: Level,
    totals: Totals,
}

/// These rules are not measured until the designer asks again.
#[derive(Clone)]
struct Stopped {
    rules: Level,
    why: &'static str,
}

#[kit::component]
pub fn Difficulty(DifficultyProps { level, simulator, tester, onwatch }: &DifficultyProps) -> Html {
    let (rules, games) = (level.bare(), Games::check(*tester));
    let measured = use_state(|| None::<Measured>);
    let stopped = use_state(|| None::<Stopped>);
    let played = use_state_eq(|| 0);
    let why_stopped = stopped.as_ref().filter(|stopped| stopped.rules == rules).map(|stopped| stopped.why);

    use_effect_with((rules.clone(), why_stopped.is_some()), {
        let (level, simulator) = (level.clone(), simulator.clone());
        let (measured, stopped, played) = (measured.setter(), stopped.setter(), played.setter());
        move |(rules, is_stopped)| {
            let rules = rules.clone();
            let work = async move {
                played.set(0);
                TimeoutFuture::new(SETTLE_MS).await;
                match simulator.measure(&level, games, |count| played.set(count)).await {
                    Ok(totals) => {
                        stopped.set(None);
                        measured.set(Some(Measured { rules, totals }));
                    }
                    Err(Broken) => stopped.set(Some(Stopped { rules, why: t!("simulator.broken") })),
                }
            };
            let running = (!is_stopped).then(|| Task::spawn(work));
            move || drop(running)
        }
    });

    let latest = measured.as_ref().map(|measured| &measured.totals);
    let is_current = measured.as_ref().is_some_and(|measured| measured.rules == rules);
    let stop = sets(&stopped, Some(Stopped { rules, why: t!("difficulty.stopped") }));
    html! {
        <>
            { win_rate(level.band(), latest, is_current) }
            <div class="editor-measurement">
                if let Some(totals) = latest.filter(|_| is_current) {
                    { figures(level, *tester, totals, onwatch) }
                } else if let Some(why) = why_stopped {
                    <p class="small" role="status">{ why }</p>
                    <button class="button small" onclick={sets(&stopped, None)}>{ t!("difficulty.measure") }</button>
                } else {
                    <div class="row">
                        { games_progress(*played, games.count) }
                        <button class="button quiet small" onclick={stop}>{ t!("difficulty.stop") }</button>
                    </div>
                }
            </div>
        </>
    }
}

/// While a new measurement runs, the last one stays on show, dimmed and without its verdict.
fn win_rate(band: Option<Band>, totals: Option<&Totals>, is_current: bool) -> Html {
    let rate = totals.map(Totals::win_rate);
    html! {
        <div class="stack tight">
            <p
                class="editor-win-rate"
                role="status"
                aria-label={t!("figure.win_rate")}
                aria-busy={(!is_current).to_string()}
            >
                <strong>{ rate.map_or("…".to_owned(), verdict::percent) }</strong>
                <span class="muted grow">{ " " }{ totals.map(verdict::error) }{ " " }</span>
                { rate.filter(|_| is_current).map(|rate| verdict::badge(band, rate)) }
            </p>
            <div class="editor-gauge" aria-hidden="true">
                if let Some(band) = band {
                    <div class="editor-gauge-band" style={verdict::band_style(band)} />
                }
                if let Some(totals) = totals {
                    <div class="editor-gauge-needle" style={verdict::rate_style(totals)} />
                }
            </div>
        </div>
    }
}

fn figures(level: &Level, tester: Tester, totals: &Totals, onwatch: &Callback<u64>) -> Html {
    let summary = t!(
        "difficulty.summary",
        bot = bot_name(tester),
        wins = totals.wins,
        games = totals.games,
        moves_left = format::decimal(totals.mean_moves_left(), 1),
        cascades = format::decimal(totals.cascades_per_move(), 2),
    );
    let goals = level.goals().iter().zip(&totals.goals).enumerate();
    html! {
        <>
            <p class="small muted">{ summary }</p>
            <div class="row spread">
                <ul class="m3-goals small" aria-label={t!("difficulty.goals")}>
                    { for goals.map(|(index, (goal, sums))| completion(index, goal, sums)) }
                </ul>
                if let Some(seed) = totals.first_lost_seed.filter(|_| tester == Tester::USUAL) {
                    <button class="button quiet small" onclick={onwatch.reform(move |_| seed)}>
                        { icon(Icon::EYE) }{ t!("difficulty.watch") }
                    </button>
                }
            </div>
        </>
    }
}

fn completion(index: usize, goal: &Goal, sums: &GoalTotals) -> Html {
    html! {
        <li key={index} title={t!("difficulty.goal")}>
            { art::goal(goal.kind, goal.color) }
            <span class="sr-only">{ words::goal(goal.kind, goal.color) }</span>
            { format::percent(sums.completion_rate(), 0) }
        </li>
    }
}
