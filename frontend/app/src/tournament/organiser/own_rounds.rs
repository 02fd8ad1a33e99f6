//! Bringing a puzzle or a level for one round.

use catalogue::t;
use kit::api;
use kit::chunk::Chunk;
use kit::failure::Result;
use kit::files::file_button;
use kit::hooks::use_action;
use kit::listing::Bring;
use kit::live::LiveTournament;
use web_sys::File;
use yew::prelude::*;

use super::{OrganiserProps, order, path};

#[kit::component]
pub fn OwnRounds(OrganiserProps { game, live, .. }: &OrganiserProps) -> Html {
    let action = use_action();
    let (Some(reader), Some(plan)) = (game.bring, &live.now.plan) else { return Html::default() };
    let to_come = live.now.round + 1..=live.now.rounds;
    let row = |round: u8| {
        let (to_set, to_clear) = (live.clone(), live.clone());
        let onpick = action.on(move |files| bring(to_set.clone(), round, reader, files));
        let clear = action.on(move |_| order(&to_clear, round_request(&to_clear, round)));
        let label = html! { <>{ t!("tournament.own.choose") }<span class="sr-only">{ " " }{ t!("tournament.round", round) }</span></> };
        html! {
            <li key={round} class="row">
                <span class="grow">{ t!("tournament.round", round) }</span>
                if plan.own_rounds.contains(&round) {
                    <span class="badge good">{ t!("tournament.own.brought") }</span>
                    <button class="button quiet small" onclick={clear}>{ t!("tournament.own.clear") }</button>
                } else {
                    { file_button(label, "", false, onpick) }
                }
            </li>
        }
    };
    html! {
        if !to_come.is_empty() {
            <details>
                <summary>{ t!("tournament.own.title") }</summary>
                <div class="stack tight as-typed">
                    <p class="small muted">{ t!("tournament.own.secret") }</p>
                    { action.notice() }
                    <ul class="stack tight">{ for to_come.map(row) }</ul>
                </div>
            </details>
        }
    }
}

fn round_request(live: &LiveTournament, round: u8) -> api::Request {
    api::put(path(live, &format!("/rounds/{round}")))
}

async fn bring(live: LiveTournament, round: u8, reader: Chunk<Bring>, files: Vec<File>) -> Result<()> {
    let Some(file) = files.into_iter().next() else { return Ok(()) };
    let settings = reader.load().await?(file).await?;
    order(&live, round_request(&live, round).body(&settings)).await
}
