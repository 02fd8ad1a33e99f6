//! A race's level and time limit, in words and in the host's form.

use catalogue::t;
use kit::format;
use kit::game::{SettingsForm, time_limit_select};
use kit::hooks::use_fetch;
use kit::widgets::{failure, select};
use match3_online::{LevelInfo, Match3, Match3Settings};
use yew::prelude::*;

pub fn facts(settings: &Match3Settings) -> Vec<String> {
    vec![settings.level_title.clone(), format::duration(format::to_seconds(settings.time_limit_min))]
}

pub fn fields(form: &SettingsForm<Match3>) -> Html {
    let onpick = form.sets(|change, level| change.level = level);
    let minutes = form.asked.time_limit_min.unwrap_or(form.current.time_limit_min);
    html! {
        <>
            <LevelSelect current={form.current.clone()} asked={form.asked.level.clone()} {onpick} />
            { time_limit_select(minutes, form.sets(|change, minutes| change.time_limit_min = Some(minutes))) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LevelSelectProps {
    current: Match3Settings,
    asked: Option<String>,
    onpick: Callback<Option<String>>,
}

/// The list comes from the server, which keeps the levels' texts out of what an invite downloads.
#[component]
fn LevelSelect(LevelSelectProps { current, asked, onpick }: &LevelSelectProps) -> Html {
    let levels = use_fetch::<Vec<LevelInfo>>("/api/levels".to_owned());
    let built_in = levels.value().into_iter().flatten();
    let mut options: Vec<_> = built_in.map(|level| (Some(level.name.clone()), level.title.clone())).collect();
    // A level that the host brought is in no list, and no level is until the list has come.
    if !options.iter().any(|(name, _)| *name == current.level) {
        options.insert(0, (current.level.clone(), current.level_title.clone()));
    }
    let chosen = asked.clone().or_else(|| current.level.clone());
    html! {
        <>
            { select(t!("settings.level"), options, &chosen, onpick.clone()) }
            { levels.error().map(|error| failure(error, &levels.reload)) }
        </>
    }
}
