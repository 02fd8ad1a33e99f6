//! A race's level and time limit, in words and in the host's form.

use catalogue::t;
use futures::FutureExt;
use kit::failure::Result;
use kit::game::{SettingsForm, time_limit_select};
use kit::hooks::{use_fetch, use_load};
use kit::widgets::{failure, select};
use kit::{api, format, routes};
use match3_board::level_name;
use match3_online::packs::{Pack, PackLevel};
use match3_online::{LevelInfo, Match3, Match3Settings, Match3SettingsChange};
use protocol::Mode;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn facts(settings: &Match3Settings) -> Vec<String> {
    let mut facts = vec![
        level_name(&settings.level_title).to_owned(),
        format::duration(format::to_seconds(settings.time_limit_min)),
    ];
    facts.extend(settings.pack_id.is_some().then(|| t!("settings.counted").to_owned()));
    facts
}

pub fn fields(form: &SettingsForm<Match3>) -> Html {
    let own = if form.current.level.is_none() { Some(&form.current) } else { form.last_own.as_ref() };
    let own_text = own.and_then(|own| own.level_text.clone());
    let onpick = form.send.reform(move |source: Source| match source {
        Source::BuiltIn(name) => Match3SettingsChange { level: Some(name), ..Default::default() },
        Source::Pack(id, place) => {
            Match3SettingsChange { pack_id: Some(id), pack_level: Some(place), ..Default::default() }
        }
        Source::Own => Match3SettingsChange { level_text: own_text.clone(), ..Default::default() },
    });
    let Match3SettingsChange { level, level_text, pack_id, pack_level, time_limit_min } = &form.asked;
    let asked = Source::of(level, pack_id, *pack_level);
    let chosen =
        if asked == Source::Own && level_text.is_none() { Source::now(&form.current) } else { asked };
    let minutes = time_limit_min.unwrap_or(form.current.time_limit_min);
    html! {
        <>
            <LevelSelect current={form.current.clone()} own={own.cloned()} {chosen} onpick={&onpick} />
            { time_limit_select(minutes, form.sets(|change, minutes| change.time_limit_min = Some(minutes))) }
            if form.mode == Mode::Casual {
                { pack_field(onpick) }
            }
        </>
    }
}

/// Where a race's level comes from.
#[derive(Clone, PartialEq)]
enum Source {
    BuiltIn(String),
    Pack(String, u32),
    /// The text that the host brought.
    Own,
}

impl Source {
    fn of(level: &Option<String>, pack_id: &Option<String>, place: Option<u32>) -> Self {
        match (level, pack_id) {
            (Some(name), _) => Self::BuiltIn(name.clone()),
            (None, Some(id)) => Self::Pack(id.clone(), place.unwrap_or(0)),
            (None, None) => Self::Own,
        }
    }

    fn now(settings: &Match3Settings) -> Self {
        Self::of(&settings.level, &settings.pack_id, settings.pack_level)
    }
}

fn pack_field(onpick: Callback<Source>) -> Html {
    let oninput = move |event: InputEvent| {
        let link = event.target_unchecked_into::<HtmlInputElement>().value();
        if let Some(id) =
            link.split_once("/match3/pack/").and_then(|(_, rest)| routes::id_in_link(rest.trim()))
        {
            onpick.emit(Source::Pack(id.to_owned(), 0));
        }
    };
    html! {
        <div class="field">
            <label for="pack-link">{ t!("settings.pack") }</label>
            <input id="pack-link" inputmode="url" autocomplete="off" placeholder={t!("settings.pack_hint")} {oninput} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct LevelSelectProps {
    current: Match3Settings,
    /// The latest with a level that is not built in.
    own: Option<Match3Settings>,
    chosen: Source,
    onpick: Callback<Source>,
}

/// The lists come from the server, which keeps the levels' texts out of what an invite downloads.
#[kit::component]
fn LevelSelect(LevelSelectProps { current, own, chosen, onpick }: &LevelSelectProps) -> Html {
    let levels = use_fetch::<Vec<LevelInfo>>("/api/levels".to_owned());
    let pack_id = own.as_ref().and_then(|own| own.pack_id.clone()).unwrap_or_default();
    let in_pack = use_load(pack_id, |id| pack_options(id).boxed_local());
    let mut options = in_pack.value().cloned().unwrap_or_default();
    let built_in = levels.value().into_iter().flatten();
    options.extend(
        built_in.map(|level| (Source::BuiltIn(level.name.clone()), level_name(&level.title).to_owned())),
    );
    // The room's level shows before the lists have come, and after its pack is gone.
    for settings in own.iter().chain([current]) {
        if options.iter().all(|(source, _)| *source != Source::now(settings)) {
            options.insert(0, (Source::now(settings), level_name(&settings.level_title).to_owned()));
        }
    }
    html! {
        <>
            { select(t!("settings.level"), options, chosen, onpick.clone()) }
            if let Some(error) = levels.error() {
                { failure(error, &levels.reload) }
            }
        </>
    }
}

/// None for an empty id.
async fn pack_options(id: String) -> Result<Vec<(Source, String)>> {
    if id.is_empty() {
        return Ok(Vec::new());
    }
    let pack: Pack = api::get(format!("/api/packs/{id}")).json().await?;
    let option = |(place, level): (u32, &PackLevel)| {
        (
            Source::Pack(id.clone(), place),
            t!(
                "settings.pack_level",
                pack = pack.title,
                number = place + 1,
                level = level_name(&level.title)
            ),
        )
    };
    Ok((0..).zip(&pack.levels).map(option).collect())
}
