use catalogue::t;
use kit::failure::Failure;
use kit::hooks::use_action;
use kit::widgets::Field;
use kit::{api, routes};
use protocol::ErrorCode;
use yew::prelude::*;

const CODE_LENGTH: usize = 8;

#[component]
pub fn Join() -> Html {
    let action = use_action();
    let onsubmit = action.on_submit(|form| async move {
        let Some(code) = code_in(&form.value("code")) else {
            return Err(Failure::new(ErrorCode::InvalidInput, t!("join.no_code")));
        };
        let found = api::get(format!("/api/invites/{code}")).send().await;
        found.map_err(|failure| failure.reworded(ErrorCode::NotFound, t!("join.no_room")))?;
        routes::go(&routes::lobby(&code));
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

/// Reads a code as people type it, or out of a link with a message around it.
fn code_in(text: &str) -> Option<String> {
    let code: String = match text.split_once("/lobby/") {
        Some((_, rest)) => rest.chars().take_while(char::is_ascii_alphanumeric).collect(),
        None => text.chars().filter(|&letter| !letter.is_whitespace() && letter != '-').collect(),
    };
    let well_formed = code.len() == CODE_LENGTH && code.bytes().all(|byte| byte.is_ascii_alphanumeric());
    well_formed.then(|| code.to_ascii_uppercase())
}

#[cfg(test)]
mod tests {
    use super::code_in;

    #[test]
    fn a_code_is_found_however_it_was_passed_on() {
        for text in
            ["K7MQ2XWD", " k7mq-2xwd\n", "k7mq 2xwd", "Play! https://a.example/lobby/K7MQ2XWD/?ref=chat now"]
        {
            assert_eq!(code_in(text).as_deref(), Some("K7MQ2XWD"), "{text:?}");
        }
    }

    #[test]
    fn anything_else_is_no_code() {
        for text in ["", "K7MQ2XW", "K7MQ2XWDD", "../../me", "éééé", "https://a.example/lobby/"] {
            assert_eq!(code_in(text), None, "{text:?}");
        }
    }
}
