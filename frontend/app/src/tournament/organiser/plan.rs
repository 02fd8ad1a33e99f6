//! The organiser's settings. Each change is sent as it is made, and holds from the next round on.

use catalogue::t;
use kit::api;
use kit::chunk::use_chunk;
use kit::format;
use kit::game::duration_select;
use kit::hooks::use_action;
use kit::listing::AnySettingsForm;
use kit::widgets::{checkbox, failure, select};
use protocol::{MOST_ROUNDS, Mode, TournamentOptions, TournamentRequest, TournamentStatus};
use yew::prelude::*;

use super::own_rounds::OwnRounds;
use super::schedule::{break_select, start_time_form};
use super::{OrganiserProps, order, path};
use crate::game_choice::game_choice;
use crate::tournament::wording;

const USUAL_PAIRING_LIMITS_S: [u32; 5] = [600, 900, 1200, 1800, 3600];

pub fn rounds_select(fewest: u8, current: u8, pick: Callback<u8>) -> Html {
    select(
        t!("tournament.plan.rounds"),
        (fewest..=MOST_ROUNDS).map(|rounds| (rounds, rounds.to_string())),
        &current,
        pick,
    )
}

#[kit::component]
pub fn Plan(props: &OrganiserProps) -> Html {
    let OrganiserProps { game, live, .. } = props;
    let (tournament, parts, action) = (&live.now, use_chunk(game.settings), use_action());
    let last_sent = use_state(TournamentRequest::default);
    let Some(plan) = &tournament.plan else { return Html::default() };
    // Showing a change that is on its way keeps its control from jumping back meanwhile.
    let TournamentRequest { options: asked, settings: asked_settings } =
        if action.is_busy() { (*last_sent).clone() } else { TournamentRequest::default() };
    let send = Callback::from({
        let (live, action) = (live.clone(), action.clone());
        move |request: TournamentRequest| {
            action.run(order(&live, api::patch(path(&live, "")).body(&request)));
            last_sent.set(request);
        }
    });
    let form = AnySettingsForm {
        current: &plan.settings,
        asked: &asked_settings.settings,
        last_own: None,
        mode: Mode::Casual,
        pace: Some(protocol::Pace::Live),
        send: sets(&send, |request, fields| request.settings.settings = fields),
    };
    let flag =
        |label, asked: Option<bool>, current, field: fn(&mut TournamentOptions) -> &mut Option<bool>| {
            checkbox(
                label,
                asked.unwrap_or(current),
                sets(&send, move |request, is_on| *field(&mut request.options) = Some(is_on)),
            )
        };
    let is_waiting = tournament.status == TournamentStatus::Waiting;
    let is_race = wording::is_race(tournament);
    // Fewer than these would end the tournament, which has a button of its own.
    let fewest_rounds =
        (tournament.round + u8::from(tournament.status != TournamentStatus::Playing)).min(tournament.rounds);
    let pairing_limit_s = format::to_seconds(asked.pairing_limit_min.unwrap_or(plan.pairing_limit_min));
    let set_pairing_limit = sets(&send, |request, seconds: u32| {
        request.options.pairing_limit_min = Some(f64::from(seconds) / 60.0)
    });
    html! {
        <section class="card stack" aria-label={t!("settings.title")}>
            <h2>{ t!("settings.title") }</h2>
            if is_waiting {
                { game_choice(asked_settings.game.as_ref().unwrap_or(&tournament.game), sets(&send, |request, game| request.settings.game = Some(game))) }
            }
            <div class="settings-grid">
                { parts.value().map(|parts| (parts.fields)(form)).unwrap_or_default() }
                if !is_race {
                    { duration_select(t!("tournament.plan.pairing_limit"), &USUAL_PAIRING_LIMITS_S, pairing_limit_s, set_pairing_limit) }
                }
                { rounds_select(fewest_rounds, asked.rounds.unwrap_or(tournament.rounds), sets(&send, |request, rounds| request.options.rounds = Some(rounds))) }
                { break_select(asked.break_s.unwrap_or(plan.break_s), sets(&send, |request, seconds| request.options.break_s = Some(seconds))) }
            </div>
            if let Some(error) = parts.error() {
                { failure(error, &parts.reload) }
            }
            <div class="stack tight">
                if is_race {
                    { flag(t!("tournament.plan.rising"), asked.rising, plan.rising, |options| &mut options.rising) }
                }
                if let Some(is_on) = plan.disguised {
                    { flag(t!("tournament.plan.disguised"), asked.disguised, is_on, |options| &mut options.disguised) }
                }
                { flag(t!("tournament.plan.generated_names"), asked.generated_names, tournament.generated_names, |options| &mut options.generated_names) }
                { flag(t!("tournament.plan.locked"), asked.locked, tournament.locked, |options| &mut options.locked) }
            </div>
            { action.notice() }
            if is_waiting {
                { start_time_form(live, &action) }
            }
            <OwnRounds ..props.clone() />
        </section>
    }
}

/// A handler that sends the one change which `set` makes.
fn sets<T: 'static>(
    send: &Callback<TournamentRequest>,
    set: impl Fn(&mut TournamentRequest, T) + 'static,
) -> Callback<T> {
    send.reform(move |value| {
        let mut request = TournamentRequest::default();
        set(&mut request, value);
        request
    })
}
