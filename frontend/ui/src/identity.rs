use protocol::UserKind;
use yew::prelude::*;

use crate::routes;
use crate::session::use_user;
use crate::widgets::avatar;

/// The header's corner: who you are, or the way to sign in.
#[component]
pub fn Identity() -> Html {
    let Some(user) = use_user() else {
        return html! { <a class="button quiet" href={routes::returning("/login")}>{ "Sign in" }</a> };
    };
    let kind = if user.kind == UserKind::Guest { "guest" } else { "account" };
    html! {
        <a class="button quiet player-name" href="/account" aria-label={format!("{}: your {kind} page", user.display_name)}>
            { avatar(&user.display_name, 1) }
            <bdi>{ user.display_name }</bdi>
        </a>
    }
}
