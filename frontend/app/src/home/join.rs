use catalogue::t;
use kit::failure::Failure;
use kit::hooks::use_action;
use kit::widgets::Field;
use kit::{api, routes};
use protocol::ErrorCode;
use yew::prelude::*;

use super::room_code::code_in;

#[kit::component]
pub fn Join() -> Html {
    let action = use_action();
    let onsubmit = action.on_submit(|form| async move {
        let Some(code) = code_in(&form.value("code")) else {
            return Err(Failure::new(ErrorCode::InvalidInput, t!("join.no_code")));
        };
        let page = match api::get(format!("/api/invites/{code}")).send().await {
            Err(failure) if failure.code == ErrorCode::NotFound => {
                let found = api::get(format!("/api/tournaments/{code}")).send().await;
                found.map_err(|failure| failure.reworded(ErrorCode::NotFound, t!("join.no_room")))?;
                routes::tournament(&code)
            }
            found => found.map(|()| routes::lobby(&code))?,
        };
        routes::go(&page);
        Ok(())
    });
    let field = Field {
        label: t!("join.label"),
        name: "code",
        autocomplete: "off",
        placeholder: Some(t!("join.placeholder")),
        ..Field::default()
    };
    html! {
        <form class="join" {onsubmit}>
            { field.view() }
            <button class="button">{ t!("join.button") }</button>
            { action.notice() }
        </form>
    }
}
