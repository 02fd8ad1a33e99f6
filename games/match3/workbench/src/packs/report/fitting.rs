//! Fitting a bot to a pack's players, and exporting their plays for `m3lab fit`.

use catalogue::t;
use kit::api;
use kit::failure::{Failure, Result};
use kit::files::download;
use kit::hooks::use_action;
use kit::widgets::icon;
use match3::{BotKind, ByBot, Fit, FitError, FittedBot, Plays, Weights};
use match3_web_worker::FitBot;
use protocol::ErrorCode;
use web_worker::{Broken, Worker};
use yew::prelude::*;

use crate::controls::SAVE;
use crate::curve::bot_name;
use crate::fitted::KeptBot;
use crate::packs::files::file_stem;
use crate::packs::{api_path, level_title};
use crate::verdict::percent;

#[derive(Clone, PartialEq, Properties)]
pub struct FittingProps {
    pub id: String,
    pub title: String,
}

#[kit::component]
pub fn Fitting(props: &FittingProps) -> Html {
    let (fitting, exporting) = (use_action(), use_action());
    let found = use_state(|| None::<Fit>);
    let fit = fitting.on({
        let (props, found) = (props.clone(), found.setter());
        move |_| fit_and_keep(props.clone(), found.clone())
    });
    let export = exporting.on({
        let props = props.clone();
        move |_| export_plays(props.clone())
    });
    html! {
        <section class="card stack" aria-labelledby="fitting">
            <h2 id="fitting">{ t!("fit.title") }</h2>
            <p class="muted">{ t!("fit.pitch") }</p>
            <div class="row">
                <button class="button primary" aria-disabled={fitting.is_busy().then_some("true")} onclick={fit}>
                    { if fitting.is_busy() { t!("fit.busy") } else { t!("fit.fit") } }
                </button>
                <button class="button" onclick={export}>{ icon(SAVE) }{ t!("fit.export") }</button>
                if let Some(bot) = found.as_ref().map(|fit| fit.bot) {
                    <button class="button" onclick={move |_| save_bot(&bot)}>{ icon(SAVE) }{ t!("fit.save") }</button>
                }
            </div>
            { fitting.notice() }
            { exporting.notice() }
            if let Some(fit) = found.as_ref() {
                { outcome(fit) }
            }
        </section>
    }
}

fn plays(id: &str) -> api::Request {
    api::get(format!("{}/plays", api_path(id)))
}

async fn export_plays(FittingProps { id, title }: FittingProps) -> Result<()> {
    download(
        &format!("{}-plays.json", file_stem(&title)),
        "application/json",
        plays(&id).text().await?.as_bytes(),
    );
    Ok(())
}

fn save_bot(bot: &FittedBot) {
    download("bot.json", "application/json", &serde_json::to_vec_pretty(bot).unwrap_or_default());
}

async fn fit_and_keep(
    FittingProps { id, title }: FittingProps,
    found: UseStateSetter<Option<Fit>>,
) -> Result<()> {
    let recorded: Plays = plays(&id).json().await?;
    let reason = match Worker::<FitBot>::ask_once(recorded).await {
        Ok(Ok(fit)) => {
            KeptBot { bot: fit.bot, title, is_in_use: has_pattern(&fit) }.keep();
            found.set(Some(fit));
            return Ok(());
        }
        Ok(Err(FitError::TooFew { games, moves, levels })) => {
            let [fewest_games, fewest_moves, fewest_levels] = FitError::NEEDED;
            t!("fit.needs_plays", games, moves, levels, fewest_games, fewest_moves, fewest_levels)
        }
        Ok(Err(_)) => t!("fit.failed").to_owned(),
        Err(Broken) => t!("simulator.broken").to_owned(),
    };
    Err(Failure::new(ErrorCode::NotPossible, reason))
}

/// Whether it names players' moves clearly more often than chance would.
fn has_pattern(fit: &Fit) -> bool {
    fit.moves_predicted.fitted > 1.25 * fit.moves_predicted.random
}

fn outcome(fit: &Fit) -> Html {
    let Weights { progress, pieces, specials_made, specials_fired, winning, depth } = fit.bot.weights;
    let weights = [
        (t!("fit.progress"), progress),
        (t!("fit.pieces"), pieces),
        (t!("fit.specials_made"), specials_made),
        (t!("fit.specials_fired"), specials_fired),
        (t!("fit.winning"), winning),
        (t!("fit.depth"), depth),
    ];
    html! {
        <>
            if has_pattern(fit) {
                <p class="notice good" role="status">{ t!("fit.done", moves = fit.moves, games = fit.games) }</p>
            } else {
                <p class="notice" role="status">{ t!("fit.no_pattern", moves = fit.moves, games = fit.games) }</p>
            }
            <dl class="report-facts fit-weights">
                for (name, weight) in weights {
                    <div><dt class="small muted">{ name }</dt><dd>{ format!("{weight:.2}") }</dd></div>
                }
                <div><dt class="small muted">{ t!("fit.noise") }</dt><dd>{ percent(fit.bot.noise) }</dd></div>
            </dl>
            <p class="small muted">{ t!("fit.held_out_help") }</p>
            <div class="curve-figures fit-figures" role="region" aria-label={t!("fit.held_out")} tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{ t!("fit.held_out") }</th>
                            for name in [t!("report.people"), t!("bot.fitted"), bot_name(BotKind::Greedy), bot_name(BotKind::Random)] {
                                <th scope="col" class="number">{ name }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        { line(t!("fit.moves_predicted").to_owned(), None, &fit.moves_predicted) }
                        { line(t!("fit.win_rate_error").to_owned(), None, &fit.win_rate_error) }
                        for level in &fit.levels {
                            { line(t!("fit.level", level = level_title(&level.name, level.number - 1), count = level.plays), Some(level.people), &level.bots) }
                        }
                    </tbody>
                </table>
            </div>
        </>
    }
}

fn line(name: String, people: Option<f64>, &ByBot { fitted, greedy, random }: &ByBot) -> Html {
    html! {
        <tr>
            <th scope="row"><bdi>{ name }</bdi></th>
            for rate in [people, Some(fitted), Some(greedy), Some(random)] {
                <td class="number">{ rate.map(percent) }</td>
            }
        </tr>
    }
}
