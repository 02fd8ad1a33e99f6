//! How people have done against ghosts.

use catalogue::{t, t_html};
use kit::widgets::bare_name;
use kit::{format, routes};
use protocol::{GhostRace, Outcome};
use yew::prelude::*;

use crate::game_list;

/// Each leads to its replay.
pub fn ghost_races<'a>(heading: &'static str, races: impl IntoIterator<Item = &'a GhostRace>) -> Html {
    html! {
        <section class="stack tight" aria-label={heading}>
            <h2 class="eyebrow">{ heading }</h2>
            <ul class="ghost-races">{ for races.into_iter().map(row) }</ul>
        </section>
    }
}

fn row(race: &GhostRace) -> Html {
    let [racer, ghost] =
        [&race.racer, &race.ghost].map(|user| html! { <b>{ bare_name(&user.display_name) }</b> });
    let verdict = match race.result {
        Outcome::Win => t_html!("ghost_race.won", racer, ghost),
        Outcome::Loss => t_html!("ghost_race.lost", racer, ghost),
        Outcome::Draw => t_html!("ghost_race.drew", racer, ghost),
    };
    let [own, other] = [race.solve_time_ms, race.ghost_time_ms].map(time_or_unfinished);
    let facts = [
        game_list::card(&race.game).map(|card| card.name.to_owned()),
        Some(t!("ghost_race.times", own, other)),
        Some(format::date(&race.ended_at)),
    ];
    html! {
        <li key={format!("{} {}", race.match_id, race.ghost.id)}>
            <a class="card" href={routes::replay(&race.match_id)}>
                <span>{ verdict }</span>{ " " }
                <span class="small muted">{ format::facts(facts) }</span>
            </a>
        </li>
    }
}

pub(super) fn time_or_unfinished(time_ms: Option<u32>) -> String {
    time_ms.map_or_else(|| t!("ghost_race.unfinished").to_owned(), |ms| format::clock(ms / 1_000))
}
