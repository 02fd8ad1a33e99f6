//! What the console shows someone who is not an admin.

use catalogue::{t, t_html};
use kit::hooks::use_action;
use kit::widgets::Field;
use kit::{api, routes};
use protocol::{ErrorCode, RoleClaim};
use yew::prelude::*;

pub fn sign_in_first() -> Html {
    html! {
        <div class="card stack narrow">
            <p>{ t!("console.claim.sign_in_first") }</p>
            <a class="button primary" href={routes::returning("/login")}>{ t!("sign_in.title") }</a>
            <a class="button" href={routes::returning("/register")}>{ t!("register.title") }</a>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ClaimProps {
    pub username: AttrValue,
    pub ondone: Callback<()>,
}

#[kit::component]
pub fn Claim(ClaimProps { username, ondone }: &ClaimProps) -> Html {
    let action = use_action();
    let ondone = ondone.clone();
    let onsubmit = action.on_submit(move |form| {
        let (claim, ondone) = (RoleClaim { key: form.value("key") }, ondone.clone());
        async move {
            let outcome = api::post("/api/admin/role").body(&claim).send().await;
            outcome.map_err(|failure| failure.reworded(ErrorCode::NotAdmin, t!("console.claim.wrong")))?;
            ondone.emit(());
            Ok(())
        }
    });
    let field = Field {
        label: t!("console.claim.key"),
        name: "key",
        kind: Some("password"),
        autocomplete: "off",
        ..Field::default()
    };
    let code = |text: String| html! { <code translate="no">{ text }</code> };
    html! {
        <form class="card stack narrow" {onsubmit}>
            <p>{ t!("console.claim.not_admin") }</p>
            <p class="small muted">
                { t_html!("console.claim.how", grant = code(format!("./dev admin grant {username}")), secret = code("npx wrangler secret put ADMIN_KEY".into())) }
            </p>
            { field.view() }
            { action.notice() }
            <button class="button primary">{ t!("console.claim.send") }</button>
        </form>
    }
}
