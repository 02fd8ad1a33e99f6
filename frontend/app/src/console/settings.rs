//! The site's name, its notice, and whether it takes new accounts.

use catalogue::t;
use futures::FutureExt;
use futures::future::try_join;
use kit::hooks::{setter, use_action, use_load};
use kit::widgets::{Field, choice};
use kit::{api, site};
use protocol::{AdminAction, ErrorCode, Overview, Site};
use yew::prelude::*;

use super::actions::send;

#[kit::component]
pub fn Settings() -> Html {
    let loaded = use_load(String::new(), |_| {
        try_join(api::get("/api/site").json::<Site>(), api::get("/api/admin/overview").json::<Overview>())
            .boxed_local()
    });
    loaded.view(|(site, overview)| html! { <SettingsForm site={site.clone()} is_locked={overview.is_registration_locked} /> })
}

#[derive(PartialEq, Properties)]
struct FormProps {
    site: Site,
    /// A variable keeps registration closed.
    is_locked: bool,
}

#[kit::component]
fn SettingsForm(FormProps { site, is_locked }: &FormProps) -> Html {
    let action = use_action();
    // Removing the variable should open registration, and not find it closed here too.
    let is_open = use_state(|| site.registration_open || *is_locked);
    let registration_open = *is_open;
    let onsubmit = action.on_submit(move |form| async move {
        let site = Site { name: form.value("site-name"), notice: form.value("notice"), registration_open };
        let outcome = send(AdminAction::ConfigureSite { site }).await;
        outcome.map_err(|failure| failure.reworded(ErrorCode::InvalidInput, t!("console.settings.unfit")))?;
        site::refresh();
        Ok(())
    });
    let name = Field {
        label: t!("console.settings.name"),
        name: "site-name",
        autocomplete: "off",
        hint: Some(t!("console.settings.name_hint")),
        initial: &site.name,
        optional: true,
        ..Field::default()
    };
    let choices = [(true, t!("console.settings.open")), (false, t!("console.settings.closed"))];
    html! {
        <form class="card stack" aria-label={t!("console.settings.title")} {onsubmit}>
            { name.view() }
            <div class="field">
                <label for="site-notice">{ t!("console.settings.notice") }</label>
                <textarea id="site-notice" name="notice" rows="4" maxlength="500" dir="auto" defaultvalue={site.notice.clone()} />
            </div>
            if *is_locked {
                <p class="notice">{ t!("console.settings.locked") }</p>
            } else {
                { choice(t!("console.settings.registration"), choices, &is_open, setter(&is_open)) }
            }
            if action.is_done() {
                <p class="notice good" role="status">{ t!("console.settings.saved") }</p>
            }
            { action.notice() }
            <div class="row"><button class="button primary">{ t!("console.settings.save") }</button></div>
        </form>
    }
}
