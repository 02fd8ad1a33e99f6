//! Letting rounds start by themselves.

use catalogue::t;
use js_sys::Date;
use kit::failure::{Failure, Result};
use kit::game::number_select;
use kit::hooks::Action;
use kit::live::LiveTournament;
use kit::widgets::Field;
use kit::{api, format};
use protocol::{ErrorCode, TournamentOptions};
use yew::prelude::*;

use super::{order, path};

const USUAL_BREAKS_S: [u32; 6] = [0, 15, 30, 60, 120, 300];

pub fn break_select(current_s: u16, pick: Callback<u16>) -> Html {
    let text = |seconds| match seconds {
        0 => t!("tournament.plan.by_hand").to_owned(),
        _ => t!("tournament.plan.after", time = format::duration(seconds)),
    };
    number_select(
        t!("tournament.plan.next_round"),
        &USUAL_BREAKS_S,
        current_s.into(),
        text,
        pick.reform(|seconds| seconds as u16),
    )
}

/// It has a button, since a half-typed time must not start anything.
pub fn start_time_form(live: &LiveTournament, action: &Action) -> Html {
    let (to_set, to_clear) = (live.clone(), live.clone());
    let onsubmit =
        action.on_submit(move |form| set_start(to_set.clone(), Date::parse(&form.value("start")) / 1_000.0));
    let field = Field {
        label: t!("tournament.plan.start_time"),
        name: "start",
        kind: Some("datetime-local"),
        autocomplete: "off",
        ..Field::default()
    };
    html! {
        <details>
            <summary>{ t!("tournament.plan.schedule") }</summary>
            <form class="stack" {onsubmit}>
                { field.view() }
                <div class="row">
                    <button class="button">{ t!("tournament.plan.set_time") }</button>
                    if live.now.starts_at.is_some() {
                        <button type="button" class="button quiet" onclick={action.on(move |_| send_start(&to_clear, 0.0))}>{ t!("tournament.plan.clear_time") }</button>
                    }
                </div>
            </form>
        </details>
    }
}

async fn set_start(live: LiveTournament, starts_at: f64) -> Result<()> {
    let is_ahead = starts_at > live.clock.now();
    let outcome = if is_ahead {
        send_start(&live, starts_at).await
    } else {
        Err(Failure::new(ErrorCode::InvalidInput, ""))
    };
    outcome.map_err(|failure| failure.reworded(ErrorCode::InvalidInput, t!("tournament.plan.bad_time")))
}

fn send_start(live: &LiveTournament, starts_at: f64) -> impl Future<Output = Result<()>> + use<> {
    order(
        live,
        api::patch(path(live, ""))
            .body(&TournamentOptions { starts_at: Some(starts_at), ..TournamentOptions::default() }),
    )
}
