use catalogue::t;
use js_sys::Date;
use kit::hooks::use_fetch;
use protocol::GhostRace;
use yew::prelude::*;

use crate::solo::ghost_races;

const NEWS_FOR_MS: f64 = 7.0 * 86_400_000.0;

/// How others have lately done against the user's ghosts.
#[kit::component]
pub fn GhostNews() -> Html {
    let races = use_fetch::<Vec<GhostRace>>("/api/me/ghost-races".into());
    let is_news = |race: &&GhostRace| {
        race.racer.id != race.ghost.id && Date::now() - Date::parse(&race.ended_at) < NEWS_FOR_MS
    };
    let news: Vec<&GhostRace> = races.value().into_iter().flatten().filter(is_news).collect();
    html! {
        if !news.is_empty() {
            { ghost_races(t!("home.ghost_news"), news) }
        }
    }
}
