//! What a page shows while it waits, and when it fails.

use catalogue::t;
use protocol::{ErrorCode, UserKind};
use yew::prelude::*;

use crate::failure::Failure;
use crate::page::{focus_in_place, use_title};
use crate::{credentials, routes};

fn tiles(class: &'static str) -> Html {
    html! { <div {class} aria-hidden="true"><i /><i /><i /><i /></div> }
}

pub fn loading(what: &str) -> Html {
    html! { <div class="placeholder" role="status">{ tiles("tiles") }<p class="muted">{ what }</p></div> }
}

pub fn error_notice(error: &Failure) -> Html {
    let account_would_help =
        matches!(error.code, ErrorCode::AccountRequired | ErrorCode::RankedNeedsAccounts)
            && credentials::user().is_none_or(|user| user.kind == UserKind::Guest);
    html! {
        <p class="notice bad" role="alert">
            { &error.text }
            if account_would_help {
                { " " }<a href={routes::returning("/register")}>{ t!("account.create") }</a>
            }
        </p>
    }
}

/// The ways to an account, each of which leads back to this page.
pub fn account_needed() -> Html {
    html! {
        <div class="stack">
            <p>{ t!("account.needed") }</p>
            <a class="button primary large" href={routes::returning("/register")}>{ t!("account.create") }</a>
            <a class="button" href={routes::returning("/login")}>{ t!("account.sign_in") }</a>
        </div>
    }
}

/// An error in place of content, with a way to try again.
pub fn failure(error: &Failure, retry: &Callback<()>) -> Html {
    // The button is about to go, and would take the focus with it.
    let onclick = retry.reform(|_| focus_in_place("#main"));
    html! {
        <div class="placeholder">
            { error_notice(error) }
            <button class="button" {onclick}>{ t!("status.retry") }</button>
        </div>
    }
}

/// A whole page that says why there is nothing here.
pub fn dead_end(heading: &str, explanation: &str) -> Html {
    html! { <DeadEnd heading={heading.to_owned()} explanation={explanation.to_owned()} /> }
}

#[derive(PartialEq, Properties)]
struct DeadEndProps {
    heading: String,
    explanation: String,
}

#[kit::component]
fn DeadEnd(DeadEndProps { heading, explanation }: &DeadEndProps) -> Html {
    use_title(heading);
    html! {
        <div class="placeholder">
            { tiles("tiles still") }
            <h1>{ heading }</h1>
            <p class="muted">{ explanation }</p>
            <a class="button primary" href="/">{ t!("status.home") }</a>
        </div>
    }
}

#[kit::component]
pub fn NotFound() -> Html {
    dead_end(t!("not_found.title"), t!("not_found.explanation"))
}
