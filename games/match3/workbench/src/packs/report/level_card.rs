//! The figures of one version of a level.

use catalogue::t;
use kit::format;
use kit::hooks::use_flag;
use kit::widgets::{Dialog, Icon, icon};
use match3::{Band, BotKind, Level, WinRange};
use match3_online::packs::LevelReport;
use yew::prelude::*;

use super::heat_map::what_was_left;
use super::lost_games::LostGames;
use crate::curve::bot_name;
use crate::drafts::USUAL_BAND;
use crate::packs::level_title;
use crate::verdict::{self, percent};

#[derive(Debug, PartialEq)]
pub enum Verdict {
    TooHard,
    TooEasy,
    InBand,
    /// Outside the band, but perhaps by chance.
    Unsure,
}

impl Verdict {
    pub fn of(level: &LevelReport) -> Self {
        let band = WinRange::from(band_of(level));
        match level.win_rate.zip(level.interval) {
            Some((_, [_, high])) if high < band.low => Self::TooHard,
            Some((_, [low, _])) if low > band.high => Self::TooEasy,
            Some((rate, _)) if band.contains(rate) => Self::InBand,
            _ => Self::Unsure,
        }
    }

    fn badge(&self) -> Html {
        let (class, text) = match self {
            Self::TooHard => ("badge bad", t!("verdict.too_hard")),
            Self::TooEasy => ("badge bad", t!("verdict.too_easy")),
            Self::InBand => ("badge good", t!("verdict.in_band")),
            Self::Unsure => ("badge", t!("report.unsure")),
        };
        html! { <span {class}>{ text }</span> }
    }
}

/// A level without one is held to the band that tuning would give it.
pub fn band_of(level: &LevelReport) -> Band {
    level.band.map_or(USUAL_BAND, |[low, high]| Band { low, high })
}

fn card_id(place: usize) -> String {
    format!("level-{}", place + 1)
}

pub fn anchor(place: usize) -> String {
    format!("#{}", card_id(place))
}

#[derive(PartialEq, Properties)]
pub struct LevelCardProps {
    pub pack_id: String,
    pub level: LevelReport,
    /// `None` for an earlier version.
    pub place: Option<usize>,
    /// In the order of `BotKind::ALL`.
    pub bots: [Option<f64>; 3],
    /// A link to the editor.
    pub edit: Option<String>,
}

#[kit::component]
pub fn LevelCard(LevelCardProps { pack_id, level: report, place, bots, edit }: &LevelCardProps) -> Html {
    let (is_watching, set_watching) = use_flag();
    let Ok(level) = Level::parse(&report.text) else { return Html::default() };
    let title = match place {
        Some(place) => level_title(&report.title, *place),
        None if report.title.is_empty() => {
            t!("report.version", level = t!("level.untitled"), count = level.moves())
        }
        None => t!("report.version", level = report.title, count = level.moves()),
    };
    html! {
        <article id={place.map(card_id)} class="card stack report-card" tabindex="-1" aria-label={title.clone()}>
            <div class="row">
                <h3 class="grow"><span class="muted">{ place.map(|place| format!("{} ", place + 1)) }</span><bdi>{ &title }</bdi></h3>
                if report.plays > 0 {
                    { Verdict::of(report).badge() }
                }
            </div>
            <dl class="report-facts">
                for (name, value) in facts(report, bots) {
                    <div><dt class="small muted">{ name }</dt><dd>{ value }</dd></div>
                }
            </dl>
            { what_was_left(report, &level) }
            <div class="row">
                if let Some(href) = edit.clone() {
                    <a class="button small" {href}>{ icon(Icon::PENCIL) }{ t!("report.edit") }</a>
                }
                if report.wins < report.plays {
                    <button class="button small" onclick={set_watching.reform(|_| true)}>{ icon(Icon::EYE) }{ t!("report.watch") }</button>
                }
            </div>
            if is_watching {
                <Dialog {title} onclose={set_watching.reform(|()| false)}>
                    <LostGames pack_id={pack_id.clone()} version={report.version.clone()} {level} />
                </Dialog>
            }
        </article>
    }
}

fn facts(report: &LevelReport, bots: &[Option<f64>; 3]) -> Vec<(&'static str, String)> {
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "–".to_owned());
    let mut facts = vec![
        (t!("report.people_win"), or_dash(report.win_rate.map(percent))),
        (t!("report.interval"), or_dash(report.interval.map(|[low, high]| verdict::range(low, high)))),
        (
            if report.band.is_some() { t!("figure.band") } else { t!("report.usual_band") },
            verdict::band_range(band_of(report).into()),
        ),
    ];
    facts.extend(
        BotKind::ALL.into_iter().zip(bots).map(|(bot, rate)| (bot_name(bot), or_dash(rate.map(percent)))),
    );
    facts.extend([
        (t!("report.play_count"), format::number(report.plays)),
        (t!("report.given_up"), format::number(report.given_up)),
        (t!("figure.moves_left"), or_dash(report.moves_left.map(|moves| format::decimal(moves, 1)))),
        (t!("report.players"), format::number(report.players)),
        (t!("report.stopped_here"), format::number(report.stopped_here)),
    ]);
    facts
}
