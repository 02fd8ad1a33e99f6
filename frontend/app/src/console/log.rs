//! What admins have done.

use catalogue::{t, t_html};
use kit::hooks::use_fetch;
use kit::routes;
use protocol::{LogEntry, LoggedAction};
use yew::prelude::*;

use super::list::{moment, older_link, page_of, person_link};

#[kit::component]
pub fn Log() -> Html {
    use_fetch::<Vec<LogEntry>>(page_of("/api/admin/log")).view(|entries| {
        html! {
            <div class="card stack">
                if entries.is_empty() {
                    <p class="muted">{ t!("paging.past_the_end") }</p>
                }
                <ol class="console-log">
                    for entry in entries {
                        <li key={entry.id}>
                            <p>{ sentence(entry) }</p>
                            <p class="small muted">{ moment(&entry.created_at) }</p>
                        </li>
                    }
                </ol>
                { older_link("log", entries.iter().map(|entry| entry.id)) }
            </div>
        }
    })
}

fn sentence(entry: &LogEntry) -> Html {
    let actor = entry.actor.as_ref().map_or_else(|| html! { <code>{ "./dev admin" }</code> }, person_link);
    let person = entry.subject.as_ref().map(person_link).unwrap_or_default();
    let target = entry.target.clone().unwrap_or_default();
    let replay = html! { <a href={routes::replay(&target)}>{ t!("console.log.a_match") }</a> };
    match entry.action {
        LoggedAction::Ban => t_html!("console.log.ban", actor, person),
        LoggedAction::Unban => t_html!("console.log.unban", actor, person),
        LoggedAction::Rename => t_html!("console.log.rename", actor, person),
        LoggedAction::ResetLink => t_html!("console.log.reset_link", actor, person),
        LoggedAction::GrantRole => t_html!("console.log.grant_role", actor, person),
        LoggedAction::RevokeRole => t_html!("console.log.revoke_role", actor, person),
        LoggedAction::CloseRoom => t_html!("console.log.close_room", actor, code = target),
        LoggedAction::VoidMatch => t_html!("console.log.void_match", actor, replay),
        LoggedAction::RemovePack => t_html!("console.log.remove_pack", actor, person, title = target),
        LoggedAction::CloseReport => t_html!("console.log.close_report", actor, person),
        LoggedAction::ClearSolve => t_html!("console.log.clear_solve", actor, person, replay),
        LoggedAction::ConfigureSite => t_html!("console.log.configure_site", actor),
    }
}
