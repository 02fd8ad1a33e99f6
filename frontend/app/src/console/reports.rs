//! Players' reports, and solves that were marked as too fast.

use catalogue::{t, t_html};
use kit::format;
use kit::hooks::{use_action, use_fetch};
use kit::routes;
use kit::widgets::Confirm;
use protocol::{AdminAction, Report, ReportReason};
use yew::prelude::*;

use super::actions::sender;
use super::list::{moment, older_link, page_of, person_link};

#[kit::component]
pub fn Reports() -> Html {
    let reports = use_fetch::<Vec<Report>>(page_of("/api/admin/reports"));
    let list = reports.view(|open| {
        html! {
            <>
                if open.is_empty() {
                    <p class="notice good" role="status">{ t!("console.reports.none") }</p>
                }
                <ul class="stack">
                    for report in open {
                        <Card key={report.id} report={report.clone()} reload={&reports.reload} />
                    }
                </ul>
                { older_link("reports", open.iter().map(|report| report.id)) }
            </>
        }
    });
    html! {
        <>
            { list }
            <section class="card stack tight" aria-label={t!("console.reports.limits_title")}>
                <h2>{ t!("console.reports.limits_title") }</h2>
                <p class="muted">{ t!("console.reports.limits") }</p>
            </section>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct CardProps {
    report: Report,
    reload: Callback<()>,
}

#[kit::component]
fn Card(CardProps { report, reload }: &CardProps) -> Html {
    let action = use_action();
    let (reason, close) = match report.reason {
        ReportReason::Name => (t!("report.name"), t!("console.reports.close")),
        ReportReason::Cheating => (t!("report.cheating"), t!("console.reports.close")),
        ReportReason::Timing => (t!("console.reports.timing"), t!("console.reports.clear")),
    };
    let time = moment(&report.created_at);
    html! {
        <li class="card stack">
            <div class="stack tight">
                <div class="row"><b class="player-name">{ person_link(&report.subject) }</b><span class="badge bad">{ reason }</span></div>
                if let (Some(ms), Some(count)) = (report.solve_time_ms, report.moves) {
                    <p>{ t!("console.reports.solve", count, seconds = format::decimal(f64::from(ms / 100) / 10.0, 1)) }</p>
                }
                if !report.note.is_empty() {
                    <p class="as-typed" dir="auto">{ &report.note }</p>
                }
                <p class="small muted">
                    if let Some(reporter) = &report.reporter {
                        { t_html!("console.reports.by", reporter = person_link(reporter), time) }
                    } else {
                        { time }
                    }
                </p>
            </div>
            <div class="row">
                if let Some(match_id) = &report.match_id {
                    <a class="button small" href={routes::replay(match_id)}>{ t!("replay.title") }</a>
                    <Confirm
                        class="button small danger"
                        label={t!("console.play.void")}
                        question={t!("console.play.void_question")}
                        consequence={t!("console.play.void_consequence")}
                        onconfirm={sender(&action, AdminAction::VoidMatch { match_id: match_id.clone() }, reload)}
                    >
                        { t!("console.play.void") }
                    </Confirm>
                }
                <button class="button small" onclick={sender(&action, AdminAction::CloseReport { report_id: report.id }, reload)}>
                    { close }
                </button>
            </div>
            if action.is_done() {
                <p class="notice good" role="status">{ t!("console.done") }</p>
            }
            { action.notice() }
        </li>
    }
}
