//! What a pack's players did, beside what the bots do.

mod bots;
mod csv;
mod fitting;
mod heat_map;
mod level_card;
mod lost_games;

use std::rc::Rc;

use catalogue::t;
use futures::FutureExt;
use kit::failure::Result;
use kit::files::download;
use kit::hooks::use_load;
use kit::page::{focus, use_title};
use kit::widgets::icon;
use kit::{api, session};
use match3::BotKind;
use match3_online::packs::{BUILT_IN_PACK, LevelReport, PackReport, PackRequest};
use protocol::ErrorCode;
use web_sys::Element;
use yew::prelude::*;

use self::bots::{BotRates, use_bot_rates};
use self::fitting::Fitting;
use self::level_card::{LevelCard, Verdict};
use super::draft::PackDrafts;
use super::files::file_stem;
use super::{api_path, level_title, pack_title};
use crate::controls::SAVE;
use crate::curve::bot_name;
use crate::header::header;
use crate::link;
use crate::rate_chart::{Bar, Column, rate_chart};
use crate::route::{Route, builder_path};
use crate::verdict::percent;

#[derive(PartialEq, Properties)]
pub struct ReportProps {
    pub id: String,
}

#[kit::component]
pub fn Report(ReportProps { id }: &ReportProps) -> Html {
    use_title(t!("packs.report"));
    let report = use_load(id.clone(), |id| fetch_report(id).boxed_local());
    html! {
        <div class="bench stack game-match3">
            { header(t!("packs.report"), &Route::OwnPacks) }
            { report.view(|report| html! { <Figures report={report.clone()} /> }) }
        </div>
    }
}

async fn fetch_report(id: String) -> Result<Rc<PackReport>> {
    session::restore().await?;
    let fetched = api::get(format!("{}/report", api_path(&id))).json().await;
    fetched.map(Rc::new).map_err(|failure| {
        failure
            .reworded(ErrorCode::NotFound, t!("pack.gone"))
            .reworded(ErrorCode::NotHost, t!("packs.not_yours"))
            .reworded(ErrorCode::MissingToken, t!("packs.not_yours"))
    })
}

#[derive(PartialEq, Properties)]
struct FiguresProps {
    report: Rc<PackReport>,
}

#[kit::component]
fn Figures(FiguresProps { report }: &FiguresProps) -> Html {
    let rates = use_bot_rates(report.clone());
    let links = use_memo((), |()| editor_links(report));
    let card = |level: &LevelReport, place: Option<usize>, edit: Option<String>| {
        let bots = rates.of(level);
        html! { <LevelCard pack_id={report.id.clone()} level={level.clone()} {place} {bots} {edit} /> }
    };
    let export = {
        let (report, rates) = (report.clone(), rates.clone());
        move |_| {
            download(
                &format!("{}-report.csv", file_stem(&report.title)),
                "text/csv",
                csv::of(&report, &rates).as_bytes(),
            )
        }
    };
    let [plays, earlier] =
        [&report.levels, &report.earlier].map(|levels| levels.iter().map(|level| level.plays).sum::<u64>());
    let is_built_in = report.id == BUILT_IN_PACK;
    html! {
        <>
            <div class="row spread">
                <div class="grow pack-pitch">
                    <h2 class="pack-title"><bdi>{ pack_title(&report.id, &report.title) }</bdi></h2>
                    <p class="small muted">
                        { t!("report.plays", count = plays) }{ " " }
                        if earlier > 0 {
                            { t!("report.earlier_plays", count = earlier) }{ " " }
                        }
                        { t!("report.left_out") }
                    </p>
                </div>
                if !is_built_in {
                    <a class="button" href={builder_path(&report.id)}>{ t!("pack.edit") }</a>
                }
                <button class="button" disabled={rates.is_measuring} onclick={export}>{ icon(SAVE) }{ t!("curve.export") }</button>
            </div>
            <div class="stack" onclick={go_to_card}>
                { findings(&report.levels) }
                { chart(&report.levels, &rates) }
            </div>
            <div class="report-cards">
                for (place, (level, edit)) in report.levels.iter().zip(links.iter()).enumerate() {
                    { card(level, Some(place), edit.clone()) }
                }
            </div>
            <Fitting id={report.id.clone()} title={report.title.clone()} />
            if !report.earlier.is_empty() {
                <h2>{ t!("report.earlier") }</h2>
                <div class="report-cards">{ for report.earlier.iter().map(|level| card(level, None, None)) }</div>
            }
        </>
    }
}

/// To each level in the editor, where changes go into the pack. A level that was since taken out of it has none.
fn editor_links(report: &PackReport) -> Vec<Option<String>> {
    let texts = report.levels.iter().map(|level| level.text.clone());
    if report.id == BUILT_IN_PACK {
        return texts.map(|text| Some(link::to_edit(None, &text))).collect();
    }
    let draft = PackDrafts::in_step_with(
        &report.id,
        PackRequest { title: report.title.clone(), levels: texts.clone().collect() },
    );
    let link = |text: String| {
        Some(draft.entries.iter().find(|entry| entry.published.as_ref() == Some(&text))?.editor_link())
    };
    texts.map(link).collect()
}

/// Following such a link would open the page afresh, and measure all its levels again.
fn go_to_card(click: MouseEvent) {
    let link = click.target_dyn_into::<Element>().and_then(|clicked| clicked.closest("a").ok()?);
    if let Some(anchor) = link.and_then(|link| link.get_attribute("href")) {
        click.prevent_default();
        focus(&anchor);
    }
}

/// The levels that need the designer, each a link to its card.
fn findings(levels: &[LevelReport]) -> Option<Html> {
    let finding = |(place, level): (usize, &LevelReport)| {
        let (title, rate) = (level_title(&level.title, place), percent(level.win_rate?));
        let text = match Verdict::of(level) {
            Verdict::TooHard => t!("report.too_hard", level = title, rate),
            Verdict::TooEasy => t!("report.too_easy", level = title, rate),
            _ => return None,
        };
        Some(html! { <li><a href={level_card::anchor(place)}>{ text }</a></li> })
    };
    let found: Vec<Html> = levels.iter().enumerate().filter_map(finding).collect();
    (!found.is_empty()).then(
        || html! { <ul class="notice stack tight" aria-label={t!("report.findings")}>{ for found }</ul> },
    )
}

fn chart(levels: &[LevelReport], rates: &BotRates) -> Html {
    let column = |(place, level): (usize, &LevelReport)| {
        let title = level_title(&level.title, place);
        let people =
            level.win_rate.zip(level.interval).map(|(rate, range)| Bar { series: "people", rate, range });
        let greedy = rates.rate(level, BotKind::Greedy).map(|rate| Bar {
            series: BotKind::Greedy.name(),
            rate,
            range: [rate; 2],
        });
        Column {
            label: t!(
                "report.column",
                level = title,
                rate = level.win_rate.map_or(t!("report.no_plays").to_owned(), percent)
            )
            .into(),
            title,
            href: level_card::anchor(place).into(),
            band: Some(level_card::band_of(level)),
            bars: people.into_iter().chain(greedy).collect(),
        }
    };
    let legend = [("people", t!("report.people")), (BotKind::Greedy.name(), bot_name(BotKind::Greedy))];
    rate_chart(&legend, levels.iter().enumerate().map(column).collect(), t!("report.chart_help"))
}
