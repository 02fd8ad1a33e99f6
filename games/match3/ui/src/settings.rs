//! A race's level and time limit, in words and in the host's form.

use catalogue::t;
use kit::format;
use kit::game::{SettingsForm, time_limit_select};
use kit::hooks::use_fetch;
use kit::widgets::{failure, select};
use match3_online::{LevelInfo, Match3, Match3Settings, Match3SettingsChange};
use yew::prelude::*;

pub fn facts(settings: &Match3Settings) -> Vec<String> {
    vec![settings.level_title.clone(), format::duration(format::to_seconds(settings.time_limit_min))]
}

pub fn fields(form: &SettingsForm<Match3>) -> Html {
    let own = if form.current.level.is_none() { Some(&form.current) } else { form.last_own.as_ref() };
    let own_title = own.map(|own| own.level_title.clone());
    let own_text = own.and_then(|own| own.level_text.clone());
    let onpick = form.send.reform(move |level: Option<String>| Match3SettingsChange {
        level_text: own_text.clone().filter(|_| level.is_none()),
        level,
        ..Match3SettingsChange::default()
    });
    let chosen = match form.asked.level_text {
        Some(_) => None,
        None => form.asked.level.clone().or_else(|| form.current.level.clone()),
    };
    let minutes = form.asked.time_limit_min.unwrap_or(form.current.time_limit_min);
    html! {
        <>
            <LevelSelect current={form.current.clone()} {own_title} {chosen} {onpick} />
            { time_limit_select(minutes, form.sets(|change, minutes| change.time_limit_min = Some(minutes))) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LevelSelectProps {
    current: Match3Settings,
    own_title: Option<String>,
    /// A built-in level's name, or `None` for the host's own.
    chosen: Option<String>,
    onpick: Callback<Option<String>>,
}

/// The list comes from the server, which keeps the levels' texts out of what an invite downloads.
#[component]
fn LevelSelect(LevelSelectProps { current, own_title, chosen, onpick }: &LevelSelectProps) -> Html {
    let levels = use_fetch::<Vec<LevelInfo>>("/api/levels".to_owned());
    let built_in = levels.value().into_iter().flatten();
    let mut options: Vec<_> = built_in.map(|level| (Some(level.name.clone()), level.title.clone())).collect();
    if let Some(title) = own_title {
        options.insert(0, (None, title.clone()));
    }
    // The room's level shows before the list has come.
    if !options.iter().any(|(name, _)| *name == current.level) {
        options.push((current.level.clone(), current.level_title.clone()));
    }
    html! {
        <>
            { select(t!("settings.level"), options, chosen, onpick.clone()) }
            { levels.error().map(|error| failure(error, &levels.reload)) }
        </>
    }
}
