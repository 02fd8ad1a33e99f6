use protocol::{ApiError, ErrorCode, UserKind};
use yew::prelude::*;

use crate::page::use_title;
use crate::{format, routes, session};

fn tiles(class: &'static str) -> Html {
    html! { <div {class} aria-hidden="true">{ for (0..4).map(|_| html! { <i /> }) }</div> }
}

pub fn loading(what: &str) -> Html {
    html! { <div class="placeholder" role="status">{ tiles("tiles") }<p class="muted">{ what }</p></div> }
}

pub fn error_notice(error: &ApiError) -> Html {
    let account_would_help =
        matches!(error.code, ErrorCode::AccountRequired | ErrorCode::RankedNeedsAccounts)
            && session::user().is_none_or(|user| user.kind == UserKind::Guest);
    html! {
        <p class="notice bad" role="alert">
            { format::error(error) }
            if account_would_help {
                { " " }<a href={routes::returning("/register")}>{ "Create an account" }</a>
            }
        </p>
    }
}

/// The ways to an account, each of which leads back to this page.
pub fn account_needed() -> Html {
    html! {
        <div class="stack">
            <p>{ "Ranked matches need an account. You will come straight back here." }</p>
            <a class="button primary large" href={routes::returning("/register")}>{ "Create an account" }</a>
            <a class="button" href={routes::returning("/login")}>{ "Sign in to play" }</a>
        </div>
    }
}

/// An error in place of content, with a way to try again.
pub fn failure(error: &ApiError, retry: &Callback<()>) -> Html {
    html! {
        <div class="placeholder">
            { error_notice(error) }
            <button class="button" onclick={retry.reform(drop)}>{ "Try again" }</button>
        </div>
    }
}

/// A whole page that says why there is nothing here.
pub fn dead_end(heading: &str, explanation: &str) -> Html {
    html! {
        <div class="placeholder">
            { tiles("tiles still") }
            <h1>{ heading }</h1>
            <p class="muted">{ explanation }</p>
            <a class="button primary" href="/">{ "Back to the hall" }</a>
        </div>
    }
}

#[component]
pub fn NotFound() -> Html {
    use_title("Page not found");
    dead_end(
        "Page not found",
        "Nothing lives at this address. If someone sent it, part of it may be missing.",
    )
}
