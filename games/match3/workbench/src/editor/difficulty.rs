//! The greedy bot's win rate, measured again after every edit.

use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use match3::{BotKind, Draft, Level, SIMULATE_GAMES, Totals};
use match3_board::{art, words};
use ui::widgets::{Icon, icon};
use yew::prelude::*;

use crate::page::{progress_bar, sets};
use crate::simulator::{self, Broken, FIRST_SEED};
use crate::verdict;

/// Long enough that a stroke of the brush starts one measurement, not one for each tile.
const SETTLE_MS: u32 = 120;

#[derive(PartialEq, Properties)]
pub struct DifficultyProps {
    pub level: Rc<Level>,
    /// Given the seed of a game that the bot lost.
    pub onwatch: Callback<u64>,
}

/// The games that `m3lab check` plays, so that a level in its band here passes there.
pub async fn measure(level: &Level, progress: impl Fn(u64)) -> Result<Totals, Broken> {
    simulator::measure(level, BotKind::Greedy, FIRST_SEED, SIMULATE_GAMES, progress).await
}

#[component]
pub fn Difficulty(DifficultyProps { level, onwatch }: &DifficultyProps) -> Html {
    // Neither the name nor the band changes a game.
    let rules = Draft { name: String::new(), band: None, ..level.draft().clone() };
    let measured = use_state(|| None::<(Draft, Result<Totals, Broken>)>);
    let played = use_state(|| 0);
    let stopped_on = use_state(|| None::<Draft>);
    let is_stopped = stopped_on.as_ref() == Some(&rules);
    use_effect_with((rules.clone(), is_stopped), {
        let (level, measured, played, stopped_on) =
            (level.clone(), measured.setter(), played.setter(), stopped_on.setter());
        move |(rules, is_stopped)| {
            let rules = rules.clone();
            let work = async move {
                played.set(0);
                TimeoutFuture::new(SETTLE_MS).await;
                let result = measure(&level, |games| played.set(games)).await;
                stopped_on.set(result.is_err().then(|| rules.clone()));
                measured.set(Some((rules, result)));
            };
            let running = (!is_stopped).then(|| simulator::start(work));
            move || drop(running)
        }
    });

    let totals = measured.as_ref().and_then(|(_, result)| result.as_ref().ok());
    let current = totals.filter(|_| measured.as_ref().is_some_and(|(of, _)| *of == rules));
    let is_broken = matches!(*measured, Some((_, Err(Broken))));
    html! {
        <>
            <div class={classes!("stack", "tight", current.is_none().then_some("stale"))}>
                <p class="win-rate" role="status" aria-label="Win rate" aria-busy={current.is_none().to_string()}>
                    <strong>{ totals.map_or("…".to_owned(), |totals| verdict::percent(totals.win_rate())) }</strong>
                    <span class="muted grow">{ " " }{ totals.map(verdict::error) }{ " " }</span>
                    { current.map(|totals| verdict::badge(level.band(), totals.win_rate())) }
                </p>
                <div class="gauge" aria-hidden="true">
                    { level.band().map(|band| html! { <div class="gauge-band" style={verdict::band_style(band)} /> }) }
                    { totals.map(|totals| html! { <div class="gauge-needle" style={verdict::rate_style(totals)} /> }) }
                </div>
            </div>
            <div class="measurement">
                if let Some(totals) = current {
                    { figures(level, totals, onwatch) }
                } else if is_stopped {
                    <p class="small" role="status">{ if is_broken { Broken::MESSAGE } else { "Measuring was stopped." } }</p>
                    <button class="button small" onclick={sets(&stopped_on, None)}>{ "Measure" }</button>
                } else {
                    <div class="row">
                        { progress_bar("Games played", *played, SIMULATE_GAMES) }
                        <button class="button quiet small" onclick={sets(&stopped_on, Some(rules))}>{ "Stop" }</button>
                    </div>
                }
            </div>
        </>
    }
}

fn figures(level: &Level, totals: &Totals, onwatch: &Callback<u64>) -> Html {
    let summary = format!(
        "The greedy bot won {} of {} games, with {:.1} moves to spare and {:.2} cascades a move.",
        totals.wins,
        totals.games,
        totals.mean_moves_left(),
        totals.cascades_per_move(),
    );
    html! {
        <>
            <p class="small muted">{ summary }</p>
            <div class="row spread">
                <ul class="m3-goals small" aria-label="Games in which each goal was met">
                    for (goal, sums) in level.goals().iter().zip(&totals.goals) {
                        <li title="Games in which this goal was met">
                            { art::goal(goal.kind, goal.color) }
                            <span class="sr-only">{ words::goal(goal.kind, goal.color) }</span>
                            { format!("{:.0}%", 100.0 * sums.completion_rate()) }
                        </li>
                    }
                </ul>
                if let Some(seed) = totals.first_lost_seed {
                    <button class="button quiet small" onclick={onwatch.reform(move |_| seed)}>
                        { icon(Icon::EYE) }{ "Watch a lost game" }
                    </button>
                }
            </div>
        </>
    }
}
