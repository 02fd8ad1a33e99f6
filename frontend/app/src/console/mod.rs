//! The owner's console. The server checks the role on every request, and this only asks it what to show.

mod actions;
mod claim;
mod list;
mod log;
mod overview;
mod people;
mod play;
mod reports;
mod settings;

use catalogue::t;
use futures::FutureExt;
use kit::failure::Result;
use kit::hooks::use_load;
use kit::page::use_title;
use kit::{api, routes, session};
use protocol::{Me, UserKind};
use yew::prelude::*;

use self::claim::{Claim, sign_in_first};

struct Tab {
    id: &'static str,
    label: &'static str,
    view: fn() -> Html,
}

fn all_tabs() -> [Tab; 6] {
    [
        Tab { id: "overview", label: t!("console.overview.title"), view: || html! { <overview::Figures /> } },
        Tab { id: "people", label: t!("console.people.title"), view: || html! { <people::People /> } },
        Tab { id: "reports", label: t!("console.reports.title"), view: || html! { <reports::Reports /> } },
        Tab { id: "play", label: t!("console.play.title"), view: play::forms },
        Tab { id: "site", label: t!("console.settings.title"), view: || html! { <settings::Settings /> } },
        Tab { id: "log", label: t!("console.log.title"), view: || html! { <log::Log /> } },
    ]
}

/// Starts afresh when another tab changes who is signed in.
#[kit::component]
pub fn Console() -> Html {
    use_title(t!("console.title"));
    let key = session::use_user().map(|user| user.id.to_string()).unwrap_or_default();
    html! {
        <div class="stack console">
            <h1>{ t!("console.title") }</h1>
            <Gate {key} />
        </div>
    }
}

#[kit::component]
fn Gate() -> Html {
    let me = use_load(String::new(), |_| load_me().boxed_local());
    me.view(|loaded| match loaded {
        Some(Me { is_admin: true, .. }) => tabs(),
        Some(Me { kind: UserKind::Account, username, .. }) => {
            html! { <Claim username={username.clone()} ondone={&me.reload} /> }
        }
        _ => sign_in_first(),
    })
}

async fn load_me() -> Result<Option<Me>> {
    session::token().await?;
    match session::restore().await? {
        Some(_) => api::get("/api/me").json().await,
        None => Ok(None),
    }
}

fn tabs() -> Html {
    let asked = routes::query("tab");
    let tabs = all_tabs();
    let current = tabs.iter().find(|tab| asked.as_deref() == Some(tab.id)).unwrap_or(&tabs[0]);
    html! {
        <>
            <nav class="segmented" aria-label={t!("console.sections")}>
                for &Tab { id, label, .. } in &tabs {
                    <a key={id} href={format!("/admin?tab={id}")} aria-current={(id == current.id).then_some("page")}>{ label }</a>
                }
            </nav>
            { (current.view)() }
        </>
    }
}
