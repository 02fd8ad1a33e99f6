//! Telling the site's owner about a player.

use catalogue::t;
use kit::api;
use kit::hooks::{setter, use_action, use_flag};
use kit::session::use_user;
use kit::widgets::{Dialog, choice, select};
use protocol::{MatchId, ReportReason, ReportRequest};
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct ReportProps {
    /// The username and the shown name of each person who could be meant.
    pub people: Vec<(String, String)>,
    #[prop_or_default]
    pub match_id: Option<MatchId>,
}

/// Nothing for a visitor who has never played, or when there is nobody else to report.
#[kit::component]
pub fn ReportButton(props: &ReportProps) -> Html {
    let (is_open, open) = use_flag();
    let Some(me) = use_user() else { return Html::default() };
    let people: Vec<_> =
        props.people.iter().filter(|(username, _)| *username != me.username).cloned().collect();
    if people.is_empty() {
        return Html::default();
    }
    html! {
        <>
            <button class="button quiet small" onclick={open.reform(|_| true)}>{ t!("report.button") }</button>
            if is_open {
                <Dialog title={t!("report.title")} onclose={open.reform(|()| false)}>
                    <ReportForm {people} match_id={props.match_id.clone()} />
                </Dialog>
            }
        </>
    }
}

#[kit::component]
fn ReportForm(ReportProps { people, match_id }: &ReportProps) -> Html {
    let username = use_state(|| people[0].0.clone());
    let reason = use_state(|| if match_id.is_some() { ReportReason::Cheating } else { ReportReason::Name });
    let action = use_action();
    if action.is_done() {
        return html! { <p class="notice good" role="status">{ t!("report.sent") }</p> };
    }
    let request = ReportRequest {
        username: (*username).clone(),
        reason: *reason,
        match_id: match_id.clone(),
        note: None,
    };
    let onsubmit = action.on_submit(move |form| {
        api::post("/api/reports")
            .body(&ReportRequest { note: Some(form.value("note")), ..request.clone() })
            .send()
    });
    let reasons = [(ReportReason::Name, t!("report.name")), (ReportReason::Cheating, t!("report.cheating"))];
    html! {
        <form class="stack" {onsubmit}>
            { select(t!("report.who"), people.clone(), &username, setter(&username)) }
            { choice(t!("report.reason"), reasons, &reason, setter(&reason)) }
            <div class="field">
                <label for="report-note">{ t!("report.note") }</label>
                <textarea id="report-note" name="note" rows="3" maxlength="500" dir="auto" />
            </div>
            { action.notice() }
            <button class="button primary">{ t!("report.send") }</button>
        </form>
    }
}
